"""Which players the room's games have named."""

import re

from room.kernel.models import StoredEvent

_QUOTED_ID = re.compile(r'"([a-z0-9]{12})"')


def named_since(logical_time: int, players: set[str]) -> tuple[set[str], int]:
    """With the logical time that it read up to. Hands are passed over: a game names whoever it seats."""
    events = StoredEvent.objects.filter(logical_time__gte=logical_time)
    latest = events.order_by("-logical_time").values_list("logical_time", flat=True).first() or logical_time
    in_games = events.exclude(stream__startswith="player").exclude(type__startswith="hand.")
    named: set[str] = set()
    for text in in_games.values_list("body", flat=True).iterator():
        named |= players.intersection(_QUOTED_ID.findall(text))
    return named, latest
