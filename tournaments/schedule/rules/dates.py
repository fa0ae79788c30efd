"""When an event falls. Dates and times are the room's own, so 19:00 stays 19:00 across a change of the clocks."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta

from room.kernel.rules.messages import Refusal, Strict

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)


class Recurrence(Strict):
    first_day: date
    at: Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]
    # Monday is 0. With none, it happens once.
    weekdays: Annotated[tuple[Annotated[int, Meta(ge=0, le=6)], ...], Meta(max_length=7)] = ()
    # Counted from the week of the first day.
    every_weeks: Annotated[int, Meta(ge=1, le=52)] = 1
    last_day: date | None = None


def check_day(day: date) -> date:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Refusal("bad_schedule.year")
    return day


def day_of(at_ms: int, time_zone: str) -> date:
    return datetime.fromtimestamp(at_ms / 1000, ZoneInfo(time_zone)).date()


def moment_ms(day: date, at: str, time_zone: str) -> int:
    """A time that the clocks skip comes that much later, and one that they show twice is the first."""
    return int(datetime.combine(day, time.fromisoformat(at), ZoneInfo(time_zone)).timestamp()) * 1000


def days(when: Recurrence, since: date) -> Iterator[date]:
    if not when.weekdays:
        yield from [when.first_day] * (when.first_day >= since)
        return
    monday = when.first_day - timedelta(when.first_day.weekday())
    day, last = max(since, when.first_day), when.last_day or LAST_DAY
    while day <= last:
        if day.weekday() in when.weekdays and (day - monday).days // 7 % when.every_weeks == 0:
            yield day
        day += timedelta(1)
