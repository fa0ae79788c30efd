"""A tournament to test with. Entry 1 is Player 1, and so on."""

from msgspec.structs import replace

from hands.rules.hand import commands as hand
from hands.rules.hand import engine
from hands.rules.table.commands import StartHand
from room.houses.files import house_named
from room.kernel.rules.messages import say
from room.players.rules.player import AddPlayer
from room.server.bots.formats import award_for
from tournaments.loading import TournamentReader
from tournaments.rules import commands as c
from tournaments.rules import terms
from tournaments.rules.alerts import alerts
from tournaments.rules.chips import reconcile
from tournaments.rules.deciding import stack_of
from tournaments.rules.settings import TournamentRules
from tournaments.rules.standings import placings
from tournaments.steps import recent_steps


def event_of(house, index=0, **changes):
    return replace(house_named(house).section(TournamentRules).events[index], **changes)


class Night:
    def __init__(self, room, house="tda", players=0, *, start=True, event=0, create=None, tablets=True, **setup):
        self.room, self.director, self.cashier = room, room.staff("director"), room.staff("cashier")
        setup = event_of(house, event, **{"min_entries": 2, **setup})
        command = c.CreateTournament(**{"house": house, "setup": setup, "tapped": tablets, **(create or {})})
        self.id = room.do(command, self.director).tournament
        for _ in range(players):
            self.enter()
        if start and players:
            self.do(c.StartTournament)

    def do(self, kind, *fields, by=None, **named):
        return self.room.do(kind(self.id, *fields, **named), by or self.director)

    def refused(self, kind, *fields, by=None, **named):
        return self.room.refused(kind(self.id, *fields, **named), by or self.director)

    @property
    def live(self):
        return TournamentReader(self.room.reader(), self.id)

    @property
    def t(self):
        return self.live.t

    @property
    def tables(self):
        return list(self.t.tables)

    @property
    def sizes(self):
        return [len(table.seats) for table in self.t.tables.values()]

    @property
    def chips(self):
        return reconcile(self.live)

    @property
    def places(self):
        return {placing.entry: placing.place for placing in placings(self.t)}

    @property
    def prizes(self):
        return {placing.entry: placing.prize_cents for placing in placings(self.t) if placing.prize_cents}

    def new_player(self, **details):
        details = {"id_seen_age": 21, **details}
        return self.room.do(AddPlayer(f"Player {len(self.t.entries) + 1}", **details)).player

    def enter(self, player=None, **named):
        return self.do(c.EnterTournament, player or self.new_player(), by=self.cashier, **named)

    def at(self, table):
        """Its entries, from seat 1."""
        return [number for _, number in sorted(self.t.tables[table].seats.items())]

    def place(self, number):
        entry = self.t.entries[number]
        return entry.table, entry.seat

    def stack(self, number):
        scene = self.live
        return stack_of(scene, scene.t.entries[number])

    def count(self, stacks):
        self.do(c.CountTournamentStacks, tuple(c.EntryChips(*each) for each in stacks.items()))

    def bust(self, *numbers, **named):
        """In one hand that was not tapped."""
        self.do(c.RecordBusts, tuple(c.ReportedBust(number, **named) for number in numbers))

    def alerts(self, kind):
        return [alert for alert in alerts(self.live) if alert.kind == kind]

    def follow(self, kind, action=0):
        alert = self.alerts(kind)[0]
        self.room.do(award_for(alert, self.t, self.room.random) or alert.actions[action].command, self.director)

    def hold(self, table):
        hold = terms.hold_on(self.live, table)
        return hold and say(hold)

    @property
    def last_step(self):
        return recent_steps(self.room.reader(), self.id, count=1)[0]

    def undo(self, version=None, **named):
        self.do(c.UndoTournamentStep, version or self.last_step.version, "A slip of the thumb.", **named)

    def tap(self, table, kind, *fields, **named):
        return self.room.do(kind(table, *fields, **named), self.room.staff("dealer", table=table))

    def deal(self, table):
        self.tap(table, StartHand)

    def hand(self, table):
        deal = self.live.felt(table).running
        return deal and deal.hand

    def fold_round(self, table):
        """Finishes the hand under way, or a new one, with no bet."""
        if not self.hand(table):
            self.deal(table)
        while under_way := self.hand(table):
            self.tap(table, hand.Fold, under_way.to_act)

    def all_in(self, *numbers, award=True):
        """These play for their stacks and the rest fold. Each pot goes to the first of them who is in it."""
        table, seats = self.place(numbers[0])[0], [self.place(number)[1] for number in numbers]
        if not self.hand(table):
            self.deal(table)
        while (under_way := self.hand(table)) and under_way.phase == "betting":
            seat, turn = under_way.to_act, engine.options(under_way).turns[0]
            self.tap(table, hand.Fold if seat not in seats else hand.Call if turn.all_in is None else hand.AllIn, seat)
        while award and (under_way := self.hand(table)):
            eligible = engine.options(under_way).award.seats
            self.tap(table, hand.AwardPot, (next(seat for seat in seats if seat in eligible),))


def prove_night(sim, night):
    """Every entry has a place, every cent taken was paid out or kept, and every chip is accounted for."""
    scene = TournamentReader(sim.reader(), night.tournament)
    t, takings = scene.t, scene.t.takings
    standing = [number for number, entry in t.entries.items() if entry.status != "withdrawn"]
    assert sorted(placing.entry for placing in night.placings) == standing
    places = [placing.place for placing in night.placings]
    assert all(place == places.index(place) + 1 for place in places)
    assert takings.revenue_cents == sum(sale.price_cents for entry in t.entries.values() for sale in entry.sales)
    assert takings.prizes_paid_cents == night.pool_cents == takings.revenue_cents * t.prize_rules.pool_percent // 100
    assert takings.bounties_paid_cents == takings.bounties_cents
    # The chips have been collected, so all that is left is what recounts found or missed.
    chips = reconcile(scene)
    assert (chips.counted, chips.in_play) == (0, -sum(scene.felt(table).ledger.recounted for table in t.broken))
