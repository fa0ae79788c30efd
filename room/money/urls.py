"""A month's statement and journal, and the log of cash. They are asked for, since each adds up many streams."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from django.db.models import Max, Min
from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.audit.book import Cell, Sheet
from room.audit.cells import csv_chunks
from room.audit.transfers import heavy_work
from room.kernel.log.store import consistent_read
from room.kernel.models import StoredEvent
from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Strict
from room.kernel.rules.roles import AUDIT
from room.kernel.work import Reader, wall_clock_ms
from room.money.journal import MonthStatement, books_of, statement_of
from room.money.reports import CASH_LOG, JOURNAL, cash_log_row, journal_rows
from room.money.rules.months import Month, begins_ms, month_after
from room.money.rules.safeguards import CashTallied, IdSeen
from room.money.streams import MONTHS, SAFEGUARDS


class OneMonth(Strict):
    month: Month


def _csv(reader: Reader, name: str, sheet: Sheet, rows: Iterable[Sequence[Cell]]) -> HttpResponse:
    zone = ZoneInfo(reader.words().time_zone)
    text = b"".join(csv_chunks(sheet.columns, rows, lambda at_ms: datetime.fromtimestamp(at_ms // 1000, zone)))
    headers = {"Content-Disposition": f'attachment; filename="cardspeak-{name}.csv"'}
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)


class Statement(Route):
    roles = AUDIT

    @documented("month_statement", query=OneMonth, gives=MonthStatement)
    def get(self, request: Request) -> Response:
        """A closed month's statement as it was signed, or an open month's so far."""
        month = self.read_query(OneMonth).month
        with heavy_work(), consistent_read():
            return Response(statement_of(Reader(wall_clock_ms()), month))


class Journal(Route):
    roles = AUDIT

    @documented("month_journal", query=OneMonth, gives=bytes)
    def get(self, request: Request) -> HttpResponse:
        """A month's journal as CSV, with today's account codes."""
        month, reader = self.read_query(OneMonth).month, Reader(wall_clock_ms())
        with heavy_work(), consistent_read():
            books = books_of(reader, month)
            rows = journal_rows(month, books.entries, reader.peek(MONTHS).codes, reader.words())
            return _csv(reader, f"journal-{month}" if books.closed else f"journal-{month}-draft", JOURNAL, rows)


class CashLog(Route):
    roles = AUDIT

    @documented("cash_log", query=OneMonth, gives=bytes)
    def get(self, request: Request) -> HttpResponse:
        """A month's cash from and to each player, as CSV."""
        month, reader = self.read_query(OneMonth).month, Reader(wall_clock_ms())
        with heavy_work(), consistent_read():
            words = reader.words()
            times = (begins_ms(month, words), begins_ms(month_after(month), words) - 1)
            events = StoredEvent.objects.filter(stream=SAFEGUARDS.stream(), server_time_ms__range=times)
            span = events.aggregate(first=Min("version"), last=Max("version"))
            rows = (
                cash_log_row(record.body, record.event, words)
                for record in reader.records(SAFEGUARDS, "", span["first"] or 1, span["last"] or 0)
                if isinstance(record.event, CashTallied | IdSeen)
            )
            return _csv(reader, f"cash-{month}", CASH_LOG, rows)


urlpatterns = [
    path("api/money/statement/", Statement.as_view()),
    path("api/money/journal/", Journal.as_view()),
    path("api/money/cash-log/", CashLog.as_view()),
]
