"""Rows for a range of gaming days, which a screen shows a page at a time and a spreadsheet holds whole."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import date, timedelta
from itertools import islice

from django.http import HttpResponse

from room.audit.book import Book, Cell, Column, Sheet
from room.audit.offsets import offsets_of
from room.audit.rules.audit import Scope
from room.audit.workbook import MAX_ROWS, workbook_chunks
from room.kernel.rules.messages import Refusal, Strict
from room.kernel.work import Reader

MOST_DAYS = 732
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Listing = tuple[str, Sequence[Column], Iterable[Sequence[Cell]]]


class Days(Strict, kw_only=True):
    """Gaming days, both included. By default, the 30 that end today."""

    first_day: date | None = None
    last_day: date | None = None

    def resolved(self, reader: Reader) -> tuple[date, date]:
        last = self.last_day or reader.words().gaming_day(reader.now_ms)
        if 2000 <= last.year < 2100:
            first = self.first_day or last - timedelta(29)
            if 0 <= (last - first).days < MOST_DAYS:
                return first, last
        raise Refusal("bad_days.range", most=MOST_DAYS)

    def span_ms(self, reader: Reader) -> tuple[int, int]:
        (first, last), words = self.resolved(reader), reader.words()
        return words.day_begins_ms(first), words.day_begins_ms(last + timedelta(1))


def spreadsheet(reader: Reader, name: str, days: Days, listings: Iterable[Listing]) -> HttpResponse:
    """A sheet for each listing, written as a pack's are."""
    with closing(Book(Scope(), offsets_of(reader.words().time_zone, reader.now_ms))) as book:
        sheets = []
        for title, columns, rows in listings:
            sheets.append(Sheet(title, title, "Money and chips", 0, "", tuple(columns)))
            for row in islice(rows, MAX_ROWS + 1):
                book.add(sheets[-1], *row)
            if book.counts[sheets[-1]] > MAX_ROWS:
                raise Refusal("too_large.spreadsheet", most=MAX_ROWS)
        first, last = days.resolved(reader)
        headers = {"Content-Disposition": f'attachment; filename="{name}-{first}-to-{last}.xlsx"'}
        return HttpResponse(b"".join(workbook_chunks(book, sheets)), XLSX, headers=headers)
