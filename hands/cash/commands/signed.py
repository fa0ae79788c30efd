"""Rake and drops of a shift that has been counted. Its books stay, and the difference is an adjustment."""

from collections.abc import Iterator

import msgspec

from hands.cash.commands.shifts import still_counts
from hands.cash.models import CashTableShift
from hands.cash.rules import table_events as e
from hands.cash.rules.books import ShiftBooks
from hands.cash.rules.commands import CorrectShiftRake
from hands.cash.rules.felt import books_of
from hands.cash.rules.shifts import rake_of
from hands.cash.streams import CASH_TABLE
from hands.streams import TABLE
from room.kernel.features import on
from room.kernel.rules.messages import Refusal, message
from room.kernel.rules.record import Record
from room.kernel.work import Work
from room.money.adjusting import adjust
from room.money.streams import ADJUSTMENTS

_READ_AT_ONCE = 50


def correct_rake(work: Work, command: CorrectShiftRake) -> None:
    row = CashTableShift.objects.filter(key=f"{command.table}/{command.shift}").first()
    if row is None:
        raise Refusal("not_found.table_shift", shift=command.shift)
    cash, count = work.state(CASH_TABLE, row.table), rake_of(row.shift, row.table)
    signed_cents = msgspec.json.decode(row.books, type=ShiftBooks).rake_cents
    change = command.rake_cents - signed_cents - work.state(ADJUSTMENTS).since(count).counted_cents
    if not change:
        raise Refusal("no_change.rake")
    what = message("corrects.rake", table=cash.name, shift=row.shift)
    adjust(work, what, command.reason, counted_cents=change, count=count)
    if not cash.tapped and still_counts(work, cash, row.shift):
        work.append(CASH_TABLE, cash.id, e.CashOpeningCorrected(row.shift, -change))


def uncount_drop_box(work: Work, id: str, shift: int, cents: int, reason: str) -> None:
    cash = work.state(CASH_TABLE, id)
    if shift == cash.shift:
        work.append(CASH_TABLE, id, e.DropBoxCounted(-cents))
        return
    adjust(work, message("corrects.drop_box", table=cash.name, shift=shift), reason, counted_cents=-cents)
    if still_counts(work, cash, shift):
        work.append(CASH_TABLE, id, e.CashOpeningCorrected(shift, cents))


@on(e.CashHandUncounted)
def keep_levies_in_their_shift(work: Work, id: str, event: e.CashHandUncounted) -> None:
    """What goes back for a hand of an earlier shift was never this shift's rake or drop."""
    cash = work.state(CASH_TABLE, id)
    shift = _shift_that_counted(work, id, event.hand, cash.shift)
    if shift == cash.shift:
        return
    was = books_of(work.opened[CASH_TABLE.stream(id)].found, work.opened[TABLE.stream(id)].found)
    now = books_of(cash, work.state(TABLE, id))
    rake, drops = was.rake_cents - now.rake_cents, was.drops_cents - now.drops_cents
    if rake or drops:
        work.append(CASH_TABLE, id, e.EarlierLeviesReturned(shift, event.hand, rake, drops))
        what, why = message("corrects.rake", table=cash.name, shift=shift), message("corrects.hand", hand=event.hand)
        adjust(work, what, why, counted_cents=-rake, count=rake_of(shift, id))


def _shift_that_counted(work: Work, id: str, hand: int, shift: int) -> int:
    """A ruling counts a hand again in the commit that uncounts it, and that leaves it in its shift."""
    counted: tuple[str, int] | None = None
    for record in _backwards(work, id):
        event = record.event
        if counted and record.body.command != counted[0]:
            break
        if isinstance(event, e.CashShiftTurned):
            shift = event.shift
        elif isinstance(event, e.CashHandCounted | e.CashHandUncounted) and event.hand == hand:
            counted = (record.body.command, shift) if isinstance(event, e.CashHandCounted) else None
    return counted[1] if counted else shift


def _backwards(work: Work, id: str) -> Iterator[Record]:
    for last in range(work.version(CASH_TABLE, id), 0, -_READ_AT_ONCE):
        yield from reversed(list(work.records(CASH_TABLE, id, last - _READ_AT_ONCE + 1, last)))
