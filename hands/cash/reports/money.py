"""The cash room's money: each shift's count, each table's books and rake, and every buy-in and cash-out."""

from msgspec.structs import astuple

from hands.cash.rules import shifts
from hands.cash.rules import table_events as e
from hands.cash.rules.sitters import CashTable
from hands.cash.streams import CASH_TABLE
from room.audit import hooks
from room.audit.book import TIME, Book, Column, Happened, reports, reports_last_state, sheet
from room.audit.hooks import Variance, answers
from room.reports.corrections import author
from room.rules.words import Words, listed

_BOOKS = tuple(
    Column(title, "money")
    for title in ("Opening", "Buy-ins", "Moved in", "Cash-outs", "On tables", "Rake and time", "Jackpot drops")
)

SHIFTS = sheet(
    "cash-shifts",
    "Cash shifts",
    "Money and chips",
    250,
    "Opening + buy-ins = cash-outs + on tables + rake + drops, but for what recounts found. A shift has a row when"
    " it is counted, and another when a second person signs for it.",
    TIME,
    Column("Shift", "number"),
    Column("State"),
    *(column for column in _BOOKS if column.title != "Moved in"),
    Column("Found by recounts", "money"),
    Column("Drawer counted", "money"),
    Column("Drawer over", "money"),
    Column("Signed by"),
)
RAKE = sheet(
    "rake",
    "Rake and books by table",
    "Money and chips",
    255,
    "Each cash table's part of each shift. A shift that is still open has no closing figures yet.",
    Column("Ended", "time"),
    Column("Shift", "number"),
    Column("Table"),
    *_BOOKS,
)
MOVEMENTS = sheet(
    "cash-movements",
    "Buy-ins and cash-outs",
    "Money and chips",
    260,
    "Money in is positive and money out is negative. Time charges paid from a stack are shown but move no cash.",
    TIME,
    Column("Table"),
    Column("Receipt", "number"),
    Column("Player"),
    Column("What"),
    Column("Amount", "money"),
    Column("Recorded by"),
)


@reports(shifts.ShiftCounted, shifts.ShiftClosed)
def shift_counted(book: Book, happened: Happened[shifts.CashRoom]) -> None:
    event: shifts.ShiftCounted | shifts.ShiftClosed = happened.event
    if isinstance(event, shifts.ShiftClosed):
        state, signers = "Closed", listed([signer.name for signer in event.signers])
    else:
        state, signers = f"Counted: “{event.note}”" if event.note else "Counted", event.signer.name
    books = event.books
    flows = (books.opening_cents, books.buy_ins_cents, books.cash_outs_cents, books.on_tables_cents)
    kept = (books.rake_cents, books.drops_cents, books.unexplained_cents)
    book.add(SHIFTS, event.at_ms, event.shift, state, *flows, *kept, event.counted_cents, event.variance_cents, signers)


@reports(e.CashShiftTurned)
def shift_turned(book: Book, happened: Happened[CashTable]) -> None:
    event: e.CashShiftTurned = happened.event
    if book.scope.covers(happened.body.server_time_ms):
        book.add(RAKE, happened.body.server_time_ms, event.shift, happened.after.name, *astuple(event.books))


@reports_last_state(CASH_TABLE)
def open_shift(book: Book, stream: str, table: CashTable) -> None:
    books = table.books
    if any(astuple(books)):
        flows = (books.opening_cents, books.buy_ins_cents, books.moved_in_cents, books.cash_outs_cents)
        book.add(RAKE, "Still open", table.shift, table.name, *flows, None, books.rake_cents, None)


@reports(e.CashBoughtIn, e.CashedOut, e.CashBuyInVoided, e.CashOutVoided, e.CashReceiptCorrected, e.TimeCollected)
def money_moved(book: Book, happened: Happened[CashTable]) -> None:
    def add(receipt: int | None, player: str, what: str, cents: int) -> None:
        body = happened.body
        book.add(
            MOVEMENTS, body.server_time_ms, happened.after.name, receipt, book.player(player), what, cents, author(body)
        )

    match event := happened.event:
        case e.CashBoughtIn():
            add(event.receipt, event.player, "Buy-in", event.amount_cents)
        case e.CashedOut():
            what = "Cash-out" if event.picked_up_for is None else f"Picked up by the floor: “{event.picked_up_for}”"
            add(event.receipt, event.player, what, -event.amount_cents)
        case e.CashBuyInVoided():
            add(event.receipt, event.player, "Buy-in voided", -event.amount_cents)
        case e.CashOutVoided():
            add(event.receipt, event.player, "Cash-out voided", event.amount_cents)
        case e.CashReceiptCorrected():
            change = event.amount_cents_after - event.amount_cents_before
            add(event.receipt, event.player, "Receipt corrected", change if event.is_buy_in else -change)
        case e.TimeCollected():
            for player, cents in event.paid_cents.items():
                add(None, player, "Time, from the stack" if event.from_stacks else "Time", cents)


@answers(hooks.VARIANCES, shifts.ShiftCounted, shifts.ShiftRecounted)
def drawer_counted(event: shifts.ShiftCounted | shifts.ShiftRecounted, room: shifts.CashRoom, words: Words) -> Variance:
    of = f"the cash drawer of shift {event.shift}"
    if isinstance(event, shifts.ShiftCounted):
        return Variance(of, event.variance_cents, "cents")
    return Variance(of, event.counted_cents_after - event.counted_cents_before, "cents")


@answers(hooks.BEFORE_AND_AFTER, e.CashOutVoided)
def cash_out_voided(event: e.CashOutVoided, table: CashTable, words: Words) -> tuple[str, str]:
    return f"{words.money(event.amount_cents)} paid on receipt {event.receipt}", "Not paid"
