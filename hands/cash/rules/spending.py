"""Chips that leave a stack for the dealer or the kitchen: tapped, or found short within the allowance."""

from hands.cash.rules.commands import CountTipBox, SpendChips
from hands.cash.rules.settings import HOUR_MS
from hands.cash.rules.sitters import CashTable, MoneyReceipt, Sitter, Spending
from hands.cash.rules.table_events import ChipsSpent, SpendingVoided, TipBoxCounted
from hands.rules.table.changes import paid
from hands.rules.table.state import Table
from room.kernel.rules.messages import Refusal, Text


def allowance_left(cash: CashTable, sitter: Sitter, now_ms: int) -> int:
    hours_begun = max(now_ms - sitter.since_ms, 0) // HOUR_MS + 1
    return max(hours_begun * cash.rules.hourly_allowance_cents - sitter.allowance_used_cents, 0)


def allowances(cash: CashTable, table: Table, now_ms: int) -> dict[int, int]:
    """By seat. Where hands are not tapped, only the whole table can be short: see `felt.books_of`."""
    if not (cash.tapped and cash.rules.hourly_allowance_cents):
        return {}
    return {seat: allowance_left(cash, cash.sitters[who.player], now_ms) for seat, who in table.seats.items()}


def short_within_allowance(cash: CashTable, sitter: Sitter, short_cents: int, now_ms: int) -> int:
    """All of it, or nothing."""
    return short_cents if cash.tapped and 0 < short_cents <= allowance_left(cash, sitter, now_ms) else 0


def off_table_by(cash: CashTable, receipt: MoneyReceipt | None, paid_cents: int) -> int:
    """What a cash-out leaves off the table, if it is for that amount."""
    if receipt is None or receipt.sitter is None:
        return 0
    return short_within_allowance(cash, receipt.sitter, receipt.stack_cents - paid_cents, receipt.at_ms)


def left_with_the_table(cash: CashTable, player: str, now_ms: int) -> int:
    return 0 if cash.tapped else allowance_left(cash, cash.sitters[player], now_ms)


def last_winner(table: Table) -> str | None:
    """Whoever won most in the hand that has just ended, and still has chips here."""
    result = paid(table.deal)
    winners = sorted(result.winners, key=lambda who: -who.net) if result else []
    here = {who.player for who in table.seats.values() if who.stack}
    return next((who.player for who in winners if who.player in here), None)


def spend(cash: CashTable, table: Table, command: SpendChips, now_ms: int) -> ChipsSpent:
    cash.sitter(command.player)
    is_tip = command.on == "tip"
    if not (cash.rules.expects_tips if is_tip else cash.rules.food_from_stacks):
        raise Refusal("not_recorded_here.tips" if is_tip else "not_recorded_here.food")
    if command.after_spendings != cash.spendings_made:
        raise Refusal("just_recorded.spending")
    if not command.amount_cents or command.amount_cents % cash.spread.chip_cents:
        raise Refusal("bad_amount.chips", chip_cents=cash.spread.chip_cents)
    result = paid(table.deal) if is_tip else None
    what = (command.on, command.player, command.amount_cents)
    return ChipsSpent(Spending(cash.spendings_made + 1, *what, now_ms, cash.tapped, result.number if result else None))


def void(cash: CashTable, number: int, reason: Text) -> SpendingVoided:
    spending = next((each for each in cash.spendings if each.number == number), None)
    if spending is None or (spending.from_stack and spending.player not in cash.sitters):
        raise Refusal("too_late.spending")
    return SpendingVoided(spending, reason)


def count_tip_box(cash: CashTable, command: CountTipBox) -> TipBoxCounted:
    if not cash.rules.expects_tips:
        raise Refusal("not_recorded_here.tips")
    if command.counted_cents == cash.tip_box_cents:
        raise Refusal("no_change.amount")
    return TipBoxCounted(command.counted_cents, 0 if cash.tapped else command.counted_cents - cash.books.tips_cents)
