"""A buy-in or a cash-out as it stands, however old, and what a correction makes of it."""

from hands.cash.rules.commands import CorrectCashReceipt
from hands.cash.rules.sitters import CashTable
from hands.cash.rules.table_events import CashReceiptCorrected
from room.kernel.rules.messages import Frozen, Message, Refusal, message


class Receipt(Frozen):
    table: str
    number: int
    shift: int
    kind: str
    player: str
    name: str
    amount_cents: int
    at_ms: int
    # The cashier's drawer that it went through, if it was not the shift's own.
    drawer: int | None

    @property
    def is_buy_in(self) -> bool:
        return self.kind == "buy_in"

    def taken(self, cents: int) -> int:
        """What that amount on this receipt brings into the drawer, and onto the table."""
        return cents if self.is_buy_in else -cents

    def named(self, cash: CashTable) -> Message:
        return message(f"receipt.{self.kind}", name=self.name, number=self.number, table=cash.name, shift=self.shift)


def corrected(
    cash: CashTable, receipt: Receipt, command: CorrectCashReceipt, name: str, *, voided: bool
) -> CashReceiptCorrected:
    """`name` is that of the player whose receipt it becomes."""
    moved_to = None if command.player == receipt.player else command.player
    if command.amount_cents == receipt.amount_cents and not (moved_to or voided):
        raise Refusal("no_change.amount")
    return CashReceiptCorrected(
        receipt.number,
        receipt.player,
        receipt.is_buy_in,
        receipt.amount_cents,
        command.amount_cents,
        command.reason,
        earlier_shift=None if receipt.shift == cash.shift else receipt.shift,
        moved_to=moved_to,
        moved_to_name=name if moved_to else "",
        voided=voided,
    )
