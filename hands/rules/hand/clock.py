"""Calling the clock on the player whose turn it is."""

from hands.rules.hand import betting
from hands.rules.hand.commands import CallClock, ForceClock, RunOutClock
from hands.rules.hand.events import ClockCalled, ClockRanOut, HandEvent, HandKilled
from hands.rules.hand.flow import Play
from hands.rules.hand.state import Hand
from room.kernel.rules.messages import Refusal
from room.kernel.rules.streams import Deadline


def deadline(hand: Hand, table: str) -> Deadline | None:
    return Deadline(hand.clock.ends_at_ms, RunOutClock(table, hand.clock.ends_at_ms)) if hand.clock else None


def clock_from_ms(hand: Hand) -> int | None:
    return None if hand.to_act is None or hand.clock else hand.turn_began_ms + 1000 * hand.rules.clock_after_seconds


def _thinking(hand: Hand) -> int:
    if hand.to_act is None:
        raise Refusal("nobody_to_act")
    return hand.to_act


def call_clock(play: Play, command: CallClock) -> None:
    hand, rules = play.hand, play.hand.rules
    seat, from_ms = _thinking(hand), clock_from_ms(hand)
    if from_ms is None:
        raise Refusal("clock_running.seat", seat=seat)
    if rules.clock_after_seconds and play.now_ms < from_ms:
        wait = (from_ms - play.now_ms + 999) // 1000
        raise Refusal("too_soon", seconds=rules.clock_after_seconds, wait=wait)
    if command.by == seat:
        raise Refusal("own_clock", seat=seat)
    if rules.clock_called_by == "players_in_the_hand" and command.by not in hand.live:
        raise Refusal("not_in_hand.clock")
    seconds, countdown = rules.clock_seconds, rules.clock_countdown_seconds
    if rules.repeat_clock_seconds and seat in hand.clocked:
        seconds, countdown = rules.repeat_clock_seconds, 0
    countdown_at_ms = play.now_ms + 1000 * seconds
    play.record(ClockCalled(seat, command.by, countdown_at_ms, countdown_at_ms + 1000 * countdown))


def force_clock(play: Play, command: ForceClock) -> None:
    ends_at_ms = play.now_ms + 1000 * command.seconds
    countdown_at_ms = max(play.now_ms, ends_at_ms - 1000 * play.hand.rules.clock_countdown_seconds)
    play.record(ClockCalled(_thinking(play.hand), None, countdown_at_ms, ends_at_ms, command.reason))


def run_out_clock(play: Play, command: RunOutClock) -> None:
    clock = play.hand.clock
    if clock is None or clock.ends_at_ms != command.ends_at_ms or play.now_ms < clock.ends_at_ms:
        raise Refusal("no_clock")
    play.carry_on(ClockRanOut(clock.seat), _when_time_is_up(play.hand, clock.seat, play.now_ms))


def _when_time_is_up(hand: Hand, seat: int, now_ms: int) -> HandEvent:
    may, rule = betting.seat_options(hand, seat), hand.rules.clock_out_with_no_bet
    if may.call is not None or (may.check and rule == "dead"):
        return HandKilled(seat, "clock", now_ms)
    if rule == "minimum_bet" and may.check and may.raise_to and not hand.round.level.bet:
        return betting.action(hand, seat, "raise", may.raise_to.minimum, now_ms)
    return betting.passing(hand, seat, now_ms)
