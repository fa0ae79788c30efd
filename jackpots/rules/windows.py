"""The windows of a high-hand promotion, by the room's own clock."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from jackpots.rules.settings import HighHandTerms
from jackpots.rules.state import HighHandWindow


def window_from(terms: HighHandTerms, at_ms: int, time_zone: str) -> HighHandWindow:
    """The window that holds this moment or, outside the promotion's hours, the next one."""
    zone = ZoneInfo(time_zone)
    today = datetime.fromtimestamp(at_ms / 1000, zone).date()
    length_ms = terms.window_minutes * 60_000

    def hour_ms(days_on: int, hour: int) -> int:
        return int(datetime.combine(today + timedelta(days_on), time(hour), zone).timestamp()) * 1000

    overnight = terms.to_hour <= terms.from_hour
    days = ((hour_ms(day, terms.from_hour), hour_ms(day + overnight, terms.to_hour)) for day in (-1, 0, 1))
    opens_ms, closes_ms = next(day for day in days if at_ms < day[1])
    from_ms = opens_ms + max(at_ms - opens_ms, 0) // length_ms * length_ms
    return HighHandWindow(from_ms, min(from_ms + length_ms, closes_ms))
