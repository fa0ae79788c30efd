from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from jackpots.rules.settings import HighHandTerms
from jackpots.rules.windows import window_from

ZONE = "America/Chicago"


def ms(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()) * 1000


@pytest.mark.parametrize(
    ("hours", "minutes", "at", "opens", "closes"),
    [
        ((0, 0), 60, "2026-01-02 20:59:59", "2026-01-02 20:00", "2026-01-02 21:00"),
        ((0, 0), 60, "2026-01-02 21:00:00", "2026-01-02 21:00", "2026-01-02 22:00"),
        ((18, 2), 30, "2026-01-03 01:45:00", "2026-01-03 01:30", "2026-01-03 02:00"),
        ((18, 2), 30, "2026-01-03 02:00:00", "2026-01-03 18:00", "2026-01-03 18:30"),
        ((12, 14), 45, "2026-01-02 13:40:00", "2026-01-02 13:30", "2026-01-02 14:00"),
        # The clocks go forward at 2:00.
        ((0, 0), 60, "2026-03-08 01:30:00", "2026-03-08 01:00", "2026-03-08 03:00"),
    ],
)
def test_a_moment_has_its_window_or_the_next(hours, minutes, at, opens, closes):
    window = window_from(HighHandTerms(window_minutes=minutes, from_hour=hours[0], to_hour=hours[1]), ms(at), ZONE)

    assert (window.from_ms, window.until_ms) == (ms(opens), ms(closes))
