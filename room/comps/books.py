"""Comps in the month's journal. What is spent is due to whoever served it."""

from room.comps.balances import balances_at
from room.comps.rules.account import AccountEvent, CompSlipVoided
from room.comps.streams import COMP_ACCOUNT
from room.kernel.rules.messages import message
from room.kernel.work import Reader
from room.money.bookkeeping import Bookkeeping, Valuation, by_events
from room.money.rules.accounts import Postings, moved


def post_slip(event: AccountEvent, reader: Reader) -> Postings:
    spent_cents = max(-event.slip.cents, 0)
    return moved(-spent_cents if isinstance(event, CompSlipVoided) else spent_cents, "comps", "food")


def outstanding_cents(reader: Reader, at_ms: int) -> int:
    return sum(max(balance.balance_cents, 0) for balance in balances_at(reader, at_ms).values())


COMP_BOOKS = Bookkeeping(
    ledgers=[by_events(COMP_ACCOUNT, post_slip, message("source.comps_spent"))],
    valuations=[Valuation("comps", "comps_given", message("source.comps"), outstanding_cents)],
)
