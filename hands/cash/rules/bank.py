"""A table's bank, in a room that has no drawer of its own: fills from the cage, credits to it, and counts."""

from hands.cash.rules.commands import CountBank, MoveBank, VoidBankSlip
from hands.cash.rules.sitters import BankSlip, CashTable
from hands.cash.rules.table_events import BankCounted, BankMoved, BankSlipVoided
from room.kernel.rules.messages import Refusal
from room.money.rules.counting import Till


def _require_bank(cash: CashTable) -> None:
    if cash.rules.uses_drawer:
        raise Refusal("not_recorded_here.bank", table=cash.name)


def awaits_count(cash: CashTable) -> bool:
    return bool(cash.bank.cents) and cash.bank.counted_ms is None


def move(cash: CashTable, command: MoveBank, now_ms: int) -> BankMoved:
    _require_bank(cash)
    if command.after_slips != cash.bank.slips_given:
        raise Refusal("just_recorded.slip", table=cash.name)
    if not command.amount_cents:
        raise Refusal("bad_amount.chips", chip_cents=cash.spread.chip_cents)
    if command.kind == "credit" and command.amount_cents > cash.bank.cents:
        raise Refusal("count_differs.bank", table=cash.name)
    cents = command.amount_cents if command.kind == "fill" else -command.amount_cents
    return BankMoved(BankSlip(cash.bank.slips_given + 1, cents, now_ms))


def void_slip(cash: CashTable, command: VoidBankSlip) -> BankSlipVoided:
    slip = next((slip for slip in cash.bank.slips if slip.number == command.slip), None)
    if slip is None:
        raise Refusal("too_late.slip", slip=command.slip)
    return BankSlipVoided(slip, command.reason)


def count(cash: CashTable, command: CountBank, now_ms: int, *, blind: bool) -> BankCounted:
    _require_bank(cash)
    shown_cents, note = None if blind else command.expected_cents, command.note.strip()
    variance_cents = Till(cash.bank.cents, 0, 0).variance_cents(command.counted_cents, shown_cents)
    return BankCounted(command.counted_cents, variance_cents, now_ms, note)
