"""What the floor works from: open calls, the house's rules, and rulings with their incident reports."""

from typing import Literal, get_args

from hands.history import hand_row
from hands.models import RulingRow, TableRow
from hands.rules.table.events import CallReason, RulingKind, RulingMade, StackChange, TableHost
from hands.rules.table.floor import HouseRuleOn, OpenFloorCall, house_rule, open_calls
from hands.rules.table.settings import WrittenClause
from hands.streams import TABLE
from hands.views.replay import MAX_FRAMES, ReplayLine, hand_steps
from hands.views.table import OneTable
from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Id, Refusal, Strict
from room.kernel.streams import ROOM
from room.kernel.work import Reader

MAX_CALLS = 100
RULINGS_A_PAGE = 50


class FloorCallLine(Frozen):
    table: str
    table_name: str
    host: TableHost
    # Who is in the seat that the call is about.
    player: str | None
    player_name: str | None
    call: OpenFloorCall


class FloorCallList(Frozen):
    total: int
    # The longest wait first.
    calls: tuple[FloorCallLine, ...]


def floor_calls(reader: Reader, params: NoParams) -> FloorCallList:
    reader.watch_all(TABLE)
    rows = TableRow.objects.filter(called_ms__isnull=False).order_by("called_ms", "table")
    ids = list(rows.values_list("table", flat=True)[:MAX_CALLS])
    reader.preload(TABLE, ids)
    lines = []
    for table in (reader.state(TABLE, id) for id in ids):
        for call in open_calls(table):
            who = table.seats.get(call.seat or 0)
            player, name = (who.player, who.name) if who else (None, None)
            lines.append(FloorCallLine(table.id, table.name, table.host, player, name, call))
    lines.sort(key=lambda line: line.call.at_ms)
    unread = rows.count() - len(ids) if len(ids) == MAX_CALLS else 0
    return FloorCallList(len(lines) + unread, tuple(lines[:MAX_CALLS]))


class TableRuleList(Frozen):
    house_name: str
    rules: tuple[HouseRuleOn, ...]
    written_clauses: tuple[WrittenClause, ...]


def table_rules(reader: Reader, params: OneTable) -> TableRuleList:
    rules = reader.state(TABLE, params.table).rules
    on_calls = tuple(house_rule(rules, about) for about in get_args(CallReason))
    return TableRuleList(rules.name, on_calls, rules.table.written_clauses)


class RulingsQuery(Strict):
    table: Id | None = None
    offset: Count = 0


class RulingLine(Frozen):
    table: str
    table_name: str
    version: int
    hand: int
    at_ms: int
    by: str
    kind: RulingKind
    finding: str
    reason: str
    rule: str
    override: bool


class RulingList(Frozen):
    total: int
    # The latest first.
    rulings: tuple[RulingLine, ...]


def ruling_list(reader: Reader, params: RulingsQuery) -> RulingList:
    reader.watch_all(TABLE)
    rows = RulingRow.objects.order_by("-at_ms", "table", "-version")
    rows = rows.filter(table=params.table) if params.table else rows
    page = rows[params.offset : params.offset + RULINGS_A_PAGE]
    return RulingList(rows.count(), tuple(_ruling(reader, row.table, row.version)[0] for row in page))


class OneRuling(Strict):
    table: Id
    version: Count


class IncidentReport(Frozen):
    room_name: str
    house_name: str
    unit: Literal["chips", "cents"]
    ruling: RulingLine
    stacks: tuple[StackChange, ...]
    # Of the ruling's event: it ties the sheet to the log.
    hash: str
    dealers: tuple[str, ...]
    # The call that the ruling answered, and the hand up to the ruling.
    floor_call: OpenFloorCall | None
    lines: tuple[ReplayLine, ...]


def incident_report(reader: Reader, params: OneRuling) -> IncidentReport:
    table = reader.state(TABLE, params.table)
    line, ruling, hash = _ruling(reader, table.id, params.version)
    steps = [
        step for step in hand_steps(reader, table, hand_row(table, ruling.hand)) if step[0].version <= line.version
    ]
    lines = tuple(each for each, _ in steps)
    before = reader.state_at(TABLE, table.id, line.version - 1)
    calls = open_calls(before) if before else ()
    return IncidentReport(
        room_name=reader.state(ROOM).name,
        house_name=table.rules.name,
        unit=table.unit,
        ruling=line,
        stacks=ruling.stacks,
        hash=hash,
        dealers=tuple(dict.fromkeys(each.by for each in lines if each.role in ("dealer", "captain"))),
        floor_call=next((it for it in reversed(calls) if ruling.answers is None or it.version in ruling.answers), None),
        lines=lines[-MAX_FRAMES:],
    )


def _ruling(reader: Reader, id: str, version: int) -> tuple[RulingLine, RulingMade, str]:
    name = reader.state(TABLE, id).name
    record = next(reader.records(TABLE, id, version, version), None)
    if record is None or not isinstance(it := record.event, RulingMade):
        raise Refusal("not_found.ruling", name=name)
    at_ms, by, say = record.body.server_time_ms, record.body.by.name, reader.words().say
    line = RulingLine(
        id, name, version, it.hand, at_ms, by, it.kind, say(it.finding), it.reason, say(it.rule), it.override
    )
    return line, it, record.hash
