"""The logbook, a page at a time."""

from typing import cast

from hands.logbook.rules import LogbookKind
from hands.logbook.streams import LOGBOOK
from hands.models import LogbookRow
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.people import name_of, records_of
from room.players.views import NamedPlayer

PAGE = 25


class LogbookQuery(Strict):
    kind: LogbookKind | None = None
    player: Id | None = None
    # Only what waits for a ruling, and shift notes that are not done with.
    only_open: bool = False
    offset: Count = 0


class LogbookLine(Frozen):
    entry: int
    kind: LogbookKind
    at_ms: int
    by: str
    text: str
    table: str | None
    table_name: str
    hand: int | None
    players: list[NamedPlayer]
    # The ids of the staff who wrote or have read it.
    read_by: list[str]
    ruling: str
    ruled_by: str
    ruled_ms: int | None
    struck_for: str


class LogbookPage(Frozen):
    total: int
    page_size: int
    # The latest first.
    entries: list[LogbookLine]


def logbook(reader: Reader, params: LogbookQuery) -> LogbookPage:
    reader.watch(LOGBOOK, "")
    rows = LogbookRow.naming(records_of(reader, params.player)) if params.player else LogbookRow.objects.all()
    rows = rows.filter(kind=params.kind) if params.kind else rows
    rows = rows.filter(ruling="", struck_for="").exclude(kind="player_note") if params.only_open else rows
    page = rows.order_by("-entry")[params.offset : params.offset + PAGE]
    return LogbookPage(rows.count(), PAGE, [_line(reader, row) for row in page])


def _line(reader: Reader, row: LogbookRow) -> LogbookLine:
    return LogbookLine(
        *(row.entry, cast(LogbookKind, row.kind), row.at_ms, row.by, row.text, row.table, row.table_name, row.hand),
        [NamedPlayer(id, name_of(reader, id)) for id in row.players.split()],
        *(row.read_by.split(), row.ruling, row.ruled_by, row.ruled_ms, row.struck_for),
    )
