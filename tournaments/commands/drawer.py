from room.kernel.features import on
from room.kernel.rules.messages import message
from room.kernel.work import Work
from room.money.commands import record_payment
from tournaments.rules.events.desk import PrizePaid, PrizeTakenBack, SaleMade, SaleRefunded, SaleVoided


@on(SaleMade, SaleRefunded, SaleVoided)
def record_sale(work: Work, id: str, event: SaleMade | SaleRefunded | SaleVoided) -> None:
    sale = event.sale
    cents = sale.amount_cents
    purpose = message("purpose.sale", item=message(f"item.{sale.item}"), receipt=sale.receipt)
    if isinstance(event, SaleRefunded):
        cents, purpose = -cents, message("purpose.refund", sale=purpose)
    void_reason = event.reason if isinstance(event, SaleVoided) else None
    record_payment(work, cents, sale.method, purpose, player=event.player, tournament=id, void_reason=void_reason)


@on(PrizePaid, PrizeTakenBack)
def record_prize(work: Work, id: str, event: PrizePaid | PrizeTakenBack) -> None:
    payout = event.payout
    purpose = message("purpose.prize" if payout.prize_cents else "purpose.bounties", slip=payout.slip)
    void_reason = event.reason if isinstance(event, PrizeTakenBack) else None
    record_payment(
        work, -payout.amount_cents, payout.method, purpose, player=event.player, tournament=id, void_reason=void_reason
    )
