"""Where the button and the blinds go from one hand to the next."""

from collections.abc import Collection
from typing import Literal

from room.kernel.rules.messages import Frozen

ButtonRule = Literal["dead", "moving"]


class Positions(Frozen):
    """Seats, taken or not: a button or a small blind on a seat that is not dealt in is dead."""

    button: int
    small_blind: int
    big_blind: int


def left_of(seat: int, seats: Collection[int]) -> int:
    return min((other for other in seats if other > seat), default=min(seats))


def right_of(seat: int, seats: Collection[int]) -> int:
    return max((other for other in seats if other < seat), default=max(seats))


def between(seat: int, after: int, before: int) -> bool:
    """Whether `seat` is passed on the way clockwise from `after` to `before`."""
    return after < seat < before if after < before else after != before and (seat > after or seat < before)


def from_button(button: int, seats: Collection[int]) -> Positions:
    if len(seats) == 2:
        button = button if button in seats else right_of(button, seats)
        return Positions(button, button, left_of(button, seats))
    small_blind = left_of(button, seats)
    return Positions(button, small_blind, left_of(small_blind, seats))


def advance(last: Positions, seats: Collection[int], rule: ButtonRule) -> Positions:
    """The big blind moves on one player each hand, so nobody has it twice (TDA 36) or skips it."""
    big_blind = left_of(last.big_blind, seats)
    if len(seats) == 2:
        button = left_of(big_blind, seats)
        return Positions(button, button, big_blind)
    if rule == "moving":
        return from_button(left_of(last.button, seats), seats)
    small_blind, button = last.big_blind, last.small_blind
    # Coming out of heads-up play, the big blind can reach or pass the seat that the button was due on.
    if not between(button, big_blind, small_blind):
        button = right_of(small_blind, seats)
    return Positions(button, small_blind, big_blind)


def dealt_in(positions: Positions, seats: Collection[int]) -> list[int]:
    """Someone who sits down between the button and the small blind waits for the button to pass."""
    return sorted(seat for seat in seats if not between(seat, positions.button, positions.small_blind))


def next_deal(last: Positions, seats: Collection[int], rule: ButtonRule) -> tuple[Positions, list[int]]:
    """The next hand's positions and who is dealt in. Nobody waits if that would leave a dead button heads-up."""
    positions = advance(last, seats, rule)
    dealt = dealt_in(positions, seats)
    if len(dealt) < 3 <= len(seats):
        return Positions(right_of(positions.small_blind, seats), positions.small_blind, positions.big_blind), sorted(
            seats
        )
    return positions, dealt
