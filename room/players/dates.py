"""Birth dates as lists spell them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from room.players.details import OLDEST_BIRTH_DATE

DateOrder = Literal["dmy", "mdy"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"[T ]+\d{1,2}:\d\d.*$")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)\.?", re.ASCII)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. ]+|(?=\d{4}$))(\d{1,2})[-/. ]*(\d{1,2})", re.ASCII)
# A spreadsheet's count of days, which shows when a cell loses its format. Four figures could as well be a year.
_DAY_NUMBER = re.compile(r"(\d{5})(?:[.,]\d+)?", re.ASCII)
_DAY_ZERO = date(1899, 12, 30)


def order_shown(cells: Iterable[str]) -> DateOrder | None:
    """The order that the dates themselves prove: only a day can be over 12."""
    pairs = [(int(found[1]), int(found[2])) for cell in cells if (found := _YEAR_LAST.fullmatch(_TIME.sub("", cell)))]
    day_first = any(second <= 12 < first <= 31 for first, second in pairs)
    month_first = any(first <= 12 < second <= 31 for first, second in pairs)
    return None if day_first == month_first else "dmy" if day_first else "mdy"


def readings(cell: str, order: DateOrder | None, today: date) -> set[date]:
    """Every birth date that the cell could mean: none if it is no date, two if only the order can tell."""
    text = _TIME.sub("", cell)
    meant: list[tuple[str, str, str]] = []
    if found := _DAY_NUMBER.fullmatch(text):
        day_counted = _DAY_ZERO + timedelta(days=int(found[1]))
        return {day_counted} if day_counted <= today else set()
    if found := _YEAR_FIRST.fullmatch(text):
        meant = [(found[1], found[2], found[3])]
    elif found := _YEAR_LAST.fullmatch(text):
        meant = [(found[3], found[2], found[1])] * (order != "mdy") + [(found[3], found[1], found[2])] * (
            order != "dmy"
        )
    elif (month := re.search("|".join(_MONTHS), text.lower())) and len(figures := re.findall("[0-9]{1,4}", text)) == 2:
        day, year = figures if len(figures[0]) < 4 else figures[::-1]
        meant = [(year, str(_MONTHS.index(month[0]) + 1), day)]
    return {born for parts in meant if (born := _date(*parts, today))}


def _date(year: str, month: str, day: str, today: date) -> date | None:
    # A year of two digits is the latest that is not in the future.
    full_year = int(year) if len(year) > 2 else today.year - (today.year - int(year)) % 100
    try:
        born = date(full_year, int(month), int(day))
    except ValueError:
        return None
    return born if OLDEST_BIRTH_DATE <= born <= today else None
