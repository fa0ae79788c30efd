"""What ties a tournament to the other days of its event, and to the days before its own."""

from room.kernel.rules.messages import Event
from tournaments.rules.stage import AdvanceEntry, Bag, DayTwo, Flight


class FlightSet(Event, tag="tournament.flight_set"):
    # With None, it is a tournament by itself again.
    flight: Flight | None


class DayTwoSet(Event, tag="tournament.day_two_set"):
    """When the flights merge, and again if a correction in one of them changes the pool."""

    day_two: DayTwo


class BagsCarriedIn(Event, tag="tournament.bags_carried_in"):
    """Each becomes an entry, in this order. One that does not go on is out, and its chips leave play."""

    bags: tuple[Bag, ...]
    at_ms: int


class BagOpened(Event, tag="tournament.bag_opened"):
    entry: int
    player: str
    tag: int
    found: int


class AdvanceEntrySet(Event, tag="tournament.advance_entry_set"):
    # With None, seats are drawn.
    advance: AdvanceEntry | None


StageEvent = FlightSet | DayTwoSet | BagsCarriedIn | BagOpened | AdvanceEntrySet
