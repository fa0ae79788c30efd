"""A whole tournament, played by bots and run by a director who does what the alerts say."""

from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import get_args

from hands.rules.table.dealing import why_not_deal
from room.houses.in_force import house_in_force
from room.kernel.rules.messages import Command, Frozen, Refusal
from room.players.rules.player import AddPlayer
from room.server.bots import formats, jackpots
from room.server.bots.dealer import play_hand
from room.server.bots.simulation import Simulation
from tournaments.loading import TournamentReader
from tournaments.rules import clock, deals, entries, payouts, sales, terms
from tournaments.rules import commands as c
from tournaments.rules.alerts import TournamentAlert, alerts
from tournaments.rules.chops import ChopMethod
from tournaments.rules.settings import TournamentRules
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.state import Placing

SECONDS_A_HAND = 90
# Rounds of the room in which no table deals, before the night is called stuck. The longest break is a day.
MOST_IDLE_ROUNDS = 1_000

_FIRST = "Ada Bao Cruz Dara Émile Femi Gus Hana Ivo Jo Kai Lena Mo Noor Otto Pia Quin Rosa Sven Tess".split()  # noqa: SIM905
_LAST = "Abara Brandt Costa Dubois Eze Fox Grün Haddad Ito Jensen Kowal Lund Mehta Núñez Okafor Park".split()  # noqa: SIM905
_NAMES = [f"{first} {last}" for last, first in product(_LAST, _FIRST)]


class SimulatedNight(Frozen):
    tournament: str
    hands: int
    pool_cents: int
    placings: tuple[Placing, ...]


def play_tournament(
    sim: Simulation,
    *,
    house: str,
    players: int | None = None,
    setup: TournamentSetup | None = None,
    format: str | None = None,
    irregular: float = 0.0,
    progress: Callable[[int], None] | None = None,
) -> SimulatedNight:
    if format and (base := setup or _first_event(sim, house)):
        setup = formats.in_format(base, format, players or base.seats)
    setup = setup or _first_event(sim, house)
    players = players or (max(setup.seats, setup.min_entries) if setup else 2)
    if setup and not max(setup.min_entries, 2) <= players <= (setup.max_entries or players):
        raise Refusal(
            "bad_field.range" if setup.max_entries else "bad_field.least",
            tournament=setup.name,
            least=max(setup.min_entries, 2),
            most=setup.max_entries,
        )
    director, _ = sim.staff("director"), sim.staff("cashier")
    night = BotNight(sim, sim.do(c.CreateTournament(house, setup), director).tournament)
    night.start(add_players(sim, players))
    hands = night.play(irregular, progress)
    night.pay_out()
    result = night.live().t.result
    assert result is not None
    return SimulatedNight(night.id, hands, result.pool_cents, result.placings)


def add_players(sim: Simulation, count: int) -> list[str]:
    cashier, players = sim.staff("cashier"), []
    for number in range(count):
        again, index = divmod(number, len(_NAMES))
        name = _NAMES[index * 21 % len(_NAMES)] + f" {again + 1}" * bool(again)
        players.append(sim.do(AddPlayer(name, id_seen_age=99), cashier).player)
    return players


def _first_event(sim: Simulation, house: str) -> TournamentSetup | None:
    return next(iter(house_in_force(sim.reader(), house).section(TournamentRules).events), None)


def _on_break(live: TournamentReader) -> bool:
    return clock.level_in_row(live.t, clock.current_row(live)).is_break


