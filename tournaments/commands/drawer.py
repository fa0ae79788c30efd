"""What a tournament's money does to the desk's drawers, and to the list of money owed."""

from collections.abc import Iterable

from room.kernel.features import on
from room.kernel.rules.messages import Message, Text, message
from room.kernel.work import Work
from room.money.adjusting import adjust
from room.money.commands import record_payment
from room.money.rules.cashier import count_of
from room.money.rules.tenders import Tender
from room.money.streams import ADJUSTMENTS, DRAWER
from tournaments.rules.charity import Gift, GiftRecorded, GiftVoided
from tournaments.rules.events.corrections import EntrantCorrected, PayoutCorrected, PrizeAdjusted, SaleCorrected
from tournaments.rules.events.desk import PrizePaid, PrizeTakenBack, SaleMade, SaleRefunded, SaleVoided
from tournaments.rules.state import PrizePayout, Sale
from tournaments.streams import TOURNAMENT


def _line(paid: Sale | PrizePayout | Gift) -> tuple[int, Message]:
    """1 for money that came into the drawer and -1 for money that left it, and what it was for."""
    if isinstance(paid, Gift):
        return 1, message(f"gift.{paid.kind}", name=paid.name)
    if isinstance(paid, Sale):
        return 1, message("purpose.sale", item=message(f"item.{paid.item}"), receipt=paid.receipt)
    return -1, message("purpose.prize" if paid.prize_cents else "purpose.bounties", slip=paid.slip)


def _record(
    work: Work,
    id: str,
    player: str | None,
    paid: Sale | PrizePayout | Gift,
    parts: Iterable[Tender],
    void_reason: Text | None = None,
) -> None:
    sign, purpose = _line(paid)
    for part in parts:
        cents = sign * part.cents
        record_payment(work, cents, part.method, purpose, player=player, tournament=id, void_reason=void_reason)


def _rekey(
    work: Work, id: str, player: str | None, paid: Sale | PrizePayout | Gift, reason: str, *, void: bool
) -> None:
    """No cash moves for a slip of the keys. If its drawer has been counted since, that count stays."""
    drawers = work.state(DRAWER)
    is_uncounted = any(it.opened_at_ms <= paid.at_ms and not it.cash_room for it in drawers.open.values())
    in_drawer = [part for part in paid.tenders if part.method != "cash" or is_uncounted]
    _record(work, id, player, paid, in_drawer, reason if void else None)
    sign, purpose = _line(paid)
    cents = sign * sum(part.cents for part in paid.tenders if part not in in_drawer)
    corrects = message("purpose.in_tournament", what=purpose, tournament=work.state(TOURNAMENT, id).name)
    # A receipt does not say which drawer took it, so a count is named only if no other could have.
    then = [it for it in drawers.closed if it.totals.opened_at_ms <= paid.at_ms <= it.at_ms and not it.totals.cash_room]
    count = count_of(then[0].drawer) if len(then) == 1 else ""
    adjust(work, corrects, reason, player=player, tournament=id, expected_cents=-cents if void else cents, count=count)


@on(SaleMade, SaleRefunded, SaleVoided)
def record_sale(work: Work, id: str, event: SaleMade | SaleRefunded | SaleVoided) -> None:
    if isinstance(event, SaleRefunded):
        refund = message("purpose.refund", sale=_line(event.sale)[1])
        for part in event.sale.tenders:
            record_payment(work, -part.cents, part.method, refund, player=event.player, tournament=id)
    elif event.reason:
        _rekey(work, id, event.player, event.sale, event.reason, void=isinstance(event, SaleVoided))
    else:
        _record(work, id, event.player, event.sale, event.sale.tenders)


@on(PrizePaid, PrizeTakenBack)
def record_prize(work: Work, id: str, event: PrizePaid | PrizeTakenBack) -> None:
    void_reason = event.reason if isinstance(event, PrizeTakenBack) else None
    _record(work, id, event.player, event.payout, event.payout.tenders, void_reason)


@on(GiftRecorded, GiftVoided)
def record_gift(work: Work, id: str, event: GiftRecorded | GiftVoided) -> None:
    if isinstance(event, GiftVoided):
        _rekey(work, id, None, event.gift, event.reason, void=True)
    else:
        _record(work, id, None, event.gift, event.gift.tenders)


@on(SaleCorrected, PayoutCorrected)
def record_correction(work: Work, id: str, event: SaleCorrected | PayoutCorrected) -> None:
    _rekey(work, id, event.player, event.before, event.reason, void=True)
    _rekey(work, id, event.player, event.after, event.reason, void=False)


@on(PrizeAdjusted)
def book_difference(work: Work, id: str, event: PrizeAdjusted) -> None:
    slip, name = message("corrected.slip", slip=event.slip), work.state(TOURNAMENT, id).name
    corrects, cents = (
        message("purpose.in_tournament", what=slip, tournament=name),
        event.prize_cents + event.bounty_cents,
    )
    adjust(work, corrects, message("step.result_corrected"), player=event.player, tournament=id, owed_cents=cents)


@on(EntrantCorrected)
def move_what_is_owed(work: Work, id: str, event: EntrantCorrected) -> None:
    """As much of the entry's adjustments as has not been settled."""
    t = work.state(TOURNAMENT, id)
    adjusted = t.entries[event.entry].adjusted_cents
    debt = work.state(ADJUSTMENTS).owed.get(event.player_before) if adjusted else None
    if debt and debt.cents * adjusted > 0:
        cents = min(debt.cents, adjusted, key=abs)
        corrects = message(
            "purpose.in_tournament", what=message("corrected.entry", entry=event.entry), tournament=t.name
        )
        adjust(work, corrects, event.reason, player=event.player_before, tournament=id, owed_cents=-cents)
        adjust(work, corrects, event.reason, player=event.player, tournament=id, owed_cents=cents)
