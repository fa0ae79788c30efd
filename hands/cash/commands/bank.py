"""A table's bank."""

from hands.cash import chairs
from hands.cash.commands.money import in_this_shift
from hands.cash.rules import bank
from hands.cash.rules import commands as c
from hands.cash.streams import CASH_TABLE
from room.kernel.work import Work
from room.money.commands import rules_of_a_count


def move_bank(work: Work, command: c.MoveBank) -> None:
    work.append(CASH_TABLE, command.table, bank.move(chairs.open_cash_table(work, command.table), command, work.now_ms))


def void_slip(work: Work, command: c.VoidBankSlip) -> None:
    work.append(CASH_TABLE, command.table, bank.void_slip(in_this_shift(work, command.table), command))


def count_bank(work: Work, command: c.CountBank) -> None:
    cash, blind = in_this_shift(work, command.table), rules_of_a_count(work).blind
    work.append(CASH_TABLE, cash.id, bank.count(cash, command, work.now_ms, blind=blind))
