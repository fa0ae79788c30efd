"""Months that were closed, each with its journal as it stood then, and what is paid on from the room's accounts."""

from datetime import date, timedelta
from typing import Annotated, Literal, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Count, Event, Frozen, Note, Reason, Refusal, Text, message
from room.kernel.rules.words import Words
from room.money.rules.accounts import KINDS, Account, added
from room.money.rules.cashier import SomeCents
from room.money.rules.counting import Signer
from room.money.rules.drawer import PaymentMethod

PAYMENTS_KEPT = 50

Month = Annotated[str, Meta(pattern=r"^20[0-9]{2}-(0[1-9]|1[0-2])$")]
AccountCode = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"^[^\x00-\x20][^\x00-\x1f]*$")]
# What the room holds for someone else, and no game pays.
HeldFor = Literal["staff", "tax", "food"]


class JournalEntry(Frozen):
    # The last gaming day of the month on which its source moved.
    day: date
    source: Text
    postings: dict[Account, int]


class CloseMonth(Command, tag="month.close"):
    month: Month
    note: Note = ""
    countersignature: Annotated[str, Meta(max_length=300)] | None = None


class SetAccountCodes(Command, tag="month.set_account_codes"):
    codes: dict[Account, AccountCode]


class PayOn(Command, tag="month.pay_on"):
    """Tips to the staff, tax to the tax office, or what players spent with chips or comps to the kitchen."""

    held_for: HeldFor
    amount_cents: SomeCents
    method: PaymentMethod = "transfer"
    note: Note = ""


class VoidPayingOn(Command, tag="month.void_paying_on"):
    number: Count
    reason: Reason


class MonthClosed(Event, tag="month.closed"):
    month: str
    at_ms: int
    # Where the next month begins, whatever becomes of the room's time zone.
    until_ms: int
    # The liabilities that it opened with.
    brought: dict[Account, int]
    entries: tuple[JournalEntry, ...]
    signers: tuple[Signer, ...]
    note: str


class AccountCodesSet(Event, tag="month.account_codes_set"):
    codes: dict[Account, str]


class PaidOn(Event, tag="month.paid_on"):
    number: int
    at_ms: int
    held_for: HeldFor
    amount_cents: int
    method: PaymentMethod
    note: str


class PayingOnVoided(Event, tag="month.paying_on_voided"):
    is_correction = True

    payment: PaidOn
    reason: str


class Months(Frozen):
    # Oldest first.
    closed: tuple[str, ...] = ()
    closed_until_ms: int = 0
    carried: dict[Account, int] = {}
    codes: dict[Account, str] = {}
    payments_made: int = 0
    # The latest that stand.
    payments: tuple[PaidOn, ...] = ()


MonthEvent = MonthClosed | AccountCodesSet | PaidOn | PayingOnVoided
EVENTS = get_args(MonthEvent)


def month_at(at_ms: int, words: Words) -> str:
    return f"{words.gaming_day(at_ms):%Y-%m}"


def month_after(month: str) -> str:
    return f"{date.fromisoformat(f'{month}-28') + timedelta(days=4):%Y-%m}"


def begins_ms(month: str, words: Words) -> int:
    return words.day_begins_ms(date.fromisoformat(f"{month}-01"))


def liabilities(postings: dict[Account, int]) -> dict[Account, int]:
    return {account: cents for account, cents in postings.items() if KINDS[account] == "liability"}


def carried_forward(brought: dict[Account, int], entries: tuple[JournalEntry, ...]) -> dict[Account, int]:
    return liabilities(added([brought, *(entry.postings for entry in entries)]))


def require_closable(months: Months, month: str, now_ms: int, words: Words) -> None:
    if months.closed and month <= months.closed[-1]:
        raise Refusal("month_closed", last=months.closed[-1])
    if months.closed and month != month_after(months.closed[-1]):
        raise Refusal("not_next.month", month=month_after(months.closed[-1]))
    if month >= month_at(now_ms, words):
        raise Refusal("month_not_over", month=month)


def void_payment(months: Months, command: VoidPayingOn) -> PayingOnVoided:
    payment = next((each for each in months.payments if each.number == command.number), None)
    if payment is None:
        raise Refusal("not_found.paying_on", most=PAYMENTS_KEPT)
    return PayingOnVoided(payment, command.reason)


def evolve(months: Months, event: MonthEvent) -> Months:
    match event:
        case MonthClosed():
            carried = carried_forward(event.brought, event.entries)
            return replace(
                months, closed=(*months.closed, event.month), closed_until_ms=event.until_ms, carried=carried
            )
        case AccountCodesSet():
            return replace(months, codes=event.codes)
        case PaidOn():
            return replace(months, payments_made=event.number, payments=(*months.payments, event)[-PAYMENTS_KEPT:])
        case PayingOnVoided():
            return replace(months, payments=tuple(each for each in months.payments if each != event.payment))
    assert_never(event)


def describe(months: Months, event: MonthEvent, words: Words) -> str:
    match event:
        case MonthClosed():
            names = [signer.name for signer in event.signers]
            return words.say(message("month.closed", month=event.month, signers=names))
        case AccountCodesSet():
            return words.say(message("month.codes_set", count=len(event.codes)))
        case PaidOn():
            held, method = message(f"held_for.{event.held_for}"), message(f"method.{event.method}")
            return words.say(message("month.paid_on", cents=event.amount_cents, held=held, method=method))
        case PayingOnVoided(payment=paid):
            held = message(f"held_for.{paid.held_for}")
            return words.say(message("month.unpaid", cents=paid.amount_cents, held=held, reason=event.reason))
    assert_never(event)
