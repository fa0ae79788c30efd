"""A stretch of time as a person types it, on the room's clocks."""

from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta

from room.kernel.rules.messages import MAX_TIME_MS, Refusal
from room.kernel.rules.words import Words

# Like 2026-01-02T21:30. Empty for no bound.
WallTime = Annotated[str, Meta(pattern=r"^(2[0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2})?$")]


def period_ms(since: str, until: str, words: Words) -> range:
    """It includes the whole of the last minute."""
    return range(_ms(since, words) if since else 0, _ms(until, words) + 60_000 if until else MAX_TIME_MS)


def _ms(typed: str, words: Words) -> int:
    try:
        return int(datetime.fromisoformat(typed).replace(tzinfo=ZoneInfo(words.time_zone)).timestamp() * 1000)
    except ValueError:
        raise Refusal("no_such_time", typed=typed) from None
