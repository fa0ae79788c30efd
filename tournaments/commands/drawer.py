from room.kernel.features import on
from room.kernel.work import Work
from room.money.rules import cashier
from room.money.rules.drawer import DrawerOpened, PaymentMethod, PaymentRecorded, PaymentVoided
from room.money.streams import DRAWER
from tournaments.rules.events.desk import PrizePaid, PrizeTakenBack, SaleMade, SaleRefunded, SaleVoided
from tournaments.rules.sales import ITEM_NAMES


def record_payment(
    work: Work,
    cents: int,
    method: PaymentMethod,
    purpose: str,
    *,
    player: str | None = None,
    tournament: str | None = None,
    void_reason: str | None = None,
) -> None:
    """Money taken at the desk, or below zero paid out. With `void_reason`, takes back just such a payment.

    No payment goes uncounted: with no drawer open, one opens with no float.
    """
    if not cents:
        return
    drawers = work.state(DRAWER)
    number = cashier.drawer_for(drawers, work.actor.staff)
    if number is None:
        number = drawers.opened + 1
        work.append(DRAWER, "", DrawerOpened(number, None, work.now_ms, 0))
    if void_reason is None:
        work.append(DRAWER, "", PaymentRecorded(number, cents, method, purpose, player, tournament))
    else:
        work.append(DRAWER, "", PaymentVoided(number, cents, method, purpose, void_reason, player, tournament))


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


def open_drawer(work: Work, command: cashier.OpenDrawer) -> None:
    work.append(DRAWER, "", cashier.open_drawer(work.state(DRAWER), command, work.actor, work.now_ms))


def change_float(work: Work, command: cashier.ChangeFloat) -> None:
    work.append(DRAWER, "", cashier.change_float(work.state(DRAWER), command, work.actor))


def move_cash(work: Work, command: cashier.MoveCash) -> None:
    work.append(DRAWER, "", cashier.move_cash(work.state(DRAWER), command, work.actor))


def correct_method(work: Work, command: cashier.CorrectMethod) -> None:
    work.append(DRAWER, "", cashier.correct_method(work.state(DRAWER), command, work.actor, work.words()))


def close_drawer(work: Work, command: cashier.CloseDrawer) -> None:
    work.append(DRAWER, "", cashier.close_drawer(work.state(DRAWER), command, work.actor, work.now_ms))
