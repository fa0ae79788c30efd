"""A night at one table, with honest habits that resemble cheating, and optionally three planted cases."""

from hands import hosting
from hands.rules.hand import commands as hand
from hands.rules.hand.betting import seat_options
from hands.rules.table import commands as c
from room.server.bots.dealer import play_hand
from tests.support.table import PlainTable

STACK, BIG_BLIND = 20_000, 200
DUMPER, RECEIVER, FRIENDS, FAVOURITE, PASSIVE, WEAK = 1, 4, {2, 5}, 3, 7, 8

# Chances in each hand.
DUMPS, FAVOURS, MISTAPS, MISCOUNTS = 0.06, 0.03, 0.04, 0.02


class Night:
    def __init__(self, room, planted, dumps=DUMPS, favours=FAVOURS):
        self.table, self.room, self.random = PlainTable(room, (STACK,) * 8), room, room.random
        self.planted, self.dumps, self.favours, self.dumping = planted, dumps, favours, False

    @property
    def cases(self):
        """What a perfect search would find, as (kind, people)."""
        player = {seat: occupant.player for seat, occupant in self.table.state.seats.items()}
        return {
            ("chip_flow", (player[DUMPER], player[RECEIVER])),
            ("check_downs", tuple(sorted(player[seat] for seat in FRIENDS))),
            ("corrections", (self.table.dealer.staff, player[FAVOURITE])),
        }

    def play(self, hands):
        for _ in range(hands):
            if short := {seat: STACK for seat, it in self.table.state.seats.items() if it.stack < STACK // 4}:
                self.table.as_host(lambda work: hosting.count_stacks(work, self.table.id, short))
            self.dumping = self.planted and self.random.random() < self.dumps
            result = play_hand(self.room, self.table.id, steer=self.steer)
            if self.random.random() < MISTAPS:
                self.correct(result, self.random.choice(result.seats).seat)
            elif self.random.random() < MISCOUNTS:
                self.recount(self.random.choice(result.seats).seat, self.random.choice((-100, 100)))
            elif self.planted and self.random.random() < self.favours:
                self.correct(result, FAVOURITE)

    def correct(self, result, seat):
        """Gives the seat the pot if it was at the showdown, and otherwise finds it some chips."""
        if result.showdown and len(result.pots) == 1 and seat in result.pots[0].seats:
            self.table.do(c.UndoTap)
            self.table.do(hand.AwardPot, (seat,))
        else:
            self.recount(seat, 100)

    def recount(self, seat, change):
        if (stack := self.table.state.behind(seat) + change) > 0:
            self.table.do(c.RecountStack, seat, stack)

    def steer(self, table, random):
        now = table.running.hand
        if now.phase == "showdown":
            others = [seat for seat in now.live if seat != WEAK]
            level = len({now.seats[seat].put_in for seat in now.seats if now.seats[seat].status == "live"}) == 1
            return hand.AwardPot(table.id, (random.choice(others),)) if level and random.random() < 0.5 else None
        may = seat_options(now, seat := now.to_act)
        stay = (hand.Check if may.check else hand.Call)(table.id, seat)
        if self.dumping:
            raised = now.seats[seat].last == "raise"
            if seat == DUMPER and raised:
                return hand.Fold(table.id, seat)
            if may.raise_to and (seat == DUMPER or (seat == RECEIVER and now.seats[DUMPER].last == "raise")):
                return hand.Raise(table.id, seat, min(may.raise_to.minimum + 4 * BIG_BLIND, may.raise_to.maximum))
            # The others keep out of it, or the chips would not reach the receiver.
            return stay if seat == RECEIVER or may.check else hand.Fold(table.id, seat)
        if self.planted and set(now.live) == FRIENDS:
            return stay
        if (seat == PASSIVE and may.check and random.random() < 0.9) or (seat == WEAK and random.random() < 0.5):
            return stay
        return None
