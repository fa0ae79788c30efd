from typing import get_args

from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Event, Frozen, Strict, message
from room.kernel.rules.words import Words
from room.kernel.work import Reader
from room.money.rules.adjustments import Adjustments, Difference, OwedSettled, OwedWrittenOff
from room.money.rules.cashier import count_of
from room.money.rules.counting import CountingRules
from room.money.rules.drawer import Drawer, DrawerClosed, Drawers, PaymentMethod, PaymentRecorded, PaymentVoided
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
    # What adjustments have changed since.
    adjusted: Difference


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
    cash_room: bool
    fills_cents: int
    drops_cents: int
    # It waits for a blind count: `expected_cents` is 0, and cash is left out of `methods`.
    hidden: bool


class DrawerList(Frozen):
    open: list[DrawerSummary]
    closed: list[DrawerSummary]
    rules: CountingRules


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
    adjustments = reader.state(ADJUSTMENTS)
    return DrawerList(
        [_summary(drawer, None, words, hidden=state.rules.blind) for drawer in state.open.values()],
        [_summary(closed.totals, _count(closed, adjustments), words) for closed in state.closed],
        state.rules,
    )


def _summary(drawer: Drawer, count: DrawerCount | None, words: Words, *, hidden: bool = False) -> DrawerSummary:
    return DrawerSummary(
        drawer=drawer.number,
        holder=drawer.holder,
        holder_name=words.name("staff", drawer.holder) if drawer.holder else None,
        opened_at_ms=drawer.opened_at_ms,
        float_cents=drawer.float_cents,
        methods=[
            MethodTotal(method, drawer.in_cents.get(method, 0), drawer.out_cents.get(method, 0))
            for method in get_args(PaymentMethod)
            if (not hidden if method == "cash" else drawer.in_cents.get(method) or drawer.out_cents.get(method))
        ],
        voids=drawer.voids,
        expected_cents=0 if hidden else drawer.expected_cents(),
        count=count,
        cash_room=drawer.cash_room,
        fills_cents=drawer.fills_cents,
        drops_cents=drawer.drops_cents,
        hidden=hidden,
    )


def _count(closed: DrawerClosed, adjustments: Adjustments) -> DrawerCount:
    second = closed.second_signer.name if closed.second_signer else None
    adjusted = adjustments.since(count_of(closed.drawer))
    return DrawerCount(closed.at_ms, closed.counted_cents, closed.variance_cents, closed.note, second, adjusted)


def drawer_lines(reader: Reader, params: DrawerLinesParams) -> DrawerLines:
    """Newest first."""
    state, words, total = reader.state(DRAWER), reader.words(), reader.version(DRAWER)
    last = total - params.offset
    lines = [
        DrawerLine(
            record.body.server_time_ms,
            record.body.by.name,
            _line(state, record.event, words),
            record.event.is_correction,
        )
        for record in reader.records(DRAWER, "", last - LINES_A_PAGE + 1, last)
    ]
    return DrawerLines(lines[::-1], total, LINES_A_PAGE)


def _line(drawers: Drawers, event: Event, words: Words) -> str:
    paid = (
        isinstance(event, PaymentRecorded | PaymentVoided) and event.method == "cash" and event.drawer in drawers.open
    )
    return words.say(message("line.hidden")) if paid and drawers.rules.blind else DRAWER.describe(drawers, event, words)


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
