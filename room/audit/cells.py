"""A row's values as a person reads them, and as a spreadsheet does."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from room.audit.book import Cell, CellKind, Column

_ROWS_A_CHUNK = 500


def decimal(cents: int) -> str:
    whole, part = divmod(abs(cents), 100)
    return f"{'-' * (cents < 0)}{whole}.{part:02}"


def local_time(at_ms: int, time_zone: str) -> datetime:
    return datetime.fromtimestamp(at_ms // 1000, ZoneInfo(time_zone))


def inert(text: str) -> str:
    """A spreadsheet would run `=1+1` from a CSV file. Behind an apostrophe it stays text."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text


def _csv_cell(cell: Cell, kind: CellKind, time_zone: str) -> str:
    if cell is None or isinstance(cell, str):
        return inert(cell or "")
    if kind == "time":
        return local_time(cell, time_zone).isoformat(" ")
    return decimal(cell) if kind == "money" else str(cell)


def csv_chunks(columns: Sequence[Column], rows: Iterable[Sequence[Cell]], time_zone: str) -> Iterator[bytes]:
    """UTF-8 behind a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(column.title for column in columns)
    for number, row in enumerate(rows, 1):
        writer.writerow([_csv_cell(cell, column.kind, time_zone) for cell, column in zip(row, columns, strict=True)])
        if number % _ROWS_A_CHUNK == 0:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()
