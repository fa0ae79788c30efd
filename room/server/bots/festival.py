"""A week's series: two satellites, three flights and their day two, a progressive event and a mystery event."""

from collections.abc import Callable

from msgspec.structs import replace

from room.kernel.rules.messages import BrokenInvariant, Frozen
from room.players.streams import PLAYER
from room.server.bots import formats
from room.server.bots.simulation import Simulation
from room.server.bots.tournament import BotNight, add_players
from tournaments.flighted import flights_of
from tournaments.rules import commands as c
from tournaments.rules.chips import reconcile
from tournaments.rules.flights import AddFlight, MergeFlights, SetFlightRule
from tournaments.rules.prizes import PrizeRules
from tournaments.rules.setup import Satellite, TournamentSetup
from tournaments.rules.stage import FlightRule
from tournaments.rules.standings import pool_cents
from tournaments.rules.structures import Level
from tournaments.schedule.rules.calendar import SaveSeries, SetSeriesEvent
from tournaments.streams import TICKETS, TOURNAMENT

_MAIN = "Main Event"
_BUY_IN_CENTS, _FEE_CENTS = 500_00, 50_00
_LEVELS = tuple(Level(3, blind, 2 * blind) for blind in (50, 100, 150, 200, 300, 500))
_PLAIN = TournamentSetup(_MAIN, 1_000, _LEVELS, seats=6, buy_in_cents=100_00, fee_cents=10_00)


class FestivalEvent(Frozen):
    name: str
    entries: int
    # What this day paid.
    prizes_cents: int
    bounties_cents: int


class SimulatedFestival(Frozen):
    hands: int
    events: tuple[FestivalEvent, ...]
    main_pool_cents: int
    tickets_issued_cents: int
    tickets_used_cents: int


def play_festival(
    sim: Simulation,
    *,
    house: str,
    players: int = 8,
    irregular: float = 0.0,
    progress: Callable[[int], None] | None = None,
) -> SimulatedFestival:
    """`players` enter each event, from a crowd half as large again. The books are proved after each."""
    week = _Week(sim, house, players, irregular, progress)
    for name, milestone in (("Satellite", 0), ("Milestone satellite", 3 * _PLAIN.starting_stack)):
        seats = Satellite(_MAIN, _BUY_IN_CENTS + _FEE_CENTS, milestone)
        week.play(week.create(replace(_PLAIN, name=name, buy_in_cents=150_00, satellite=seats)))
    main_pool_cents = week.main_event()
    for format in ("progressive", "mystery"):
        week.play(week.create(formats.in_format(replace(_PLAIN, name=f"{format.title()} bounty"), format, players)))
    tickets = sim.state(TICKETS).totals
    return SimulatedFestival(week.hands, tuple(week.events), main_pool_cents, tickets.issued_cents, tickets.used_cents)


def _require(holds: bool, what: str, name: str) -> None:
    if not holds:
        raise BrokenInvariant(f"The {what} do not add up after {name}.")


class _Week:
    def __init__(
        self, sim: Simulation, house: str, players: int, irregular: float, progress: Callable[[int], None] | None
    ) -> None:
        self.sim, self.house, self.players, self.irregular, self.progress = sim, house, players, irregular, progress
        self.director, self.crowd = sim.staff("director"), add_players(sim, players * 3 // 2)
        self.series: str = sim.do(SaveSeries(f"Festival {sim.world.random.getrandbits(24):06x}"), self.director).series
        self.tickets_before = sim.state(TICKETS).totals
        self.hands, self.events, self.played = 0, list[FestivalEvent](), list[str]()

    def create(self, setup: TournamentSetup) -> str:
        id: str = self.sim.do(c.CreateTournament(self.house, setup), self.director).tournament
        self.sim.do(SetSeriesEvent(self.series, id), self.director)
        return id

    def _entrants(self, id: str) -> list[str]:
        """Those who hold a ticket for it come first."""
        reader, crowd = self.sim.reader(), self.sim.random.sample(self.crowd, len(self.crowd))
        welcome = (
            player
            for player in crowd
            if not any(ban.holds_at(reader.now_ms) for ban in reader.peek(PLAYER, player).bans)
        )
        return sorted(welcome, key=lambda player: not formats.ticket_for(reader, id, player))[: self.players]

    def play(self, id: str) -> None:
        night = BotNight(self.sim, id)
        night.start([] if night.live().t.day_two else self._entrants(id))
        self.hands += night.play(self.irregular)
        night.pay_out()
        self._prove(night)
        if self.progress:
            self.progress(self.hands)
        self.sim.wait(minutes=60)

    def main_event(self) -> int:
        """Gives its pool, which in some weeks falls short of the guarantee."""
        luck = self.sim.random
        prizes = PrizeRules(guarantee_cents=luck.choice((2, 5)) * self.players * _BUY_IN_CENTS)
        setup = replace(_PLAIN, buy_in_cents=_BUY_IN_CENTS, fee_cents=_FEE_CENTS, prizes=prizes)
        first = self.create(replace(setup, late_entry_level=1, re_entries=1))
        rule = FlightRule(luck.choice((0, 3)), 25, luck.choice(("best", "first")), _BUY_IN_CENTS, 40, _BUY_IN_CENTS)
        self.sim.do(SetFlightRule(first, rule), self.director)
        flight = self.sim.state(TOURNAMENT, first).flight
        assert flight is not None
        self.play(first)
        for after in (1, 2):
            self.play(self.sim.do(AddFlight(flight.event, after), self.director).tournament)
        flights = flights_of(self.sim.reader(), flight.event)
        id = self.sim.do(MergeFlights(flight.event), self.director).tournament
        carried = self.sim.state(TOURNAMENT, id).chips["carried"]
        _require(carried == sum(t.chips_held for t in flights), "bags", _MAIN)
        self.play(id)
        pool = max(sum(t.takings.revenue_cents for t in flights), prizes.guarantee_cents)
        paid = sum(t.takings.prizes_paid_cents for t in (*flights, self.sim.state(TOURNAMENT, id)))
        _require(paid == pool, "prizes", _MAIN)
        return pool

    def _prove(self, night: BotNight) -> None:
        live = night.live()
        t, takings = live.t, live.t.takings
        _require(takings.prizes_paid_cents == pool_cents(t), "prizes", t.name)
        _require(takings.bounties_paid_cents == takings.bounties_cents, "bounties", t.name)
        recounted = sum(live.felt(table).ledger.recounted for table in t.broken)
        chips = reconcile(live)
        _require((chips.difference, chips.counted) == (recounted, t.chips_held * bool(t.flight)), "chips", t.name)
        self.played.append(t.id)
        self.events.append(FestivalEvent(t.name, t.field, takings.prizes_paid_cents, takings.bounties_paid_cents))

        entries = [entry for id in self.played for entry in self.sim.state(TOURNAMENT, id).entries.values()]
        won = sum(payout.prize_cents for entry in entries for payout in entry.payouts if payout.ticket)
        spent = sum(sale.ticket_cents for entry in entries for sale in entry.sales)
        now, before = self.sim.state(TICKETS).totals, self.tickets_before
        moved = (now.issued_cents - before.issued_cents, now.used_cents - before.used_cents)
        _require(moved == (won, spent), "tickets", t.name)
