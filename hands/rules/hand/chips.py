"""What did those chips mean? The ruling needs each chip, and what was said."""

from typing import Literal

from hands.rules.hand import betting
from hands.rules.hand.commands import Move, PutOutChips
from hands.rules.hand.events import ChipsRuled
from hands.rules.hand.flow import Play
from hands.rules.hand.state import Hand
from hands.rules.hand.turns import bring_turn_to
from room.kernel.rules.messages import Refusal

# What the player is held to, the street total that they meant, and why.
Reading = tuple[Literal["call", "raise", "call_or_fold"], int, str]


def put_out_chips(play: Play, command: PutOutChips) -> None:
    bring_turn_to(play, command.seat)
    hand, number = play.hand, command.seat
    seat, may = hand.seats[number], betting.seat_options(hand, number)
    if sum(command.chips + command.then) > seat.stack:
        raise Refusal("not_enough_chips", f"Seat {number} has only {hand.stakes.spell(seat.stack)}.")
    if may.bring_in is not None:
        raise Refusal("bring_in_due", f"Seat {number} must bring it in or complete. Unannounced, it is the bring-in.")
    meaning, to, rule = _read(hand, command)
    move: Move = "check" if may.check else "call"
    if meaning == "raise" and may.raise_to:
        move, allowed = "raise", min(max(to, may.raise_to.minimum), may.raise_to.maximum)
        if allowed != to:
            limit = "made up to the minimum" if allowed > to else "held to the maximum"
            rule += f" It is {limit}, {hand.stakes.spell(allowed)}."
        to = allowed
    elif meaning != "call_or_fold":
        if meaning == "raise":
            rule += f" But seat {number} {betting.why_no_raise(hand, number)}."
        to = may.call_to or seat.bet
    ruling = meaning if meaning == "call_or_fold" else "raise" if move == "raise" else "check" if may.check else "call"
    play.record(ChipsRuled(number, command.chips, command.then, command.said, command.amount, ruling, to, rule))
    if ruling != "call_or_fold":
        play.carry_on(betting.action(play.hand, number, move, to, play.now_ms))


def _read(hand: Hand, command: PutOutChips) -> Reading:
    seat, level = hand.seats[command.seat], hand.round.level
    if command.said == "call":
        return "call", 0, "A call spoken first binds, whatever chips follow it (TDA 42)."
    if command.said == "all_in":
        everything = seat.bet + seat.left
        return "raise" if everything > level.bet else "call", everything, "An all-in spoken first binds (TDA 42)."
    if command.said == "raise":
        if command.amount:
            return "raise", _spoken(hand, command.amount), "A raise and its amount, spoken first, bind (TDA 45)."
        to = seat.bet + sum(command.chips + command.then)
        return "raise", to, "With “raise” spoken first, all the chips put out are the raise (TDA 46)."
    if command.said == "amount":
        return _read_amount(hand, command.seat, command.amount)
    if not command.chips:
        raise Refusal("no_chips", "Tap the chips that were put out, or what was said.")
    if not command.then:
        return _read_chips(hand, command.seat, command.chips)
    if hand.rules.string_bet == "call_or_minimum":
        rule = "A string bet is a call, or the minimum bet where there is none to call."
        return "call" if level.bet else "raise", level.raise_to, rule
    meaning, to, rule = _read_chips(hand, command.seat, command.chips)
    return meaning, to, f"In a string bet only the first motion counts. {rule}"


def _spoken(hand: Hand, number: int, *, may_call: bool = False) -> int:
    """“Five” is the largest of 5, 50, 500 and so on that is legal and no more than the pot (TDA 59)."""
    if 2 * number >= hand.stakes.least_bet:
        return number
    level = hand.round.level
    while number < level.raise_to and not (may_call and number == level.bet):
        number *= 10
    while number * 10 <= hand.pot:
        number *= 10
    return number


def _read_amount(hand: Hand, number: int, amount: int) -> Reading:
    if not amount:
        raise Refusal("no_amount", "Enter the number that was spoken.")
    to = _spoken(hand, amount, may_call=True)
    if to != amount:
        rule = "An unclear number is its largest legal meaning that is no more than the pot (TDA 59)."
        return "call" if to == hand.round.level.bet else "raise", to, rule
    return _read_total(hand, number, to)


def _read_chips(hand: Hand, number: int, chips: tuple[int, ...]) -> Reading:
    seat = hand.seats[number]
    owed, put_out = hand.round.level.bet - seat.bet, sum(chips)
    if 0 < owed < put_out and len(chips) == 1:
        return "call", 0, "One oversized chip is a call, unless a raise is spoken first (TDA 46)."
    if put_out - min(chips) < owed < put_out:
        return "call", 0, "Every one of those chips is needed to call, so it is a call (TDA 47)."
    return _read_total(hand, number, seat.bet + put_out)


def _read_total(hand: Hand, number: int, to: int) -> Reading:
    seat, level = hand.seats[number], hand.round.level
    everything = seat.bet + seat.left
    if not level.bet:
        return "raise", to, "With no bet to face, what is put out is the bet (TDA 46)."
    if to < min(level.bet, everything):
        if level.wagers <= 1 or len(hand.live) == 2:
            return "call", 0, "An undercall of the opening bet, or of any bet heads-up, is a full call (TDA 53)."
        rule = "An undercall of a raise: the floor chooses a full call, or a fold that loses those chips (TDA 53)."
        return "call_or_fold", max(to, seat.bet), rule
    if min(to, everything) <= level.bet:
        return "call", 0, "That is the amount of a call."
    if to >= level.raise_to:
        return "raise", to, "That is a full raise (TDA 47)."
    if to >= everything:
        return "raise", to, "Those are the player's last chips and more than a call needs, so it is all-in (TDA 47)."
    if 2 * (to - level.bet) >= level.raise_to - level.bet:
        return "raise", to, "Half a raise or more must be made a full raise (TDA 45)."
    return "call", 0, "Less than half a raise is a call, and the rest goes back (TDA 45)."
