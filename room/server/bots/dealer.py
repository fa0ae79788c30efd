"""Plays one hand, from its start to its award."""

from collections.abc import Callable
from random import Random

from hands.history import finished_deal
from hands.rules.hand.commands import CallClock, ForceClock, HandCommand
from hands.rules.table.commands import CloseFloorCall, MarkAway, MarkBack, RuleWinners, StartHand, UndoTap
from hands.rules.table.results import HandResult
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.kernel.rules.messages import Command, Refusal
from room.server.bots import mishaps
from room.server.bots.player import choose
from room.server.bots.simulation import Simulation

MAX_TAPS = 2_000

# Chooses the next tap for a table in mid-hand, or returns None to leave it to the bots.
Steer = Callable[[Table, Random], HandCommand | None]


class Stuck(Exception):
    """A hand that the bots cannot bring to an end."""


def play_hand(
    sim: Simulation,
    table: str,
    *,
    irregular: float = 0.0,
    cards: float = 0.0,
    steer: Steer | None = None,
    seconds_a_tap: float = 4.0,
) -> HandResult | None:
    """Raises Refusal if the table may not deal. The result is None for a hand whose table has stopped tapping.

    `irregular` is the chance, at each tap, of a mishap, an undo, a penalty or a ruling;
    `cards` is the chance that a showdown's cards are entered.
    """
    bots = _Bots(sim, table, irregular, cards, steer, round(seconds_a_tap * 1000))
    bots.play()
    if irregular:
        bots.look_back()
    sim.wait()
    deal = bots.table.deal
    return deal.result if deal else None


class _Bots:
    def __init__(
        self, sim: Simulation, id: str, irregular: float, cards: float, steer: Steer | None, tap_ms: int
    ) -> None:
        self.sim, self.id, self.random = sim, id, sim.random
        self.irregular, self.cards, self.steer, self.tap_ms = irregular, cards, steer, tap_ms
        self.dealer = sim.staff("dealer", table=id)
        self.last_refusal = ""

    @property
    def table(self) -> Table:
        return self.sim.state(TABLE, self.id)

    def happens(self, times: float = 1.0) -> bool:
        return self.irregular > 0 and self.random.random() < self.irregular * times

    def send(self, command: Command) -> None:
        self.sim.now_ms += self.tap_ms
        self.sim.do(command, self.sim.staff("director") if isinstance(command, mishaps.BY_THE_FLOOR) else self.dealer)

    def attempt(self, command: Command) -> bool:
        """The rules may forbid a mishap just now."""
        try:
            self.send(command)
        except Refusal as refusal:
            self.last_refusal = refusal.message
            return False
        return True

    def play(self) -> None:
        away = self.random.choice(list(self.table.seats)) if self.happens() and self.table.seats else None
        who = self.table.seats[away].entry if away and self.attempt(MarkAway(self.id, away)) else None
        try:
            self.send(StartHand(self.id))
            if self.happens(0.5) and self.attempt(UndoTap(self.id)):
                self.attempt(StartHand(self.id))
            self.finish()
        finally:
            if who and (seat := self.table.seat_of(who)):
                self.attempt(MarkBack(self.id, seat))

    def finish(self) -> None:
        for _ in range(MAX_TAPS):
            table = self.table
            if table.running is None:
                return
            if self.happens(0.5):
                self.attempt(mishaps.in_a_hand(table, self.random))
                continue
            tap = self.steer(table, self.random) if self.steer else None
            tap = tap or choose(
                table.running.hand, self.id, self.random, self.irregular, self.cards, self.sim.now_ms + self.tap_ms
            )
            command = mishaps.as_ruling(tap, table.running.number)
            if command is not tap:
                self.attempt(command)
            else:
                self.send(tap)
            if isinstance(tap, CallClock | ForceClock) and self.random.random() < 0.5:
                self.sim.wait(seconds=75)
            elif table.running.hand.clock:
                self.sim.wait()
        raise Stuck(f"Hand {self.table.hands_begun} at {self.table.name} has not ended after {MAX_TAPS:,} taps.")

    def look_back(self) -> None:
        """Disputes after the hand. A pot that the floor holds is released once another hand has been played."""
        if self.happens(3) and self.table.deal and self.table.seats:
            self.attempt(mishaps.after_a_hand(self.table, self.random))
            self.finish()
        if self.table.held and self.attempt(StartHand(self.id)):
            self.finish()
        while held := self.table.held:
            pot, table = held[0], self.table
            result = finished_deal(self.sim.reader(), table, pot.hand).result
            assert result is not None
            # A claimant may have left, and those who hold the rest of the pot may be unable to pay it back.
            disputed = result.pots[pot.pot]
            verdicts: list[tuple[int, ...]] = [
                (seat,) for seat in self.random.sample(disputed.seats, len(disputed.seats))
            ]
            verdicts.append(tuple({share.seat for share in disputed.shares}))
            releases = (RuleWinners(self.id, seats, pot.pot, hand=pot.hand, reason="On camera.") for seats in verdicts)
            if not any(self.attempt(release) for release in releases):
                raise Stuck(f"The pot held from hand {pot.hand} at {table.name} is not released: {self.last_refusal}")
        if self.table.call:
            self.attempt(CloseFloorCall(self.id))
