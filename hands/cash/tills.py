"""Where the cash room's money is counted: a cashier's drawer, if one is open, and always the shift."""

from hands.cash.rules.shifts import count_of
from hands.cash.streams import CASH_ROOM
from room.kernel.rules.messages import Text
from room.kernel.work import Work
from room.money.adjusting import adjust
from room.money.rules import cashier
from room.money.rules.drawer import PaymentMethod, PaymentRecorded, PaymentVoided
from room.money.streams import ADJUSTMENTS, DRAWER


def take(work: Work, cents: int, purpose: Text, player: str, method: PaymentMethod = "cash") -> int | None:
    """Below zero, pays out. Returns the cashier's drawer that it went through."""
    number = cashier.drawer_for(work.peek(DRAWER), work.actor.staff, cash_room=True)
    if number is not None and cents:
        work.append(DRAWER, "", PaymentRecorded(number, cents, method, purpose, player))
    return number


def rekey(
    work: Work, shift: int, drawer: int | None, was: tuple[str, int], now: tuple[str, int], what: Text, reason: str
) -> None:
    """A payment, as a player and the cents taken, was keyed wrongly. A count that is over gets an adjustment."""
    change = now[1] - was[1]
    if shift != work.state(CASH_ROOM).shift:
        adjust(work, what, reason, player=now[0], expected_cents=change, count=count_of(shift))
    if drawer is None:
        return
    if drawer not in work.state(DRAWER).open:
        adjust(work, what, reason, player=now[0], expected_cents=change, count=cashier.count_of(drawer))
        return
    if was[1]:
        work.append(DRAWER, "", PaymentVoided(drawer, was[1], "cash", what, reason, was[0]))
    if now[1]:
        work.append(DRAWER, "", PaymentRecorded(drawer, now[1], "cash", what, now[0]))


def drawers_variance(work: Work) -> int:
    """What the open shift's cashiers were over or short, with whatever has been put right since."""
    since_ms, adjustments, cents = work.state(CASH_ROOM).opened_ms or work.now_ms, work.state(ADJUSTMENTS), 0
    for closed in work.state(DRAWER).closed:
        if closed.totals.cash_room and closed.at_ms >= since_ms:
            later = adjustments.since(cashier.count_of(closed.drawer))
            cents += closed.variance_cents + later.counted_cents - later.expected_cents
    return cents
