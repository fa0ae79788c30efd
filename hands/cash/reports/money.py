"""The cash room's money: each shift's count, each table's books and rake, and every buy-in and cash-out."""

from collections import Counter, defaultdict

from msgspec.structs import astuple

from hands.cash.rules import shifts
from hands.cash.rules import table_events as e
from hands.cash.rules.sitters import CashTable
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from room.audit import hooks
from room.audit.book import TIME, Book, Column, Happened, reports, reports_at_end, reports_last_state, sheet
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
    "Opening + buy-ins = cash-outs + on tables + rake + drops, but for what recounts found.",
    TIME,
    Column("Shift", "number"),
    *(column for column in _BOOKS if column.title != "Moved in"),
    Column("Found by recounts", "money"),
    Column("Drawer counted", "money"),
    Column("Drawer over", "money"),
    Column("Signed by"),
    Column("Note"),
)
PLAYERS = sheet(
    "cash-players",
    "Cash players",
    "Who won, and who was paid",
    150,
    "What each player bought and was paid in each shift. Chips that were still on a table are not counted.",
    Column("Shift", "number"),
    Column("Player"),
    *(Column(title, "money") for title in ("Bought in", "Cashed out", "Net")),
    Column("Player id"),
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
    "Money in is positive and money out is negative. Time is paid in chips, and moves no cash.",
    TIME,
    Column("Table"),
    Column("Receipt", "number"),
    Column("Player"),
    Column("What"),
    Column("Amount", "money"),
    Column("Recorded by"),
)


@reports(shifts.ShiftClosed)
def shift_closed(book: Book, happened: Happened[shifts.CashRoom]) -> None:
    assert happened.before.unsigned is not None
    _shift(book, happened.before.unsigned, listed([signer.name for signer in happened.event.signers]))


@reports_last_state(CASH_ROOM)
def shift_unsigned(book: Book, stream: str, room: shifts.CashRoom) -> None:
    if room.unsigned:
        _shift(book, room.unsigned, f"{room.unsigned.signer.name} alone, so far")


def _shift(book: Book, count: shifts.ShiftCounted, signers: str) -> None:
    books = count.books
    flows = (books.opening_cents, books.buy_ins_cents, books.cash_outs_cents, books.on_tables_cents)
    kept = (books.rake_cents, books.drops_cents, books.unexplained_cents)
    drawer = (count.counted_cents, count.variance_cents)
    book.add(SHIFTS, count.at_ms, count.shift, *flows, *kept, *drawer, signers, count.note)


@reports(shifts.ShiftCounted)
def shift_ended(book: Book, happened: Happened[shifts.CashRoom]) -> None:
    players_so_far(book)


@reports_at_end
def players_so_far(book: Book) -> None:
    totals: dict[tuple[int, str], Counter[str]] = book.memos.pop(PLAYERS, {})
    for (shift, player), total in sorted(totals.items(), key=lambda row: (row[0][0], row[1].total(), row[0][1])):
        book.add(PLAYERS, shift, book.player(player), total["in"], -total["out"], -total.total(), player)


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


@reports(e.CashBoughtIn, e.CashedOut, e.CashBuyInVoided, e.CashOutVoided, e.CashReceiptCorrected)
def money_moved(book: Book, happened: Happened[CashTable]) -> None:
    match event := happened.event:
        case e.CashBoughtIn():
            what, side, cents = "Buy-in", "in", event.amount_cents
        case e.CashedOut():
            what = "Cash-out" if event.picked_up_for is None else f"Picked up by the floor: “{event.picked_up_for}”"
            side, cents = "out", -event.amount_cents
        case e.CashBuyInVoided():
            what, side, cents = "Buy-in voided", "in", -event.amount_cents
        case e.CashOutVoided():
            what, side, cents = "Cash-out voided", "out", event.amount_cents
        case _:
            change = event.amount_cents_after - event.amount_cents_before
            what, (side, cents) = "Receipt corrected", ("in", change) if event.is_buy_in else ("out", -change)
    _movement(book, happened, event.receipt, event.player, what, cents)
    if book.scope.covers(happened.body.server_time_ms):
        book.memos.setdefault(PLAYERS, defaultdict(Counter))[happened.after.shift, event.player][side] += cents


@reports(e.TimeCollected, e.TimeGivenBack)
def time_charged(book: Book, happened: Happened[CashTable]) -> None:
    event: e.TimeCollected | e.TimeGivenBack = happened.event
    if isinstance(event, e.TimeCollected):
        what, sign = "Time", 1
    else:
        what, sign = "Time given back", -1
    for player, cents in event.paid_cents.items():
        _movement(book, happened, None, player, what, sign * cents)


def _movement(
    book: Book, happened: Happened[CashTable], receipt: int | None, player: str, what: str, cents: int
) -> None:
    body, table = happened.body, happened.after.name
    book.add(MOVEMENTS, body.server_time_ms, table, receipt, book.player(player), what, cents, author(body))


@answers(hooks.VARIANCES, shifts.ShiftCounted, shifts.ShiftRecounted)
def drawer_counted(event: shifts.ShiftCounted | shifts.ShiftRecounted, room: shifts.CashRoom, words: Words) -> Variance:
    of = f"the cash drawer of shift {event.shift}"
    if isinstance(event, shifts.ShiftCounted):
        return Variance(of, event.variance_cents, "cents")
    return Variance(of, event.counted_cents_after - event.counted_cents_before, "cents")


@answers(hooks.BEFORE_AND_AFTER, e.CashOutVoided)
def cash_out_voided(event: e.CashOutVoided, table: CashTable, words: Words) -> tuple[str, str]:
    return f"{words.money(event.amount_cents)} paid on receipt {event.receipt}", "Not paid"


@answers(hooks.BEFORE_AND_AFTER, e.TimeGivenBack)
def time_given_back(event: e.TimeGivenBack, table: CashTable, words: Words) -> tuple[str, str]:
    return f"{words.money(sum(event.paid_cents.values()))} collected", "Not collected"
