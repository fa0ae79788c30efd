"""A blind structure, pasted from a spreadsheet."""

import re

from room.kernel.rules.messages import MAX_AMOUNT, Refusal
from room.players.sheets import Row, read_workbook
from tournaments.imports.formats import cells
from tournaments.rules.structures import MAX_LEVELS, Level, check_levels, without_outer_breaks

_USES = cells.by_heading(
    {
        "small": "small blind, small, sb, petite blinde",
        "big": "big blind, big, bb, grosse blinde",
        "blinds": "blinds, sb/bb, small/big",
        "ante": "ante, antes, bb ante, big blind ante, bba",
        "minutes": "minutes, mins, min, duration, length, time, level time, level length, duree, dauer",
    }
)
_BREAK = re.compile(r"break|pause|descanso|dinner|colou?r.?up", re.IGNORECASE)
_MINUTES = re.compile(r"(\d{1,4})(?:[.,]0+)? ?(?:m|mins?|minutes)?|(\d{1,3}):00|(\d):(\d\d)(?::00)?|00:(\d\d):00", re.I)
_BREAK_MINUTES = 10


def read_structure(text: str, usual_minutes: int) -> tuple[Level, ...]:
    """It needs headings, unless each row is just its blinds. `usual_minutes` is for levels that give none."""
    # A single column is given a second, so that the comma of “1,000/2,000” is not taken to part two.
    content = re.sub(r"(?m)$", "\t", text) if "/" in text and "\t" not in text and ";" not in text else text
    [rows] = read_workbook(content.encode(errors="replace"), "utf-8").sheets.values()
    for at, row in enumerate(rows):
        # Where there is both, "time" is the hour at which the level starts.
        headings = sorted(enumerate(map(cells.heading_key, row.cells)), key=lambda pair: pair[1] != "time")
        columns = {_USES[key]: n for n, key in headings if key in _USES}
        if "blinds" in columns or {"small", "big"} <= columns.keys():
            rows = rows[at + 1 :]
            break
    else:
        widths = {len(row.cells) for row in rows if not _is_break(row)}
        if widths not in ({1}, {2}):
            raise Refusal("no_results.structure")
        columns = {"blinds": 0} if widths == {1} else {"small": 0, "big": 1}
    if len(rows) > MAX_LEVELS:
        raise Refusal("too_many.levels", most=MAX_LEVELS)
    levels = without_outer_breaks([_level(row, columns, usual_minutes) for row in rows])
    check_levels(levels)
    return levels


def _is_break(row: Row) -> bool:
    return any(_BREAK.search(cell) for cell in row.cells)


def _level(row: Row, columns: dict[str, int], usual_minutes: int) -> Level:
    cell = {use: row.cell(column) for use, column in columns.items()}
    minutes = _minutes(cell.get("minutes", ""), row.line)
    blinds = re.split(r"\s*[/–-]\s*", cell["blinds"]) if "blinds" in cell else [cell["small"], cell["big"]]
    # A note beside a level may mention a break.
    if _is_break(row) and not all(re.fullmatch(r"[1-9][\d.,' ]*[kKM]?", blind) for blind in blinds):
        stated = re.search(r"(\d{1,3})[ -]?m", " ".join(row.cells), re.IGNORECASE)
        return Level(minutes or (stated and int(stated[1])) or _BREAK_MINUTES, is_break=True)
    if not 2 <= len(blinds) <= 3:
        raise Refusal("bad_cell.blinds", line=row.line, cell=cell["blinds"][:40])
    small, big, ante = (_chips(text, row.line) for text in (*blinds, cell.get("ante", ""))[:3])
    return Level(minutes or usual_minutes, small, big, ante)


def _chips(cell: str, line: int) -> int:
    times = {"k": 1_000, "m": 1_000_000}.get(cell[-1:].lower(), 1)
    amount = (cells.number_in(cell[:-1] if times > 1 else cell, line, None, has_fractions=False) or 0) * times
    if not 0 <= amount <= MAX_AMOUNT or amount % 1:
        raise Refusal("bad_cell.chips", line=line, cell=cell[:40])
    return int(amount)


def _minutes(cell: str, line: int) -> int | None:
    if cells.is_blank(cell):
        return None
    minutes = 0
    if found := _MINUTES.fullmatch(cell):
        minutes = int(found[3]) * 60 + int(found[4]) if found[3] else int(found[1] or found[2] or found[5])
    if not 1 <= minutes <= 1440:
        raise Refusal("bad_cell.minutes", line=line, cell=cell[:40])
    return minutes
