"""Jackpot hands: as bare facts for the rules, and dealt at a real table."""

import re

from msgspec.structs import replace

from hands.cash.rules.spread import Spread
from hands.rules.hand import commands as hand
from hands.rules.table.commands import StartHand
from hands.streams import TABLE
from jackpots.rules import commands as c
from jackpots.rules.state import JackpotHand, JackpotSeat
from jackpots.streams import JACKPOT
from room.houses.commands import UploadHouse
from tests.support.table import NAMES

ONE_TWO = Spread(100, 200)
BAD_BEAT = "windy-crest-bad-beat"
ROYAL = "assiniboia-royal-flush"

# Board, then seat 1's cards, then seat 2's.
ACES_FULL_BEATEN = ("AsKsKd7c2h", "KhKc", "AhAd")
TWO_CARD_ROYAL = ("AsKsQs4d2c", "JsTs", "9d9c")
ONE_CARD_ROYAL = ("JdTdQdKd3c", "Ad5h", "9h9c")


def cards(text):
    return tuple(re.findall("..", text))


def facts(board, *holes, dealt_in=6, pot_cents=None, **changes):
    """Those with cards showed down, and the first of them won."""
    holes = [cards(hole) for hole in holes] + [()] * (dealt_in - len(holes))
    seats = [JackpotSeat(NAMES[at], NAMES[at], at + 1, hole, bool(hole), at == 0) for at, hole in enumerate(holes)]
    return replace(
        JackpotHand("t", "Table 1", 1, 0, 0, "holdem", tuple(seats), cards(board), True, pot_cents), **changes
    )


def own_house(room, toml, house=None):
    return room.do(UploadHouse(f'name = "Ours"\n{toml}'.encode(), house)).house


def to_showdown(room, table, seats=(1, 2)):
    """Deals if need be. These seats call and check down, and the others fold."""
    if not room.state(TABLE, table).running:
        room.do(StartHand(table))
    while (now := room.state(TABLE, table).deal.hand).phase == "betting":
        seat = now.to_act
        owes = now.seats[seat].bet < now.round.level.bet
        room.do((hand.Fold if seat not in seats else hand.Call if owes else hand.Check)(table, seat))


def deal(room, table, board, *holes, seats=(1, 2), raise_to=0):
    """Plays a hand to a showdown of these cards. `raise_to` makes the pot larger."""
    if not room.state(TABLE, table).running:
        room.do(StartHand(table))
    while raise_to:
        seat = room.state(TABLE, table).deal.hand.to_act
        room.do(hand.Raise(table, seat, raise_to) if seat in seats else hand.Fold(table, seat))
        raise_to *= seat not in seats
    to_showdown(room, table, seats)
    if board:
        room.do(hand.EnterBoard(table, cards(board)))
        for seat, hole in zip(seats, holes, strict=True):
            room.do(hand.ShowCards(table, seat, cards(hole)))


class Pool:
    """One jackpot, with its views watched."""

    def __init__(self, room, id):
        self.room, self.id = room, id
        self.floor, self.cashier = room.staff("director"), room.staff("cashier")
        room.view("jackpot", jackpot=id)

    @property
    def state(self):
        return self.room.state(JACKPOT, self.id)

    @property
    def books(self):
        return self.state.books

    def do(self, kind, *fields, by=None, **named):
        return self.room.do(kind(self.id, *fields, **named), by or self.floor)

    def refused(self, kind, *fields, by=None, **named):
        return self.room.refused(kind(self.id, *fields, **named), by or self.floor)

    def stand_at(self, cents):
        self.do(c.AdjustJackpot, cents - self.books.pool_cents, "Brought from the whiteboard")
        self.room.wait(seconds=1)

    def claim(self, number=1):
        return self.room.view("jackpot-claim", jackpot=self.id, claim=number)

    def approve(self, number=1, **named):
        self.do(c.ApproveClaim, number, "Checked by replay", **named)

    def pay(self, number=1, **named):
        return self.do(c.PayJackpot, number, by=self.cashier, **named)

    def awards(self, number=1):
        return [award.amount_cents for award in self.claim(number).awards]
