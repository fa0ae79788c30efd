"""A player's action as a dealer would say it, without what followed from it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from hands.rules.hand import events as e
from hands.rules.hand.commands import Move, SeatNumber
from room.kernel.rules.messages import Chips, Strict


class HandAction(Strict):
    street: Annotated[int, Meta(ge=0, le=9)]
    seat: SeatNumber
    move: Literal[Move, "bring_in", "dead"]
    # For a raise, the total for the street.
    to: Chips = 0


def action_of(event: object, street: int) -> HandAction | None:
    match event:
        case e.Folded():
            return HandAction(street, event.seat, "fold")
        case e.Checked():
            return HandAction(street, event.seat, "check")
        case e.Called():
            return HandAction(street, event.seat, "call")
        case e.Raised(kind="bring_in"):
            return HandAction(street, event.seat, "bring_in")
        case e.Raised(all_in=True):
            return HandAction(street, event.seat, "all_in")
        case e.Raised():
            return HandAction(street, event.seat, "raise", event.to)
        case e.HandKilled():
            return HandAction(street, event.seat, "dead")
    return None


def actions_in(events: Iterable[object], street: int) -> Iterator[HandAction]:
    """`street` is that of the first event."""
    for event in events:
        street = event.street if isinstance(event, e.StreetBegan) else street
        if action := action_of(event, street):
            yield action
