"""Killing a hand, and bringing one back."""

from msgspec.structs import replace

from hands.rules.hand.commands import KillHand, ReviveHand, TakeBackFold
from hands.rules.hand.events import DeathCause, HandKilled, HandRevived
from hands.rules.hand.flow import Play
from hands.rules.hand.state import Hand, clockwise_after
from room.kernel.rules.messages import Refusal, Text, message


def killed(hand: Hand, number: int, cause: DeathCause, now_ms: int, reason: Text = "") -> HandKilled:
    """Chips in the pot are lost, but a bet or raise that nobody has called goes back."""
    if hand.live == [number]:
        raise Refusal("last_hand", seat=number)
    wagers = hand.round.wagers
    if wagers and wagers[-1].seat == number:
        before = wagers[-1].before
        called = max(before.bet, *(seat.bet for other, seat in hand.seats.items() if other != number))
        returned = hand.seats[number].bet - called
        if returned > 0:
            level = replace(before, bet=called, raise_to=before.raise_to + called - before.bet)
            return HandKilled(
                number, cause, now_ms, reason, returned, replace(level, full_at=max(level.full_at, called + 1))
            )
    return HandKilled(number, cause, now_ms, reason)


def kill(play: Play, command: KillHand) -> None:
    seat = play.hand.live_seat(command.seat)
    if seat.cards and play.hand.phase == "showdown" and command.cause != "fouled":
        raise Refusal("tabled.kill", seat=command.seat)
    play.carry_on(killed(play.hand, command.seat, command.cause, play.now_ms, command.reason))


def may_take_back(hand: Hand) -> tuple[int, ...]:
    seat = hand.fold_in_reach
    return (
        (seat,)
        if seat is not None and hand.rules.fold_with_no_bet == "until_mucked" and _is_paid_up(hand, seat)
        else ()
    )


def take_back_fold(play: Play, command: TakeBackFold) -> None:
    if play.hand.rules.fold_with_no_bet == "binds":
        raise Refusal("fold_binds.house")
    if command.seat not in may_take_back(play.hand):
        raise Refusal("fold_binds.late")
    play.carry_on(_revived(play.hand, command.seat, message("ruling.fold_taken_back")))


def revive(play: Play, command: ReviveHand) -> None:
    play.carry_on(_revived(play.hand, command.seat, command.reason))


def _is_paid_up(hand: Hand, number: int) -> bool:
    seat = hand.seats[number]
    return not seat.left or seat.put_in >= max(hand.seats[other].put_in for other in hand.live)


def _revived(hand: Hand, number: int, reason: Text) -> HandRevived:
    status = hand.seat(number).status
    if status == "live":
        raise Refusal("already_live", seat=number)
    if not _is_paid_up(hand, number):
        raise Refusal("missed_betting", seat=number)
    return HandRevived(number, reason, status, _queue_with(hand, number))


def _queue_with(hand: Hand, number: int) -> tuple[int, ...]:
    """A player whose turn has gone by acts next; one whose turn is still to come keeps it."""
    seat, round = hand.seats[number], hand.round
    has_acted = seat.last not in ("", "fold") and seat.bet >= round.level.bet
    unopened = hand.game.is_stud and round.opener is None
    if hand.phase != "betting" or unopened or not seat.left or has_acted:
        return round.queue
    if round.wagers:
        ring = clockwise_after(round.wagers[-1].seat, hand.order)
    elif round.opener is not None and (hand.game.is_stud or not round.street):
        ring = hand.clockwise_from(round.opener)
    else:
        ring = hand.order
    return tuple(sorted((*round.queue, number), key=ring.index))
