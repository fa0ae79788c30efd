"""A table under the plainest of hosts, so that the table's own rules can be tested apart from any game's."""

from uuid import uuid4

from django.db import transaction

from hands import hosting
from hands.models import TableRow
from hands.rules.hand import commands as hand
from hands.rules.hand.lineup import Stakes
from hands.rules.table import commands as c
from hands.rules.table.dealing import Terms
from hands.rules.table.events import TableHost
from hands.rules.table.occupant import Occupant
from hands.streams import TABLE
from room.houses.files import house_named
from room.kernel.commit import check_invariants, commit
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import SYSTEM
from room.kernel.work import Work
from room.players.rules.player import AddPlayer

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")


class PlainHost(hosting.Host):
    """Blinds of 100/200 for ever. Nobody is put out, and every call to it is noted."""

    def __init__(self):
        self.heard = []

    def terms(self, reader, id, table):
        return Terms(Stakes(100, 200, chip=25))

    def hand_started(self, work, id):
        self.heard.append("started")

    def hand_cancelled(self, work, id, number):
        self.heard.append("cancelled")

    def hand_settled(self, work, id, result):
        self.heard.append("settled")

    def hand_reopening(self, work, id, result, *, by_ruling):
        self.heard.append("reopening")

    def hand_corrected(self, work, id, before, after):
        self.heard.append("corrected")

    def place_of(self, work, id, who):
        for table in TableRow.objects.values_list("table", flat=True):
            if seat := work.state(TABLE, table).seat_of(who.entry):
                return hosting.Place(table, seat)
        raise Refusal("gone", f"{who.name} has gone home.")

    def disqualify(self, work, id, seat, reason):
        hosting.count_stacks(work, id, {seat: 0})
        hosting.unseat_player(work, id, seat, "disqualified")


class PlainTable:
    """Seats 1, 2, 3... hold Ana, Ben, Cy..., and the button starts on seat 1."""

    def __init__(self, room, stacks=(5000,) * 4, house="tda", button=1, name="Table 1", size=10):
        self.room = room
        self.host = hosting.hosts().setdefault("plain", PlainHost())
        self.host.heard.clear()
        players = [room.do(AddPlayer(each)).player for each in NAMES[: len(stacks)]]

        def open_it(work):
            rules = hosting.rules_at_table(house_named(house))
            self.id = hosting.open_table(work, name, size, TableHost("plain", "plain"), rules)
            for seat, player in enumerate(players, 1):
                hosting.seat_player(work, self.id, seat, Occupant(player, NAMES[seat - 1], player, 0))
            hosting.count_stacks(work, self.id, dict(enumerate(stacks, 1)))
            if button:
                hosting.place_button(work, self.id, button)

        self.as_host(open_it)
        self.dealer, self.floor = room.staff("dealer", table=self.id), room.staff("director")

    def as_host(self, act):
        with transaction.atomic():
            work = Work(SYSTEM, self.room.world)
            act(work)
            check_invariants(work)
            commit(work, uuid4().hex, "host")
        getattr(self.room, "shown", {}).clear()

    def move(self, seat, to, to_seat):
        self.as_host(lambda w: hosting.seat_player(w, to.id, to_seat, hosting.unseat_player(w, self.id, seat, "moved")))

    @property
    def state(self):
        return self.room.state(TABLE, self.id)

    @property
    def stacks(self):
        state = self.state
        return [state.behind(seat) for seat in state.seats]

    @property
    def hand(self):
        return self.state.deal.hand

    def view(self, name="table", **params):
        return self.room.view(name, table=self.id, **params)

    def command(self, kind, *fields, **named):
        """With its sender: a ruling or a penalty is the floor's, and is about the latest hand."""
        if issubclass(kind, c.Ruling):
            named = {"hand": self.state.hands_begun, "reason": "The floor saw it.", **named}
        by_floor = issubclass(kind, c.Ruling | c.GivePenalty | c.LiftPenalty | c.WithdrawPenalty)
        return kind(self.id, *fields, **named), self.floor if by_floor else self.dealer

    def do(self, kind, *fields, **named):
        return self.room.do(*self.command(kind, *fields, **named))

    def refused(self, kind, *fields, **named):
        return self.room.refused(*self.command(kind, *fields, **named))

    def start(self):
        self.do(c.StartHand)

    def fold_round(self):
        """Plays a hand in which everyone folds to the last to act."""
        self.start()
        while self.state.running:
            self.do(hand.Fold, self.hand.to_act)

    def to_showdown(self, *all_in):
        """Starts a hand in which these seats go all-in, in turn, and the others fold."""
        self.start()
        while self.hand.phase == "betting":
            seat = self.hand.to_act
            covered = self.view().pad.options.turns[0].all_in is None
            self.do(hand.Fold if seat not in all_in else hand.Call if covered else hand.AllIn, seat)
