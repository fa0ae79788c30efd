"""A row's values as a person reads them, and as a spreadsheet does."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from room.audit.book import Cell, CellKind, Column
from room.audit.offsets import LocalTime

_ROWS_A_CHUNK = 500


def decimal(cents: int) -> str:
    whole, part = divmod(abs(cents), 100)
    return f"{'-' * (cents < 0)}{whole}.{part:02}"


def inert(text: str) -> str:
    """A spreadsheet would run `=1+1` from a CSV file. Behind an apostrophe it stays text."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text


def _csv_cell(cell: Cell, kind: CellKind, local_time: LocalTime) -> str:
    if cell is None or isinstance(cell, str):
        return inert(cell or "")
    if kind == "time":
        return local_time(cell).isoformat(" ")
    return decimal(cell) if kind == "money" else str(cell)


def csv_chunks(columns: Sequence[Column], rows: Iterable[Sequence[Cell]], local_time: LocalTime) -> Iterator[bytes]:
    """UTF-8 behind a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(column.title for column in columns)
    for number, row in enumerate(rows, 1):
        writer.writerow([_csv_cell(cell, column.kind, local_time) for cell, column in zip(row, columns, strict=True)])
        if number % _ROWS_A_CHUNK == 0:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()
