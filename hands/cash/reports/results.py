"""What each cash player won or lost in each shift."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from hands.cash.reports.money import MONEY_MOVED, corrected_by
from hands.cash.rules import shifts
from hands.cash.rules import table_events as e
from hands.cash.rules.sitters import CashTable
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from room.audit.book import Book, Column, Happened, sheet
from room.audit.hooks import Shift
from room.kernel.reports import Reports
from room.kernel.rules.record import Record

PLAYERS = sheet(
    "cash-players",
    "Cash players",
    "Who won, and who was paid",
    150,
    "Each player's whole shift. Net = cashed out + ended with − began with − bought in, and is blank for someone"
    " still playing in an open shift. Where hands are not tapped, a stack is as it was last counted. A pot that"
    " the floor holds is nobody's yet.",
    Column("Shift", "number"),
    Column("Player"),
    *(Column(title, "money") for title in ("Began with", "Bought in", "Cashed out", "Ended with", "Net")),
    Column("Player id"),
    totals=("Bought in", "Cashed out", "Net"),
)


@dataclass
class _Result:
    began_cents: int = 0
    bought_cents: int = 0
    cashed_cents: int = 0
    ended_cents: int = 0
    # Taken to tables that are not in the pack, less what was brought from them.
    moved_out_cents: int = 0
    playing: bool = False
    # A stack that they began or ended with was not counted.
    unknown: bool = False

    @property
    def net_cents(self) -> int:
        return self.cashed_cents + self.ended_cents + self.moved_out_cents - self.began_cents - self.bought_cents


@dataclass
class _Shift:
    results: defaultdict[str, _Result] = field(default_factory=lambda: defaultdict(_Result))
    # Some of its money moved on the export's dates.
    in_scope: bool = False


def _shift(book: Book, number: int) -> _Shift:
    open_shifts: dict[int, _Shift] = book.memos.setdefault(PLAYERS, defaultdict(_Shift))
    return open_shifts[number]


def _results(book: Book, happened: Happened[CashTable]) -> defaultdict[str, _Result]:
    shift = _shift(book, happened.before.shift)
    shift.in_scope |= book.scope.covers(happened.body.server_time_ms)
    return shift.results


def player_paid(book: Book, happened: Happened[CashTable]) -> None:
    if not happened.after.rules.asks_amounts:
        return
    if isinstance(event := happened.event, e.CashReceiptCorrected):
        for player, cents in corrected_by(event):
            _results(book, happened)[player].bought_cents += cents * event.is_buy_in
            _results(book, happened)[player].cashed_cents += cents * (not event.is_buy_in)
        return
    result, before, after = _results(book, happened)[happened.event.player], happened.before.books, happened.after.books
    result.bought_cents += after.buy_ins_cents - before.buy_ins_cents
    result.cashed_cents += after.cash_outs_cents - before.cash_outs_cents
    result.moved_out_cents -= after.moved_in_cents - before.moved_in_cents


def stacks_carried(book: Book, happened: Happened[CashTable]) -> None:
    ended, begun = _results(book, happened), _shift(book, happened.after.shift).results
    for stack in happened.event.stacks:
        ended[stack.player].ended_cents = begun[stack.player].began_cents = stack.stack_cents
        if stack.unknown:
            ended[stack.player].unknown = begun[stack.player].unknown = True


def still_playing(book: Book, stream: str, table: CashTable) -> None:
    for player in table.sitters if table.rules.asks_amounts else ():
        _shift(book, table.shift).results[player].playing = True


def shift_ended(book: Book, happened: Happened[shifts.CashRoom]) -> None:
    """The tables have yet to turn this shift, but the one before it is complete."""
    _write(book, happened.event.shift - 1)


def last_shifts(book: Book) -> None:
    for number in sorted(book.memos.get(PLAYERS, ())):
        _write(book, number)


def _write(book: Book, number: int) -> None:
    shift = _shift(book, number)
    del book.memos[PLAYERS][number]
    if not shift.in_scope or book.scope.shift not in (None, number):
        return
    for player, one in sorted(shift.results.items(), key=lambda row: (row[1].playing, -row[1].net_cents, row[0])):
        began_cents = one.began_cents + max(-one.moved_out_cents, 0)
        end = (
            (None, None)
            if one.playing or one.unknown
            else (one.ended_cents + max(one.moved_out_cents, 0), one.net_cents)
        )
        book.add(PLAYERS, number, book.player(player), began_cents, one.bought_cents, one.cashed_cents, *end, player)


def shifts_in(records: Iterable[Record]) -> list[Shift]:
    begins: dict[int, int] = {}
    ends: dict[int, int] = {}
    for record in records:
        at_ms, event = record.body.server_time_ms, record.event
        begins.setdefault(1, at_ms)
        if isinstance(event, shifts.ShiftCounted):
            begins[event.shift + 1] = at_ms + 1
        elif isinstance(event, shifts.ShiftClosed):
            ends[event.shift] = at_ms + 1
    return [Shift(number, from_ms, ends.get(number)) for number, from_ms in begins.items()]


RESULT_REPORTS = Reports(
    sheets=[PLAYERS],
    on_events={
        player_paid: [*MONEY_MOVED, e.SitterJoined, e.SitterMovedOut, e.CashChipsCrossed],
        stacks_carried: [e.CashShiftTurned],
        shift_ended: [shifts.ShiftCounted],
    },
    on_last_state={CASH_TABLE.name: still_playing},
    at_end=[last_shifts],
    lead_ins={CASH_TABLE.name: lambda table: [e.CashShiftTurned]},
    shifts={CASH_ROOM.name: shifts_in},
)
