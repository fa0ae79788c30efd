from room.kernel.features import on
from room.kernel.work import Work
from room.money.commands import record_payment
from tournaments.rules.events.desk import PrizePaid, PrizeTakenBack, SaleMade, SaleRefunded, SaleVoided
from tournaments.rules.sales import ITEM_NAMES


@on(SaleMade, SaleRefunded, SaleVoided)
def record_sale(work: Work, id: str, event: SaleMade | SaleRefunded | SaleVoided) -> None:
    sale = event.sale
    cents, purpose = sale.amount_cents, f"{ITEM_NAMES[sale.item]}, receipt {sale.receipt}"
    if isinstance(event, SaleRefunded):
        cents, purpose = -cents, f"refund of {purpose}"
    void_reason = event.reason if isinstance(event, SaleVoided) else None
    record_payment(work, cents, sale.method, purpose, player=event.player, tournament=id, void_reason=void_reason)


@on(PrizePaid, PrizeTakenBack)
def record_prize(work: Work, id: str, event: PrizePaid | PrizeTakenBack) -> None:
    payout = event.payout
    purpose = f"{'prize' if payout.prize_cents else 'bounties'}, slip {payout.slip}"
    void_reason = event.reason if isinstance(event, PrizeTakenBack) else None
    record_payment(
        work, -payout.amount_cents, payout.method, purpose, player=event.player, tournament=id, void_reason=void_reason
    )
