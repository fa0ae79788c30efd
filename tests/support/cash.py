"""A cash game for tests. Seats 1, 2, 3... hold Ana, Ben, Cy..., and the button starts on seat 1."""

from hands.cash.rules import commands as c
from hands.cash.rules.spread import Spread, SpreadGame
from hands.cash.streams import CASH_GAME, CASH_PLAYER, CASH_TABLE
from hands.rules.hand import commands as hand
from hands.rules.table.commands import MarkAway, PlaceButton, StartHand, UndoTap
from hands.streams import TABLE
from room.houses.commands import ChangeHouse, CopyHouse
from room.houses.files import complete, merged, shipped_house
from room.players.rules.player import AddPlayer
from tests.support.table import NAMES

TWO_FIVE = Spread(200, 500)


def limit(game="holdem", kill="none"):
    return Spread(200, 400, (SpreadGame(game, "fixed_limit"),), kill=kill)


def house_with(room, base="jack", **sections):
    """One of the room's own, which differs from `base` in those settings."""
    house = room.do(CopyHouse(base, "Ours")).house
    room.do(ChangeHouse(house, "Ours", complete(merged(shipped_house(base).settings, sections))))
    return house


class CashGameRig:
    def __init__(self, room, house="jack", spread=TWO_FIVE, **game):
        self.room = room
        self.floor, self.cashier = room.staff("director"), room.staff("cashier")
        self.id = room.do(c.OpenCashGame(house, spread, **game), self.floor).game
        self.tables = 0

    @property
    def state(self):
        return self.room.state(CASH_GAME, self.id)

    def person(self, name, age=21):
        player = self.room.do(AddPlayer(name, id_seen_age=age)).player
        # No cash command changes a player's file, and drawing each again after every tap is most of a test's time.
        self.room.shown = {key: shown for key, shown in self.room.shown.items() if key[0] != "player"}
        return player

    def table(self, seated=(), cents=20_000, name=None, **settings):
        """`seated` is a number of players, or their seats."""
        self.tables += 1
        id = self.room.do(c.OpenCashTable(self.id, name or f"Cash {self.tables}", **settings), self.floor).table
        table = CashTableRig(self, id)
        for seat in range(1, seated + 1) if isinstance(seated, int) else seated:
            table.sit(seat, cents)
        if seated and table.cash.tapped:
            self.room.do(PlaceButton(id, 1), self.floor)
        return table


class CashTableRig:
    def __init__(self, game, id):
        self.game, self.room, self.id = game, game.room, id
        self.floor, self.cashier, self.dealer = game.floor, game.cashier, game.room.staff("dealer", table=id)
        # Whoever last sat down in each seat.
        self.players = {}

    @property
    def state(self):
        return self.room.state(TABLE, self.id)

    @property
    def cash(self):
        return self.room.state(CASH_TABLE, self.id)

    @property
    def view(self):
        return self.room.view("cash-table", table=self.id)

    @property
    def stacks(self):
        return {seat: occupant.stack for seat, occupant in self.state.seats.items()}

    @property
    def hand(self):
        return self.state.deal.hand

    @property
    def posts(self):
        """What each seat put up in the last hand dealt: live, or (live, dead)."""
        live, dead = {}, {}
        for post in self.state.deal.start.posts:
            into = dead if post.kind == "dead" else live
            into[post.seat] = into.get(post.seat, 0) + post.amount
        return {seat: (live.get(seat, 0), dead[seat]) if seat in dead else live[seat] for seat in live | dead}

    @property
    def dealt_in(self):
        return sorted(self.hand.seats)

    def sitter(self, seat):
        return self.cash.sitters[self.cash.in_seat(seat)]

    def patron(self, seat):
        return self.room.state(CASH_PLAYER, self.players[seat])

    def sit(self, seat, cents=20_000, player=None):
        self.players[seat] = player or self.game.person(NAMES[seat - 1])
        seating = c.SeatCashPlayer(self.game.id, self.players[seat], cents, self.id, seat, "Seated for the test")
        self.room.do(seating, self.floor)

    def do(self, command_type, *fields, by=None, **named):
        return self.room.do(command_type(self.id, *fields, **named), by or self.floor)

    def refused(self, command_type, *fields, by=None, **named):
        return self.room.refused(command_type(self.id, *fields, **named), by or self.floor)

    def tap(self, command_type, *fields, **named):
        return self.do(command_type, *fields, by=self.dealer, **named)

    def away(self, seat):
        self.tap(MarkAway, seat)

    def come_in(self, seat, how):
        self.tap(c.ChooseComingIn, self.cash.in_seat(seat), how)

    def cash_out(self, seat):
        self.do(c.CashOut, self.cash.in_seat(seat), self.stacks[seat], by=self.cashier)

    def start(self):
        self.tap(StartHand)
        return self

    def undo(self, times=1):
        for _ in range(times):
            self.tap(UndoTap)

    def walk(self, hands=1):
        """Deals if need be, and everyone folds."""
        for _ in range(hands):
            if not self.state.running:
                self.start()
            while self.state.running:
                self.tap(hand.Fold, self.hand.to_act)

    def show_down(self, *winners, low=()):
        """Deals if need be, everyone calls, and it is checked down."""
        if not self.state.running:
            self.start()
        while self.hand.phase == "betting":
            seat = self.hand.to_act
            self.tap(hand.Call if self.hand.seats[seat].bet < self.hand.round.level.bet else hand.Check, seat)
        self.tap(hand.AwardPot, winners, low_winners=low)
