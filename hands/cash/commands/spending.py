"""Tips, food and drink, and the tip box."""

from hands import hosting
from hands.cash import chairs
from hands.cash.commands.money import in_this_shift
from hands.cash.rules import commands as c
from hands.cash.rules import spending
from hands.cash.rules.table_events import ChipsOffTable
from hands.cash.streams import CASH_TABLE
from hands.rules.table.events import NoteUndone, StackRecounted, TableCaughtUp
from hands.streams import TABLE
from room.kernel.features import on
from room.kernel.rules.messages import Text, message
from room.kernel.work import Work


def spend_chips(work: Work, command: c.SpendChips) -> None:
    cash = chairs.open_cash_table(work, command.table)
    spent = spending.spend(cash, work.state(TABLE, cash.id), command, work.now_ms)
    if spent.spending.from_stack:
        seat, cause = cash.sitter(command.player).seat, message(f"cause.{command.on}")
        hosting.remove_chips(work, cash.id, seat, command.amount_cents, cause, with_hand=bool(spent.spending.hand))
    work.append(CASH_TABLE, cash.id, spent)


def void_spending(work: Work, command: c.VoidSpending) -> None:
    _void(work, in_this_shift(work, command.table).id, command.spending, command.reason)


def give_tips_back(work: Work, id: str, hand: int) -> None:
    """The hand is being taken back, and its pot may go to someone else."""
    for each in work.state(CASH_TABLE, id).spendings:
        if each.hand == hand and each.player in work.state(CASH_TABLE, id).sitters:
            _void(work, id, each.number, message("corrects.hand", hand=hand))


def _void(work: Work, id: str, number: int, reason: Text) -> None:
    cash = work.state(CASH_TABLE, id)
    voided = spending.void(cash, number, reason)
    if (was := voided.spending).from_stack:
        seat, cause = cash.sitter(was.player).seat, message("cause.spending_back")
        hosting.add_chips(work, id, seat, was.amount_cents, cause, with_hand=bool(was.hand))
    work.append(CASH_TABLE, id, voided)


def count_tip_box(work: Work, command: c.CountTipBox) -> None:
    work.append(CASH_TABLE, command.table, spending.count_tip_box(in_this_shift(work, command.table), command))


@on(StackRecounted, TableCaughtUp, NoteUndone)
def book_chips_off_table(work: Work, id: str, event: StackRecounted | TableCaughtUp | NoteUndone) -> None:
    if event.off_table:
        work.append(CASH_TABLE, id, ChipsOffTable(event.off_table))