class BotNight:
    def __init__(self, sim: Simulation, id: str) -> None:
        self.sim, self.random, self.id = sim, sim.random, id
        self.director, self.cashier = sim.staff("director"), sim.staff("cashier")
        self.offered: set[tuple[int, str]] = set()
        self.late: list[str] = []

    def start(self, players: list[str]) -> None:
        """Some of them enter late."""
        setup, self.late = self.live().t.setup, list(players)
        late = bool(setup.late_entry_level) * min(len(players) // 6, len(players) - max(setup.min_entries, 2))
        while len(self.late) > late:
            self._enter(self.late.pop(0), prepaid=self.chance(0.05))
        self.do(c.StartTournament(self.id))

    def play(self, irregular: float, progress: Callable[[int], None] | None = None) -> int:
        """Until it finishes, or bags. Gives the number of hands."""
        hands = idle = 0
        while (live := self.live()).t.phase == "running":
            self.keep_the_desk(live)
            self.follow_alerts()
            dealt = self.deal_a_round(irregular)
            hands, idle = hands + dealt, 0 if dealt else idle + 1
            if idle > MOST_IDLE_ROUNDS:
                raise Refusal("stuck", tournament=live.t.name)
            if progress:
                progress(hands)
            self.sim.wait(seconds=SECONDS_A_HAND)
        return hands

    def live(self) -> TournamentReader:
        live = TournamentReader(self.sim.reader(), self.id)
        live.load_tables()
        return live

    def do(self, command: Command) -> None:
        self.sim.do(command, self.director)

    def chance(self, likelihood: float) -> bool:
        return self.random.random() < likelihood

    def _enter(self, player: str, *, prepaid: bool = False) -> None:
        live = TournamentReader(self.sim.reader(), self.id)
        if any(breach.code == "no_seat" for breach in entries.entry_breaches(live, player)):
            self.do(c.AddTournamentTable(self.id))
        bonus = bool(live.t.setup.bonus.limit) and self.chance(0.7)
        ticket = formats.ticket_for(self.sim.reader(), self.id, player)
        self.sim.do(c.EnterTournament(self.id, player, prepaid=prepaid, bonus=bonus, ticket=ticket), self.cashier)
        jackpots.opt_in(self.sim, self.id, player)

    def _first_time(self, number: int, what: str) -> bool:
        is_new = (number, what) not in self.offered
        self.offered.add((number, what))
        return is_new

    def keep_the_desk(self, live: TournamentReader) -> None:
        t = live.t
        if entries.entry_is_open(live):
            for _ in range(-(-len(self.late) // 2)):
                self._enter(self.late.pop())
            for number, entry in t.entries.items():
                if entry.status == "out" and self._first_time(number, "re-entry") and self.chance(0.4):
                    codes = {breach.code for breach in entries.entry_breaches(self.live(), entry.player)}
                    if not codes and not (t.setup.max_entries and self.late):
                        with suppress(Refusal):
                            # A disqualification may have come with a ban.
                            self._enter(entry.player)
        on_break = _on_break(live)
        for number, entry in t.entries.items():
            if entry.expected and entry.is_live and self.chance(0.2):
                self.do(c.MarkEntry(self.id, number, arrived=True))
            if (
                on_break
                and sales.may_buy(live, entry, "add_on")
                and self._first_time(number, "add-on")
                and self.chance(0.8)
            ):
                self.sim.do(c.BuyTournamentChips(self.id, number, "add_on", 1), self.cashier)
        if t.remaining <= min(3, len(deals.open_prizes(t))) and self._first_time(0, "chop") and self.chance(0.3):
            self._chop()

    def _chop(self) -> None:
        live = self.live()
        t = live.t
        if any(deals.open_prizes(t)) and not (
            t.flight or t.felted or t.milestones or self.late or entries.entry_is_open(live)
        ):
            shares = deals.shares_by(live, method := self.random.choice(get_args(ChopMethod)))
            self.do(
                c.AgreeDeal(
                    self.id,
                    method,
                    tuple(shares),
                    tuple(c.DealShare(*each) for each in shares.items()),
                    override="The stacks were counted twice.",
                )
            )

    def follow_alerts(self) -> None:
        """One at a time, since settling one can change the next."""
        while command := next(filter(None, map(self._answer, alerts(self.live()))), None):
            self.do(command)

    def _answer(self, alert: TournamentAlert) -> Command | None:
        if alert.kind in ("envelope", "milestone"):
            return formats.award_for(alert, self.live().t, self.random)
        if alert.kind == "bag" and not self.live().t.felted:
            return c.BagChips(self.id, override="The stacks were counted twice.")
        if not alert.actions or alert.kind == "close_tables":
            return None
        command = alert.actions[0].command
        if alert.kind == "rebuy" and self.chance(0.25):
            return alert.actions[1].command
        if isinstance(command, c.SetHandForHand) and not command.on:
            return None
        if isinstance(command, c.AddTournamentTable | c.BreakTournamentTable):
            # While entry is open a few alternates may wait for a break, and a spare table may stay.
            live = self.live()
            may_wait = len(live.t.waiting) < 3 and not (live.t.waiting and _on_break(live))
            if entries.entry_is_open(live) and may_wait and not alert.urgent:
                return None
        return command

    def deal_a_round(self, irregular: float) -> int:
        dealt, live = 0, self.live()
        for table in live.t.tables:
            live = TournamentReader(self.sim.reader(), self.id)
            if why_not_deal(live.felt(table), terms.terms_at(live, table)) is None:
                play_hand(self.sim, table, irregular=irregular, cards=0.5, seconds_a_tap=0)
                dealt += 1
        return dealt

    def pay_out(self) -> None:
        self.follow_alerts()
        for number, due in sorted(payouts.owed(self.live()).items()):
            self.sim.do(c.PayPrize(self.id, number, due.amount_cents, signed=True), self.cashier)
        jackpots.settle_claims(self.sim)
        self.do(c.CloseTournamentTables(self.id))
        self.sim.wait()
