"""Every buy-in and cash-out of a table or a shift, the latest first."""

from hands.cash.models import CashMovement
from hands.cash.streams import CASH_TABLE
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader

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
    page = rows.order_by("-at_ms", "table", "-receipt").values_list(*CashReceiptRow.__struct_fields__)
    return CashReceipts(
        [CashReceiptRow(*row) for row in page[params.offset : params.offset + PAGE]], rows.count(), PAGE
    )
