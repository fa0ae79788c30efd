"""Every buy-in and cash-out of a table or a shift, the latest first."""

from msgspec.structs import replace

from hands.cash.models import CashMovement
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.money.streams import DRAWER

PAGE = 10


class CashReceiptsParams(Strict):
    table: Id | None = None
    shift: Count | None = None
    offset: Count = 0


class CashReceiptRow(Frozen):
    table: str
    table_name: str
    receipt: int
    shift: int
    kind: str
    player: str
    name: str
    amount_cents: int
    at_ms: int
    voided: bool
    # Why it was voided or corrected.
    reason: str
    # Its shift waits for a blind count, so `amount_cents` is 0.
    hidden: bool = False


class CashReceipts(Frozen):
    receipts: list[CashReceiptRow]
    total: int
    page_size: int


def receipts(reader: Reader, params: CashReceiptsParams) -> CashReceipts:
    rows = CashMovement.objects.filter(receipt__gt=0)
    if params.table:
        reader.watch(CASH_TABLE, params.table)
        rows = rows.filter(table=params.table)
    else:
        reader.watch_all(CASH_TABLE)
    if params.shift is not None:
        rows = rows.filter(shift=params.shift)
    page = rows.order_by("-at_ms", "table", "-receipt").values_list(*CashReceiptRow.__struct_fields__[:-1])
    blind_shift = reader.peek(CASH_ROOM).shift if reader.peek(DRAWER).rules.blind else None
    found = (CashReceiptRow(*row) for row in page[params.offset : params.offset + PAGE])
    shown = [replace(row, amount_cents=0, hidden=True) if row.shift == blind_shift else row for row in found]
    return CashReceipts(shown, rows.count(), PAGE)
