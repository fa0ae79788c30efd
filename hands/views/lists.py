"""The room's tables, and each table's hands, a page at a time."""

from typing import Annotated, Literal

from msgspec import Meta

from hands.history import decode_result
from hands.models import HandRow, TableRow
from hands.rules.table.events import TableHost
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader

PageSize = Annotated[int, Meta(ge=1, le=200)]


class TablesQuery(Strict):
    # One tournament's or cash game's tables; by default, everyone's.
    host: Id | None = None
    include_closed: bool = False
    offset: Count = 0
    limit: PageSize = 100


class TableLine(Frozen):
    table: str
    name: str
    host: TableHost
    house: str
    size: int
    players: int
    chips: int
    unit: Literal["chips", "cents"]
    tapped: bool
    closed: bool
    hands: int
    hand_under_way: bool
    floor_called: bool
    version: int


class TableList(Frozen):
    total: int
    tables: tuple[TableLine, ...]


def tables(reader: Reader, params: TablesQuery) -> TableList:
    reader.watch_all(TABLE)
    rows = TableRow.objects.order_by("opened_ms", "position", "table")
    rows = rows if params.include_closed else rows.filter(closed=False)
    rows = rows.filter(host=params.host) if params.host else rows
    ids = list(rows.values_list("table", flat=True)[params.offset : params.offset + params.limit])
    reader.preload(TABLE, ids)
    return TableList(rows.count(), tuple(_table_line(reader.state(TABLE, id)) for id in ids))


def _table_line(table: Table) -> TableLine:
    return TableLine(
        table=table.id,
        name=table.name,
        host=table.host,
        house=table.rules.house,
        size=table.size,
        players=len(table.seats),
        chips=table.chips,
        unit=table.unit,
        tapped=table.tapped,
        closed=table.closed,
        hands=table.hands_begun,
        hand_under_way=table.running is not None,
        floor_called=table.call is not None,
        version=table.version,
    )


class HandsQuery(Strict):
    table: Id
    offset: Count = 0
    limit: PageSize = 50


class HandLine(Frozen):
    number: int
    started_at_ms: int
    # "withdrawn": its start was undone.
    state: Literal["under_way", "settled", "held", "void", "withdrawn"]
    rulings: int
    game_name: str = ""
    pot: int = 0
    side_pots: int = 0
    showdown: bool = False
    winners: tuple[str, ...] = ()
    busts: tuple[str, ...] = ()
    # Not all of its betting was recorded.
    in_part: bool = False


class HandList(Frozen):
    table_name: str
    unit: Literal["chips", "cents"]
    total: int
    # The latest first.
    hands: tuple[HandLine, ...]


def table_hands(reader: Reader, params: HandsQuery) -> HandList:
    table = reader.state(TABLE, params.table)
    rows = HandRow.objects.filter(table=table.id).order_by("-number")
    total = rows.values_list("number", flat=True).first() or 0
    page = rows.filter(number__lte=total - params.offset)[: params.limit]
    return HandList(table.name, table.unit, total, tuple(map(hand_line, page)))


def hand_line(row: HandRow) -> HandLine:
    if row.result is None:
        return HandLine(row.number, row.started_ms, "withdrawn" if row.withdrawn else "under_way", row.rulings)
    result = decode_result(row.result)
    return HandLine(
        number=row.number,
        started_at_ms=row.started_ms,
        state="void" if result.void else "held" if result.held else "settled",
        rulings=row.rulings,
        game_name=result.stakes.game_name,
        pot=sum(pot.amount for pot in result.pots),
        side_pots=len(result.pots[1:]),
        showdown=result.showdown,
        in_part=result.in_part,
        winners=tuple(seat.name for seat in result.winners),
        busts=tuple(seat.name for seat in result.busts),
    )
