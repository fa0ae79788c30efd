"""The rules that a game created now would copy."""

from room.houses.files import SHIPPED, House, shipped_house
from room.houses.streams import HOUSES
from room.kernel.rules.messages import Refusal
from room.kernel.work import Reader


def house_in_force(reader: Reader, key: str, *, even_retired: bool = False) -> House:
    """A shipped house or one of the room's own, and never a file: the key may come from any screen."""
    own = None if key in SHIPPED else reader.peek(HOUSES).houses.get(key)
    if own is None:
        return shipped_house(key)
    edition = own.edition_at(reader.now_ms)
    if own.retired and not even_retired:
        raise Refusal("house_retired", house=edition.name)
    if own.coming and own.coming is not edition:
        reader.stale_at(own.coming.from_ms)
    return House(key, edition.name, edition.settings, edition.extends)
