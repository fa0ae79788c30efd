"""The rules that a game created now would copy."""

from room.houses.files import House, house_named
from room.work import Reader


def house_in_force(reader: Reader, key: str) -> House:
    return house_named(key)
