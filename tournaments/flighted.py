"""Reading an event of several flights."""

from msgspec.structs import replace

from room.kernel.work import Reader
from tournaments.rules.merging import as_one
from tournaments.rules.state import Tournament
from tournaments.streams import FLIGHTS, TOURNAMENT


def flights_of(reader: Reader, event: str) -> list[Tournament]:
    """Those that were not cancelled."""
    ids = reader.peek(FLIGHTS, event).flights
    reader.preload(TOURNAMENT, ids)
    return [t for id in ids if (t := reader.peek(TOURNAMENT, id)).phase != "cancelled"]


def with_its_flights(reader: Reader, t: Tournament) -> Tournament:
    """A finished day two with every entry of its event, in one order. Any other tournament is whole already."""
    if not (t.day_two and t.result):
        return t
    whole = as_one(t, flights_of(reader, t.day_two.event))
    return replace(whole, setup=replace(t.setup, name=reader.peek(FLIGHTS, t.day_two.event).name))
