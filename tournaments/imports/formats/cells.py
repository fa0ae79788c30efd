"""Headings, numbers and dates as clubs type them into spreadsheets."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import Literal, TypeVar

from room.kernel.rules.messages import Refusal, message, say
from room.players.dates import DateOrder, readings
from room.players.names import search_key
from tournaments.imports.formats.reading import FileQuestion, Unclear

Use = TypeVar("Use")
DecimalMark = Literal["point", "comma"]

_NOTHING = {"", "-", "--", "–", "—", ".", "?", "n/a", "na", "#n/a", "null", "none", "nan", "dnp", "absent"}
_AROUND_A_NUMBER = re.compile(r"^(?:[A-Z]{0,2}[$€£]|USD|CAD|EUR|GBP|kr)|(?:[$€£]|USD|CAD|EUR|GBP|kr|pts)$|[\s'’]")
_NUMBER = {
    "point": re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?", re.ASCII),
    "comma": re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d*)?|,\d+)(?:[eE][-+]?\d\d?)?", re.ASCII),
}
_PLACE = re.compile(r"(?:#|=|t-?)? ?(\d{1,5})(?:[.,]0*|st|nd|rd|th|er|re|e|º|°|=|t)?", re.ASCII | re.IGNORECASE)
_OLDEST_NIGHT = date(1971, 1, 1)


def is_blank(cell: str) -> bool:
    return cell.lower() in _NOTHING


def heading_key(cell: str) -> str:
    """“Prize ($)” is “prize”, and “Buy-in” is “buyin”."""
    return re.sub(r"\(.*\)|[\W_]", "", search_key(cell))


def by_heading(spellings: Mapping[Use, str]) -> dict[str, Use]:
    return {heading_key(each): use for use, listed in spellings.items() for each in listed.split(",")}


def _numbers(cell: str) -> dict[str, Decimal]:
    """What it is with each decimal mark that fits it."""
    text = re.sub(r"^\((.*)\)$", r"-\1", cell.replace("−", "-"))
    text = "-" * text.startswith("-") + _AROUND_A_NUMBER.sub("", text.removeprefix("-"))
    plain = {"point": text.replace(",", ""), "comma": text.replace(".", "").replace(",", ".")}
    return {
        mark: Decimal(plain[mark]) for mark, pattern in _NUMBER.items() if len(text) < 40 and pattern.fullmatch(text)
    }


def decimal_shown(cells: Iterable[str]) -> DecimalMark | None:
    """The mark that the numbers themselves prove: “1,5” can be read only one way."""
    proved = {next(iter(found)) for cell in set(cells) if len(found := _numbers(cell)) == 1}
    return "point" if proved == {"point"} else "comma" if proved == {"comma"} else None


def number_in(cell: str, line: int, mark: DecimalMark | None, *, has_fractions: bool) -> Decimal | None:
    """Without `has_fractions` of a thousandth, as with money and chips, “1.500” is fifteen hundred."""
    if is_blank(cell):
        return None
    found = _numbers(cell)
    if not found:
        raise Refusal("bad_cell.number", line=line, cell=cell[:40])
    if mark in found:
        return found[mark]
    if has_fractions and len(set(found.values())) > 1:
        raise Unclear(FileQuestion("decimal", say(message("history.ask_decimal", line=line, cell=cell))))
    return max(found.values(), key=abs)


def place_in(cell: str) -> int | None:
    found = _PLACE.fullmatch(cell)
    return (int(found[1]) or None) if found else None


def days_in(cell: str, order: DateOrder | None, today: date) -> set[date]:
    """Every day that the cell could mean."""
    text = re.sub(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", "", cell, flags=re.IGNORECASE)
    return {day for day in readings(text, order, today) if day >= _OLDEST_NIGHT}
