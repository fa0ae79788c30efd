"""The time of day after which a house deals no more cash hands (Windy Crest Miscellaneous 8)."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from hands.cash.rules.settings import MINUTE_MS, CashRules

WARNING_MS = 30 * MINUTE_MS


def next_hard_stop_ms(rules: CashRules, opened_ms: int, time_zone: str) -> int | None:
    if not rules.hard_stop:
        return None
    hour, minute = map(int, rules.hard_stop.split(":"))
    opened = datetime.fromtimestamp(opened_ms // 1000, ZoneInfo(time_zone))
    stop = opened.replace(hour=hour, minute=minute, second=0)
    return int((stop if stop > opened else stop + timedelta(days=1)).timestamp()) * 1000
