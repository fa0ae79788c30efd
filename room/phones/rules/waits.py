"""How fast a waiting list has been moving."""

from collections.abc import Iterable

from hands.cash.rules.game import ListJoined, ListLeft
from room.kernel.rules.messages import Event, Frozen

RECENT_MS = 3 * 3_600_000
FEWEST_SEATS = 3
MOST_SEATS = 8


class ListPace(Frozen):
    ms_a_seat: int
    # When the oldest seat that it rests on is no longer recent.
    good_until_ms: int


def pace_of(events: Iterable[tuple[int, Event]], now_ms: int) -> ListPace | None:
    """The mean time that the last few players spent at the top of the list. None if too few have sat to tell."""
    joined_ms: dict[str, int] = {}
    seats: list[tuple[int, int]] = []
    last_seat_ms = None
    for at_ms, event in events:
        if isinstance(event, ListJoined):
            joined_ms[event.player] = at_ms
        elif isinstance(event, ListLeft) and event.why == "seated":
            # Time in which nobody was waiting does not count.
            on_top_ms = max(filter(None, [last_seat_ms, joined_ms.pop(event.player, None)]), default=None)
            if on_top_ms is not None and now_ms < at_ms + RECENT_MS:
                seats.append((at_ms, max(at_ms - on_top_ms, 0)))
            last_seat_ms = at_ms
    seats = seats[-MOST_SEATS:]
    if len(seats) < FEWEST_SEATS:
        return None
    return ListPace(sum(took_ms for _, took_ms in seats) // len(seats), seats[0][0] + RECENT_MS)
