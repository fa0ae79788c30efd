"""The one way to correct what cannot be taken back, for every feature, and the settling of what it leaves owed."""

from itertools import chain

from room.kernel.rules.messages import Refusal, Text, message
from room.kernel.work import Reader, Work
from room.money.commands import record_payment
from room.money.rules import adjustments, cashier
from room.money.rules.adjustments import AdjustmentBooked, OwedSettled
from room.money.rules.drawer import DrawerClosed
from room.money.streams import ADJUSTMENTS, DRAWER
from room.players.streams import PLAYER


def adjust(
    work: Work,
    corrects: Text,
    reason: Text,
    *,
    player: str | None = None,
    tournament: str | None = None,
    owed_cents: int = 0,
    expected_cents: int = 0,
    counted_cents: int = 0,
    count: str = "",
) -> None:
    """Books a difference today. `corrects` names what stays, as in "the prize for 2nd place in Friday's game".

    `owed_cents` is for money that really changed hands wrongly: above zero, the room now owes the player.
    `expected_cents` is for money that was only keyed wrongly, into a drawer or shift that has since been counted:
    how much more that count should have expected. `counted_cents` is for a count that was itself typed wrongly, and
    `count` says which one either is about, so that its screen can show them.
    """
    assert player or not owed_cents, "Money is owed to or by someone."
    if owed_cents or expected_cents or counted_cents:
        number = work.state(ADJUSTMENTS).booked + 1
        amounts = (owed_cents, expected_cents, counted_cents)
        booked = AdjustmentBooked(number, work.now_ms, corrects, reason, player, tournament, *amounts, count)
        work.append(ADJUSTMENTS, "", booked)


def book(work: Work, command: adjustments.BookAdjustment) -> None:
    work.peek(PLAYER, command.player)
    if not command.owed_cents:
        raise Refusal("no_change.adjustment")
    adjust(work, command.corrects.strip(), command.reason, player=command.player, owed_cents=command.owed_cents)


def settle(work: Work, command: adjustments.SettleOwed) -> None:
    settled = adjustments.settle(work.state(ADJUSTMENTS), command, work.words())
    work.append(ADJUSTMENTS, "", settled)
    record_payment(work, -settled.cents, settled.method, message("purpose.owed"), player=settled.player)


def write_off(work: Work, command: adjustments.WriteOffOwed) -> None:
    work.append(ADJUSTMENTS, "", adjustments.write_off(work.state(ADJUSTMENTS), command, work.words()))


def take_back(work: Work, command: adjustments.TakeBackSettlement) -> None:
    line = next((record.event for record in work.records(ADJUSTMENTS, "", command.line, command.line)), None)
    work.append(ADJUSTMENTS, "", adjustments.take_back(work.state(ADJUSTMENTS), command, line))
    if isinstance(line, OwedSettled):
        purpose = message("purpose.owed")
        record_payment(work, -line.cents, line.method, purpose, player=line.player, void_reason=command.reason)


def recount(work: Work, corrects: Text, reason: str, count: str, signed_cents: int, counted_cents: int) -> None:
    """For a count that was signed at `signed_cents`, and is now known to have found `counted_cents`."""
    change = counted_cents - signed_cents - work.state(ADJUSTMENTS).since(count).counted_cents
    if not change:
        raise Refusal("no_change.count")
    adjust(work, corrects, reason, counted_cents=change, count=count)


def recount_drawer(work: Work, command: cashier.RecountDrawer) -> None:
    closed, count = closing_of(work, command.drawer), cashier.count_of(command.drawer)
    what = message("corrects.drawer_count", drawer=closed.drawer)
    recount(work, what, command.reason, count, closed.counted_cents, command.counted_cents)


def correct_method(work: Work, command: cashier.CorrectMethod) -> None:
    drawers, words = work.state(DRAWER), work.words()
    if command.drawer in drawers.open or not 0 < command.drawer <= drawers.opened:
        work.append(DRAWER, "", cashier.correct_method(drawers, command, work.actor, words))
        return
    event = cashier.correct_closed_method(closing_of(work, command.drawer).totals, command, work.actor, words)
    before, after = message(f"method.{event.before}"), message(f"method.{event.after}")
    what = message("corrects.method", drawer=event.drawer, cents=command.amount_cents, before=before, after=after)
    cash_cents = event.amount_cents * ((event.after == "cash") - (event.before == "cash"))
    number, count = work.state(ADJUSTMENTS).booked + 1, cashier.count_of(event.drawer)
    booked = AdjustmentBooked(number, work.now_ms, what, event.reason, expected_cents=cash_cents, count=count)
    work.append(ADJUSTMENTS, "", booked)


def closing_of(reader: Reader, drawer: int) -> DrawerClosed:
    recent, logged = reader.state(DRAWER).closed, (record.event for record in reader.records(DRAWER, ""))
    for event in chain(recent, logged):
        if isinstance(event, DrawerClosed) and event.drawer == drawer:
            return event
    raise Refusal("not_found.drawer_count", drawer=drawer)
