from django.http import HttpResponse
from django.urls import path
from msgspec.structs import astuple
from rest_framework.request import Request

from room.audit.book import Column
from room.audit.listings import Days, spreadsheet
from room.audit.workbook import MAX_ROWS
from room.dealers.views import downs_in, payroll_lines, shown
from room.kernel.log.store import consistent_read
from room.kernel.routes import Route, documented
from room.kernel.rules.roles import AUDIT
from room.kernel.work import Reader, wall_clock_ms

_BY_DEALER = (
    Column("Dealer"),
    *(Column(title, "number") for title in ("Cash downs", "Tournament downs", "Minutes")),
    Column("Tournament tips", "money"),
)
_EACH = (
    Column("Began", "time"),
    Column("Ended", "time"),
    Column("Dealer"),
    Column("Table"),
    Column("Counts as", "number"),
    Column("Recorded by"),
)


class PayrollFile(Route):
    roles = AUDIT

    @documented("export_payroll", query=Days, gives=bytes)
    def get(self, request: Request) -> HttpResponse:
        """Downs and tips by dealer, and each down, as xlsx."""
        days = self.read_query(Days)
        with consistent_read():
            reader = Reader(wall_clock_ms())
            lines = (astuple(line)[1:] for line in payroll_lines(reader, days))
            each = (
                (it.down.began_ms, it.down.ended_ms, it.dealer_name, it.table_name, it.down.counts_as, it.down.source)
                for it in shown(reader, downs_in(reader, days).order_by("began_ms", "number")[: MAX_ROWS + 1])
            )
            return spreadsheet(reader, "downs", days, [("By dealer", _BY_DEALER, lines), ("Downs", _EACH, each)])


urlpatterns = [path("api/payroll/", PayrollFile.as_view())]
