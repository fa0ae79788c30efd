"""A range of gaming days beside the range before it, from projections."""

from bisect import bisect_right
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from hands.cash.streams import CASH_ROOM, CASH_TABLE
from room.audit.listings import Days
from room.kernel.rules.messages import Frozen
from room.kernel.rules.words import Words
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from room.manager import sums
from room.manager.projections import HOUR_MS

# Fewer say nothing of a dealer's pace.
FEWEST_TIMED_HANDS = 3


class DayFigures(Frozen):
    rake_cents: int
    fees_cents: int
    kept_cents: int
    overlay_cents: int
    table_ms: int
    seat_ms: int
    filled_ms: int
    seated: int
    waited_ms: int
    gave_up: int


class DealerFigures(Frozen):
    dealer: str
    name: str
    hands: int
    hands_an_hour: int | None
    corrections: int


class RangeFigures(Frozen):
    first_day: date
    last_day: date
    total: DayFigures
    days: list[DayFigures]
    # At each day's end.
    jackpots_cents: list[int]
    new_players: int
    returning_players: int
    lapsed_players: int
    dealers: list[DealerFigures]


class WeekHour(Frozen):
    # Of the gaming day, from 0 for Monday; and on the room's clocks.
    weekday: int
    hour: int
    table_ms: int
    seat_ms: int
    filled_ms: int


class ManagersMonth(Frozen):
    chosen: RangeFigures
    before: RangeFigures
    week: list[WeekHour]
    day_ends_hour: int
    # Of the shift that has not been counted, and so is in no range.
    uncounted_rake_cents: int


def week_hour(words: Words, at_ms: int) -> tuple[int, int]:
    shown = datetime.fromtimestamp(at_ms // 1000, ZoneInfo(words.time_zone))
    return (shown.weekday() - (shown.hour < words.day_ends_hour)) % 7, shown.hour


def _dealers(reader: Reader, from_ms: int, until_ms: int) -> list[DealerFigures]:
    staff, lines = reader.peek(ROOM).staff, []
    for id, (hands, timed, timed_ms, corrections) in sums.by_dealer(list(staff), from_ms, until_ms).items():
        pace = round(timed * HOUR_MS / timed_ms) if timed >= FEWEST_TIMED_HANDS else None
        lines.append(DealerFigures(id, staff[id].name, hands, pace, corrections))
    return sorted(lines, key=lambda line: (line.name.casefold(), line.dealer))


def _uncounted_rake(reader: Reader) -> int:
    aside = Reader(reader.now_ms)
    tables = aside.peek(CASH_ROOM).tables
    aside.preload(CASH_TABLE, tables)
    return sum(aside.peek(CASH_TABLE, id).books.rake_cents for id in tables)


def month(reader: Reader, params: Days) -> ManagersMonth:
    (first, last), words = params.resolved(reader), reader.words()
    length = (last - first).days + 1
    edges = [words.day_begins_ms(first + timedelta(day)) for day in range(-length, length + 1)]

    seats, week = [[0, 0, 0] for _ in edges[1:]], defaultdict[tuple[int, int], list[int]](lambda: [0, 0, 0])
    for at_ms, *times in sums.by_hour(edges[0], edges[-1]):
        day = bisect_right(edges, at_ms) - 1
        for into in [seats[day], week[week_hour(words, at_ms)]] if day >= length else [seats[day]]:
            into[:] = map(int.__add__, into, times)
    parts = zip(
        sums.by_day("shiftrake", ["SUM(cents)"], edges),
        sums.by_day("tournamentmoney", ["SUM(fees_cents)", "SUM(kept_cents)", "SUM(overlay_cents)"], edges),
        seats,
        sums.by_day("wait", ["COUNT(*)", "SUM(waited_ms)"], edges, "outcome = 'seated'"),
        sums.by_day("wait", ["COUNT(*)"], edges, f"outcome IN {sums.GAVE_UP}"),
        strict=True,
    )
    days = [[value for part in day for value in part] for day in parts]
    held = list(map(sum, zip([0] * len(days), *sums.liabilities(edges[1:]).values(), strict=True)))
    seen = sums.players_seen([words.day_begins_ms(first - timedelta(2 * length)), *edges[::length]])

    def figures(at: int) -> RangeFigures:
        own, kinds = slice(at * length, (at + 1) * length), Counter(one.kind for one in seen[at].values())
        back = timedelta((1 - at) * length)
        return RangeFigures(
            first_day=first - back,
            last_day=last - back,
            total=DayFigures(*map(sum, zip(*days[own], strict=True))),
            days=[DayFigures(*day) for day in days[own]],
            jackpots_cents=held[own],
            new_players=kinds["new"],
            returning_players=kinds["returning"],
            lapsed_players=kinds["lapsed"],
            dealers=_dealers(reader, edges[own.start], edges[own.stop]),
        )

    hours = [WeekHour(*when, *times) for when, times in sorted(week.items())]
    return ManagersMonth(figures(1), figures(0), hours, words.day_ends_hour, _uncounted_rake(reader))
