"""The main pot and the side pots, and the bet that nobody called."""

from hands.rules.hand.events import BetReturned
from hands.rules.hand.state import Hand
from room.rules.messages import Frozen


class Pot(Frozen):
    amount: int
    # Who can still win it, from the left of the button.
    seats: tuple[int, ...]


def pots(hand: Hand) -> list[Pot]:
    """What has been drawn into the middle, the main pot first. Only an all-in caps what a player can win."""
    seats = hand.seats
    # A hand mucked at the showdown still marks where its pot ends.
    playing = [number for number in hand.order if seats[number].status == "live" or number in hand.show_order]
    caps = {number: seats[number].put_in for number in playing if not seats[number].left and not seats[number].bet}
    found, below, dead = [], 0, sum(seat.dead for seat in seats.values())
    for level in sorted({*caps.values(), max(seat.put_in for seat in seats.values())}):
        amount = dead + sum(max(0, min(seat.put_in, level) - below) for seat in seats.values())
        entitled = [number for number in playing if caps.get(number, level) >= level]
        if amount:
            claiming = tuple(number for number in entitled if seats[number].status == "live")
            found.append(Pot(amount, claiming or _last_to_leave(hand, entitled, level)))
        below, dead = level, 0
    return found


def _last_to_leave(hand: Hand, entitled: list[int], level: int) -> tuple[int]:
    """A side pot was won when all but one of its players had gone, whatever became of that one's hand later."""
    among = entitled or [number for number in hand.gone if hand.seats[number].put_in >= level]
    return (max(among, key=hand.gone.index),)


def uncalled_bet(hand: Hand) -> BetReturned | None:
    (second, _), (top, number) = sorted((seat.bet, number) for number, seat in hand.seats.items())[-2:]
    if top > second and hand.seats[number].status != "live":
        # A dead hand's blind is forfeit, as far as anyone could have matched it.
        second = max(second, *(hand.seats[seat].bet + hand.seats[seat].left for seat in hand.live))
    # A big blind with nothing else in the middle is still a pot, which its player wins.
    return BetReturned(number, top - second) if top > second and (second or top < hand.pot) else None
