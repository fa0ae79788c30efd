from typing import get_args

from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Strict
from room.kernel.rules.words import Words
from room.kernel.work import Reader
from room.money.rules.adjustments import OwedSettled, OwedWrittenOff
from room.money.rules.drawer import Drawer, DrawerClosed, PaymentMethod
from room.money.streams import ADJUSTMENTS, DRAWER

LINES_A_PAGE = 50


class MethodTotal(Frozen):
    method: PaymentMethod
    in_cents: int
    out_cents: int


class DrawerCount(Frozen):
    at_ms: int
    counted_cents: int
    variance_cents: int
    note: str
    second_signer: str | None


class DrawerSummary(Frozen):
    drawer: int
    holder: str | None
    holder_name: str | None
    opened_at_ms: int
    float_cents: int
    methods: list[MethodTotal]
    voids: int
    expected_cents: int
    count: DrawerCount | None


class DrawerList(Frozen):
    open: list[DrawerSummary]
    closed: list[DrawerSummary]


class DrawerLinesParams(Strict):
    offset: Count = 0


class DrawerLine(Frozen):
    at_ms: int
    by: str
    sentence: str
    is_correction: bool


class DrawerLines(Frozen):
    lines: list[DrawerLine]
    total: int
    page_size: int


class OwedRow(Frozen):
    player: str
    name: str
    # Above zero, the room owes it.
    cents: int
    because: list[str]


class OwedList(Frozen):
    debts: list[OwedRow]
    booked: int


class AdjustmentLine(Frozen):
    line: int
    at_ms: int
    by: str
    sentence: str
    is_settlement: bool
    taken_back: bool


class AdjustmentLines(Frozen):
    lines: list[AdjustmentLine]
    total: int
    page_size: int


def drawers(reader: Reader, params: NoParams) -> DrawerList:
    state, words = reader.state(DRAWER), reader.words()
    return DrawerList(
        [_summary(drawer, None, words) for drawer in state.open.values()],
        [_summary(closed.totals, closed, words) for closed in state.closed],
    )


def _summary(drawer: Drawer, closed: DrawerClosed | None, words: Words) -> DrawerSummary:
    return DrawerSummary(
        drawer=drawer.number,
        holder=drawer.holder,
        holder_name=words.name("staff", drawer.holder) if drawer.holder else None,
        opened_at_ms=drawer.opened_at_ms,
        float_cents=drawer.float_cents,
        methods=[
            MethodTotal(method, drawer.in_cents.get(method, 0), drawer.out_cents.get(method, 0))
            for method in get_args(PaymentMethod)
            if method == "cash" or drawer.in_cents.get(method) or drawer.out_cents.get(method)
        ],
        voids=drawer.voids,
        expected_cents=drawer.expected_cents(),
        count=_count(closed) if closed else None,
    )


def _count(closed: DrawerClosed) -> DrawerCount:
    second = closed.second_signer.name if closed.second_signer else None
    return DrawerCount(closed.at_ms, closed.counted_cents, closed.variance_cents, closed.note, second)


def drawer_lines(reader: Reader, params: DrawerLinesParams) -> DrawerLines:
    """Newest first."""
    state, words, total = reader.state(DRAWER), reader.words(), reader.version(DRAWER)
    last = total - params.offset
    lines = [
        DrawerLine(
            record.body.server_time_ms,
            record.body.by.name,
            DRAWER.describe(state, record.event, words),
            record.event.is_correction,
        )
        for record in reader.records(DRAWER, "", last - LINES_A_PAGE + 1, last)
    ]
    return DrawerLines(lines[::-1], total, LINES_A_PAGE)


def owed(reader: Reader, params: NoParams) -> OwedList:
    state, words = reader.state(ADJUSTMENTS), reader.words()
    debts = [
        OwedRow(
            player,
            words.name("player", player),
            debt.cents,
            [ADJUSTMENTS.describe(state, each, words) for each in debt.because],
        )
        for player, debt in state.owed.items()
    ]
    return OwedList(debts, state.booked)


def adjustment_lines(reader: Reader, params: DrawerLinesParams) -> AdjustmentLines:
    """Newest first."""
    state, words, total = reader.state(ADJUSTMENTS), reader.words(), reader.version(ADJUSTMENTS)
    last = total - params.offset
    lines = [
        AdjustmentLine(
            record.body.version,
            record.body.server_time_ms,
            record.body.by.name,
            ADJUSTMENTS.describe(state, record.event, words),
            isinstance(record.event, OwedSettled | OwedWrittenOff),
            record.body.version in state.taken_back,
        )
        for record in reader.records(ADJUSTMENTS, "", last - LINES_A_PAGE + 1, last)
    ]
    return AdjustmentLines(lines[::-1], total, LINES_A_PAGE)
