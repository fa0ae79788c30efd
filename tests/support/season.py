"""A seeded season of a bad beat jackpot at two tables, in which everything that can happen to it does."""

from collections import Counter
from contextlib import suppress

from hands.rules.hand.commands import AwardPot
from hands.rules.table.commands import RuleVoid
from jackpots.rules import commands as c
from jackpots.rules.claims import simultaneous_with
from jackpots.rules.state import check
from jackpots.streams import JACKPOT
from room.kernel.rules.messages import Refusal
from room.server.bots.simulation import Simulation
from tests.support.cash import CashGameRig
from tests.support.jackpots import ACES_FULL_BEATEN, ONE_TWO, deal, own_house

TERMS = 'extends = "windy-crest"\n[jackpots.bad_beat]\nseed_cents = 300\nreserve_percent = 15'


class Unwatched(Simulation):
    shown = {}

    def view(self, name, /, **params):
        """A season is too long to render every view after every command."""


class Season:
    def __init__(self, seed):
        room = Unwatched(seed)
        self.room, self.random = room, room.random
        house = own_house(room, TERMS)
        game = CashGameRig(room, house, ONE_TWO)
        self.tables, self.id = [game.table(4, cents=40_000), game.table(4, cents=40_000)], f"{house}-bad-beat"
        self.chips = sum(table.state.chips for table in self.tables)

    def play(self, steps):
        """Each kind of step once, in an order in which all are allowed, and then at random."""
        acts = [self.pot, self.both_hit, self.approve, self.pay, self.reverse, self.hit, self.undo, self.rabbit]
        acts += [self.pot, self.approve, self.pay, self.adjust, self.pot, self.void]
        for step, act in enumerate(acts + self.random.choices(acts, k=steps)):
            with suppress(Refusal):
                act(self.tables[0] if step < len(acts) else self.random.choice(self.tables))
            self.room.wait(minutes=1)

    def _seats(self, table):
        """The shorter stack wins, so that nobody goes broke."""
        return sorted(self.random.sample(sorted(table.stacks), 2), key=table.stacks.get)

    def pot(self, table):
        seats = self._seats(table)
        deal(self.room, table.id, None, seats=seats, raise_to=self.random.choice((400, 600)))
        table.tap(AwardPot, seats[:1])

    def hit(self, table):
        deal(self.room, table.id, *ACES_FULL_BEATEN, seats=self._seats(table), raise_to=600)

    def both_hit(self, _):
        for table in self.tables:
            table.start()
        for table in self.tables:
            self.hit(table)

    def rabbit(self, table):
        table.walk()
        table.tap(c.HuntRabbit, table.state.hands_begun, 1, self.random.randint(1, 3))

    def undo(self, table):
        table.undo()
        if table.state.running:
            table.do(RuleVoid, hand=table.state.hands_begun, reason="Dealt again")

    def void(self, table):
        table.do(RuleVoid, hand=self.random.randint(0, table.state.hands_begun), reason="A fouled deck", override=True)

    def _claim(self, *statuses):
        claims = self.room.state(JACKPOT, self.id).claims.values()
        return self.random.choice([claim.number for claim in claims if claim.status in statuses] or [0])

    def approve(self, _):
        number, jackpot = self._claim("open"), self.room.state(JACKPOT, self.id)
        others = simultaneous_with(jackpot, jackpot.claim(number))
        together = tuple(other.number for other in others if number <= 2 or self.random.random() < 0.7)
        self.room.do(c.ApproveClaim(self.id, number, "Seen", together, from_what_is_left=self.random.random() < 0.5))

    def pay(self, _):
        self.room.do(c.PayJackpot(self.id, self._claim("approved")))

    def reverse(self, _):
        self.room.do(c.ReverseClaim(self.id, self._claim("approved", "paid"), "Thought better of it"))

    def adjust(self, _):
        self.room.do(c.AdjustJackpot(self.id, self.random.randint(-300, 300), "A count"))

    def audit(self):
        """Checks the books after every event, and against the tables and the slips. Returns what happened."""
        jackpot, happened = None, Counter()
        for record in self.room.reader().records(JACKPOT, self.id):
            jackpot = JACKPOT.fold(jackpot, record.event)
            books = jackpot.books
            assert books.in_cents == books.paid_cents + books.repaid_cents + books.balance_cents
            check(jackpot)
            happened[record.body.type] += 1
            happened["shared"] += bool(getattr(record.event, "together", ()))
        assert (
            self.chips - sum(table.state.chips for table in self.tables) == books.drops_cents + books.rabbit_hunts_cents
        )
        assert books.paid_cents == sum(
            one.amount_cents for claim in jackpot.claims.values() for one in claim.awards if one.slip
        )
        return happened
