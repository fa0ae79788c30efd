"""The room's offsets from UTC, as a pack carries them.

Computers disagree about time zones whenever a government changes its clocks, and a report must come out
the same on all of them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from room.kernel.rules.words import Words

# Seconds ahead of UTC, by the time in milliseconds from which each holds.
Offsets = dict[int, int]
LocalTime = Callable[[int], datetime]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIRST_S = 1_577_836_800  # the year 2020
_WEEK_S = 7 * 86_400


def offsets_of(time_zone: str, until_ms: int) -> Offsets:
    zone = ZoneInfo(time_zone)

    def offset(at_s: int) -> int:
        return int((datetime.fromtimestamp(at_s, zone).utcoffset() or timedelta()).total_seconds())

    offsets = {0: offset(_FIRST_S)}
    for start_s in range(_FIRST_S, until_ms // 1000, _WEEK_S):
        week, after = range(start_s, start_s + _WEEK_S + 1), offset(start_s + _WEEK_S)
        if after != offset(start_s):
            change_s = week[bisect_left(week, True, key=lambda at_s: offset(at_s) == after)]
            offsets[change_s * 1000] = after
    return offsets


def local_time_by(offsets: Offsets) -> LocalTime:
    starts = sorted(offsets)
    zones = [timezone(timedelta(seconds=offsets[start])) for start in starts] or [UTC]

    def local_time(at_ms: int) -> datetime:
        zone = zones[max(bisect_right(starts, at_ms) - 1, 0)]
        return (_EPOCH + timedelta(seconds=at_ms // 1000)).astimezone(zone)

    return local_time


@dataclass(frozen=True, kw_only=True)
class PackWords(Words):
    local_time: LocalTime

    def time(self, at_ms: int, layout: str = "%H:%M") -> str:
        return self.local_time(at_ms).strftime(layout)
