"""The accounts of the month's journal. A debit is above zero and a credit below, so an entry sums to nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from room.money.rules.drawer import PaymentMethod

Asset = Literal["cash", "card", "cheque", "transfer", "cage"]
Liability = Literal["prizes", "jackpots", "comps", "tickets", "owed", "held", "chips", "staff", "tax", "food"]
Revenue = Literal[
    "tournaments",
    "fees",
    "hospitality",
    "rake",
    "donations",
    "sponsorships",
    "auctions",
    "raffles",
    "lapsed_tickets",
    "paid_in",
]
Cost = Literal[
    "guarantees",
    "covered_seats",
    "voucher",
    "comps_given",
    "jackpot_funding",
    "paid_out",
    "over_short",
    "corrections",
    # Money passes through it from one stream's entry to another's, so anything left there is unexplained.
    "clearing",
]
Account = Literal[Asset, Liability, Revenue, Cost]
AccountKind = Literal["asset", "liability", "revenue", "cost"]

_BY_KIND: dict[AccountKind, tuple[Account, ...]] = {
    "asset": get_args(Asset),
    "liability": get_args(Liability),
    "revenue": get_args(Revenue),
    "cost": get_args(Cost),
}
KINDS = {account: kind for kind, accounts in _BY_KIND.items() for account in accounts}

Postings = Mapping[Account, int]


def moved(cents: int, debit: Account, credit: Account) -> Postings:
    return added([{debit: cents}, {credit: -cents}])


def added(entries: Iterable[Postings]) -> dict[Account, int]:
    """In the order of the accounts, without those that come to nothing."""
    total: Counter[Account] = Counter()
    for entry in entries:
        total.update(entry)
    return {account: total[account] for account in KINDS if total[account]}


def reversal(entry: Postings) -> Postings:
    return {account: -cents for account, cents in entry.items()}


def account_of(method: PaymentMethod) -> Account:
    return method
