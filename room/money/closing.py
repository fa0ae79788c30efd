"""Closing a month, and paying on what the room holds for others."""

from room.audit.commands import seal_soon
from room.kernel.log.store import consistent_read
from room.kernel.rules.messages import Refusal, message
from room.kernel.work import Reader, Work, wall_clock_ms
from room.money.commands import record_payment, second_signer
from room.money.journal import MonthsBooks, books_of
from room.money.rules import months
from room.money.rules.counting import signer
from room.money.streams import MONTHS


def add_up(command: months.CloseMonth) -> MonthsBooks:
    with consistent_read():
        return books_of(Reader(wall_clock_ms()), command.month)


def close_month(work: Work, command: months.CloseMonth, books: MonthsBooks) -> None:
    words = work.words()
    months.require_closable(work.state(MONTHS), command.month, work.now_ms, words)
    signers = [signer(work.actor)]
    if command.countersignature:
        signers.append(second_signer(work, command.countersignature))
    until_ms = months.begins_ms(months.month_after(command.month), words)
    closed = months.MonthClosed(
        command.month, work.now_ms, until_ms, books.brought, books.entries, tuple(signers), command.note.strip()
    )
    work.append(MONTHS, "", closed)
    seal_soon(work, message("seal.month", month=command.month))


def set_account_codes(work: Work, command: months.SetAccountCodes) -> None:
    if command.codes == work.state(MONTHS).codes:
        raise Refusal("no_change.account_codes")
    work.append(MONTHS, "", months.AccountCodesSet(command.codes))


def pay_on(work: Work, command: months.PayOn) -> None:
    number, note = work.state(MONTHS).payments_made + 1, command.note.strip()
    paid = months.PaidOn(number, work.now_ms, command.held_for, command.amount_cents, command.method, note)
    work.append(MONTHS, "", paid)
    _through_the_drawer(work, paid)


def void_paying_on(work: Work, command: months.VoidPayingOn) -> None:
    voided = months.void_payment(work.state(MONTHS), command)
    work.append(MONTHS, "", voided)
    _through_the_drawer(work, voided.payment, command.reason)


def _through_the_drawer(work: Work, paid: months.PaidOn, void_reason: str | None = None) -> None:
    if paid.method == "cash":
        record_payment(work, -paid.amount_cents, "cash", message(f"held_for.{paid.held_for}"), void_reason=void_reason)
