"""A person who plays in the room. The name is in the log; contact details are not."""

from msgspec.structs import replace

from room.rules.messages import Command, Event, Frozen, Name
from room.rules.words import Words


class Player(Frozen):
    name: str


class AddPlayer(Command, tag="player.add"):
    name: Name


class PlayerAdded(Event, tag="player.added"):
    name: str


EVENTS = (PlayerAdded,)


def begin(event: PlayerAdded) -> Player:
    return Player(event.name)


def evolve(player: Player, event: PlayerAdded) -> Player:
    return replace(player, name=event.name)


def describe(player: Player, event: PlayerAdded, words: Words) -> str:
    return f"{event.name} is added to the room's players."
