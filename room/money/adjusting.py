"""The one way to correct what cannot be taken back, for every feature, and the settling of what it leaves owed."""

from room.kernel.rules.messages import Refusal, Text, message
from room.kernel.work import Work
from room.money.commands import record_payment
from room.money.rules import adjustments
from room.money.rules.adjustments import AdjustmentBooked, OwedSettled
from room.money.streams import ADJUSTMENTS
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
) -> None:
    """Books a difference today. `corrects` names what stays, as in "the prize for 2nd place in Friday's game".

    `owed_cents` is for money that really changed hands wrongly: above zero, the room now owes the player.
    `expected_cents` is for money that was only keyed wrongly, into a drawer or shift that has since been counted:
    how much more that count should have expected.
    """
    assert player or not owed_cents, "Money is owed to or by someone."
    if owed_cents or expected_cents:
        number = work.state(ADJUSTMENTS).booked + 1
        booked = AdjustmentBooked(number, work.now_ms, corrects, reason, player, tournament, owed_cents, expected_cents)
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
