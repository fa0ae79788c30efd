"""A desk with no tablets that makes each kind of slip, and corrects it a random time later.

What really happens follows from the seed alone, so a careful desk and a clumsy one must end with the same books.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from room.kernel.rules.messages import Command
from room.money.rules.adjustments import AdjustmentBooked, OwedSettled, SettleOwed
from room.money.rules.cashier import CloseDrawer
from room.money.rules.drawer import PaymentMethod
from room.money.streams import ADJUSTMENTS, DRAWER
from room.players.rules.player import AddPlayer
from room.server.bots.simulation import Simulation
from tournaments.loading import TournamentReader
from tournaments.rules import commands as c
from tournaments.rules import correcting, league, payouts
from tournaments.rules.league_scoring import FoundLeague
from tournaments.rules.points import PointsColumn
from tournaments.rules.prizes import PayoutColumn, PrizeRules
from tournaments.rules.setup import ChipOffer, TournamentSetup
from tournaments.rules.state import Tournament
from tournaments.rules.structures import Level
from tournaments.streams import LEAGUE, TOURNAMENT

WHY = "Keyed wrongly"
METHODS: tuple[PaymentMethod, ...] = ("cash", "card", "transfer")
SETUP = TournamentSetup(
    "Bounty night",
    10_000,
    (Level(600, 50, 100),),
    seats=10,
    buy_in_cents=50_00,
    fee_cents=5_00,
    bounty_cents=10_00,
    rebuy=ChipOffer(99, price_cents=40_00),
    rebuy_level=1,
    prizes=PrizeRules(table=(PayoutColumn(10, (45, 27, 17, 11)),)),
)
SCORING = league.LeagueScoring((PointsColumn(10, (100, 70, 50, 35, 25, 15, 10, 5, 1)),), needs_league_id=False)


class Books(NamedTuple):
    """By each person's number, which is the same at both desks."""

    places: dict[int, int]
    points: dict[int, float]
    received_cents: dict[int, int]
    # By method, with what adjustments say that counted drawers should have expected.
    drawers_cents: dict[str, int]


class ClumsyDesk:
    def __init__(self, sim: Simulation, seed: int, *, slip_rate: float) -> None:
        self.sim, self.truth, self.luck, self.slip_rate = sim, Random(seed), Random(f"slips/{seed}"), slip_rate
        self.director = sim.staff("director")
        self.slips: Counter[str] = Counter()
        self.remedies: list[Callable[[], object]] = []
        # Entries that are on record as playing, and are not.
        self.ghosts: list[int] = []
        # A bust that was not recorded when it happened: the entry, who put it out, and its place.
        self.overlooked: tuple[int, int, int] | None = None
        self.first_drawer, self.first_line = sim.state(DRAWER).opened + 1, sim.reader().version(ADJUSTMENTS) + 1
        self.league = sim.do(FoundLeague(f"League {self.first_drawer}", "Spring", SCORING)).league
        self.id = sim.do(c.CreateTournament("tda", SETUP, league=self.league, tapped=False)).tournament
        self.people = {number: self._player(number) for number in range(1, self.truth.randint(6, 9) + 1)}

    @property
    def t(self) -> Tournament:
        return self.sim.state(TOURNAMENT, self.id)

    def do(self, kind: Callable[..., Command], *fields: object, **named: object) -> Any:
        return self.sim.do(kind(self.id, *fields, **named), self.director)

    def play(self) -> Books:
        self._register()
        self.do(c.StartTournament)
        left = list(self.people)
        while len(left) > 2:
            self._pass_time()
            self._play_a_hand(left)
        self._play_heads_up(*self.truth.sample(left, 2))
        self._pay()
        self._pass_time()
        self.do(c.CloseTournamentTables)
        self._close_drawers()

        self.sim.wait(minutes=12 * 60)
        self._remedy(1)
        if self.overlooked and self._places()[self.overlooked[0]] != self.overlooked[2]:
            self.do(correcting.CorrectPlace, self.overlooked[0], self.overlooked[2], WHY)
        self.slip_rate = 0
        self._pay()
        for player, debt in self.sim.state(ADJUSTMENTS).owed.items():
            self.sim.do(SettleOwed(player, debt.cents), self.director)
        self._close_drawers()
        return self._books()

    def _player(self, number: int) -> str:
        return str(self.sim.do(AddPlayer(f"Player {self.first_drawer}-{number}", id_seen_age=21)).player)

    def _slips(self, kind: str) -> bool:
        slips = self.luck.random() < self.slip_rate
        self.slips[kind] += slips
        return slips

    def _later(self, kind: Callable[..., Command], *fields: object, **named: object) -> None:
        self.remedies.append(lambda: self.do(kind, *fields, **named))

    def _remedy(self, chance: float) -> None:
        self.luck.shuffle(self.remedies)
        for remedy in [each for each in self.remedies if self.luck.random() < chance]:
            self.remedies.remove(remedy)
            remedy()

    def _pass_time(self) -> None:
        self.sim.wait(minutes=7)
        self._remedy(0.08)

    def _sell(self, number: int, sell: Callable[[PaymentMethod], Any], method: PaymentMethod) -> None:
        if self._slips("method") and method != "cash":
            self._later(correcting.CorrectSale, number, sell("cash").receipt, WHY, method=method)
        else:
            sell(method)

    def _register(self) -> None:
        for number, player in self.people.items():
            named = self._player(100 + number) if self._slips("name") else player
            self._enter(number, named, self.truth.choice(METHODS))
            if named != player:
                self._later(correcting.CorrectEntrant, number, player, WHY)
        if self._slips("entry"):
            sold = self.do(c.EnterTournament, self._player(99))
            self.ghosts.append(sold.entry)
            self._later(c.VoidSale, sold.entry, sold.receipt, WHY)

    def _enter(self, number: int, player: str, method: PaymentMethod) -> None:
        self._sell(number, lambda keyed: self.do(c.EnterTournament, player, keyed), method)

    def _rebuy(self, number: int, method: PaymentMethod = "cash") -> Any:
        return self.do(c.BuyTournamentChips, number, "rebuy", self.t.entries[number].bought("rebuy") + 1, method)

    def _bust(self, number: int, *by: int) -> None:
        self.do(c.RecordBusts, (c.ReportedBust(number, by=by),))

    def _put_out(self, number: int, *by: int) -> None:
        self._bust(number, *by)
        self.do(c.DeclineRebuy, number)

    def _missed_rebuy(self, number: int, method: PaymentMethod) -> None:
        nth = self.t.entries[number].bought("rebuy") + 1
        self.do(correcting.RecordMissedSale, number, "rebuy", nth, WHY, method)

    def _play_a_hand(self, left: list[int]) -> None:
        loser, winner, third = self.truth.sample(left, 3)
        method, kind = self.truth.choice(METHODS), self.truth.random()
        if kind < 0.3 and self._slips("missed rebuy"):
            self.remedies.append(lambda: self._missed_rebuy(loser, method))
        elif kind < 0.3:
            self._bust(loser, winner)
            self._sell(loser, lambda keyed: self._rebuy(loser, keyed), method)
        elif kind < 0.5 and len(left) > 3:
            # Two go out in hands that follow each other.
            swapped = self._slips("order")
            for number in (third, loser) if swapped else (loser, third):
                self._put_out(number, winner)
                left.remove(number)
            if swapped:
                self._later(correcting.SwapPlaces, loser, third, WHY)
        else:
            self._goes_out(loser, winner, third, place=len(left))
            left.remove(loser)

    def _goes_out(self, loser: int, winner: int, third: int, place: int) -> None:
        if self._slips("rebuy"):
            self._bust(loser, winner)
            self.ghosts.append(loser)
            self._later(c.VoidSale, loser, self._rebuy(loser).receipt, WHY, played_on=False)
        elif self._slips("bounty"):
            self._put_out(loser, third)
            self._later(correcting.MoveBounty, loser, (winner,), WHY)
        elif not self.overlooked and self._slips("late bust"):
            self.overlooked = (loser, winner, place)
        else:
            self._put_out(loser, winner)

    def _play_heads_up(self, winner: int, loser: int) -> None:
        """The desk first clears the seats in which nobody is sitting."""
        if self.overlooked:
            self._put_out(*self.overlooked[:2])
        for ghost in self.ghosts:
            if self.t.entries[ghost].is_live:
                self._put_out(ghost)
        if self._slips("winner"):
            self._put_out(winner, loser)
            self._later(correcting.SwapPlaces, winner, loser, WHY)
        else:
            self._put_out(loser, winner)

    def _pay(self) -> None:
        for number, due in payouts.owed(TournamentReader(self.sim.reader(), self.id)).items():
            if number in self.people:
                slips = self._slips("payout")
                slip = self.do(c.PayPrize, number, due.amount_cents, True, "transfer" if slips else "cash").slip
                if slips:
                    self._later(correcting.CorrectPayout, number, slip, "cash", WHY)

    def _close_drawers(self) -> None:
        for number, drawer in self.sim.state(DRAWER).open.items():
            self.sim.do(CloseDrawer(number, max(drawer.expected_cents(), 0)), self.director)

    def _places(self) -> dict[int, int]:
        assert self.t.result
        return {placing.entry: placing.place for placing in self.t.result.placings}

    def _books(self) -> Books:
        t, number_of = self.t, {player: number for number, player in self.people.items()}
        received, drawers = Counter[int](), Counter[str]()
        for entry in t.entries.values():
            for payout in entry.payouts:
                received[number_of[entry.player]] += payout.amount_cents
        for record in self.sim.reader().records(ADJUSTMENTS, "", self.first_line):
            if isinstance(event := record.event, OwedSettled):
                received[number_of[event.player]] += event.cents
            elif isinstance(event, AdjustmentBooked):
                drawers["cash"] += event.expected_cents
        for closed in self.sim.state(DRAWER).closed:
            if closed.drawer >= self.first_drawer:
                drawers.update({method: closed.totals.net_cents(method) for method in METHODS})
        standings = league.standings(self.sim.state(LEAGUE, self.league).seasons[0])
        return Books(
            {number_of[t.entries[number].player]: place for number, place in self._places().items()},
            {number_of[row.player]: row.points for row in standings},
            {number: cents for number, cents in received.items() if cents},
            dict(drawers),
        )
