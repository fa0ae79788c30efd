"""The prize pool, and the prizes that it pays. They always sum to it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Cents, Refusal, Strict

MAX_ENTRIES = 100_000
MAX_PLACES_LISTED = 2_000

Percent = Annotated[float, Meta(ge=0, le=100)]

_FEW_PLACES = ((100,), (65, 35), (50, 30, 20), (45, 27, 17, 11), (40, 25, 16, 11, 8))
_EVEN_PART = Fraction(1, 5)
_WHOLE = 10**12


class PayoutColumn(Strict):
    up_to_entries: Annotated[int, Meta(ge=1, le=MAX_ENTRIES, title="Up to this many players")]
    percents: Annotated[
        tuple[Percent, ...], Meta(min_length=1, max_length=MAX_PLACES_LISTED, title="Percent for each place")
    ]


class PrizeRules(Strict):
    pool_percent: Annotated[
        Percent, Meta(title="Prize pool", description="The percent of revenue that goes to the prize pool.")
    ] = 100
    guarantee_cents: Annotated[
        Cents, Meta(title="Guarantee", description="The house makes the prize pool up to this.")
    ] = 0
    table: Annotated[
        tuple[PayoutColumn, ...],
        Meta(
            max_length=100,
            title="Payout table",
            description="A column for each size of field; the last also serves larger ones. Empty: the standard table.",
        ),
    ] = ()
    paid_percent: Annotated[
        int, Meta(ge=1, le=50, title="Players paid", description="The percent of the field the standard table pays.")
    ] = 15
    unit_cents: Annotated[
        int, Meta(ge=1, le=100_000, title="Round prizes to", description="Prizes are multiples of this amount.")
    ] = 1
    staff_percent: Annotated[
        Percent, Meta(title="For the staff", description="The percent of the prize pool that goes to the staff.")
    ] = 0


def check_prize_rules(rules: PrizeRules) -> None:
    smaller = 0
    for column in rules.table:
        entries = column.up_to_entries
        if column.up_to_entries <= smaller:
            raise Refusal("bad_payouts.order", entries=entries, smaller=smaller)
        smaller = column.up_to_entries
        total = sum(map(_exact, column.percents))
        if total != 100:
            raise Refusal("bad_payouts.total", entries=entries, total=float(total))
        for place, percent in enumerate(column.percents[1:], start=2):
            if not 0 < percent <= column.percents[place - 2]:
                raise Refusal("bad_payouts.place", entries=entries, place=place)


def staff_share(rules: PrizeRules, revenue_cents: int) -> int:
    return int(revenue_cents * _exact(rules.pool_percent) * _exact(rules.staff_percent) / 100**2)


def prize_pool(rules: PrizeRules, revenue_cents: int) -> int:
    """What the players share, once the staff have had theirs."""
    pool = int(revenue_cents * _exact(rules.pool_percent) / 100)
    return max(pool - staff_share(rules, revenue_cents), rules.guarantee_cents)


def prize_table(rules: PrizeRules, entries: int, pool_cents: int, most_places: int | None = None) -> tuple[int, ...]:
    """From first place down. Each is rounded down, and what is left goes a unit at a time from the top."""
    if not entries or not pool_cents:
        return ()
    weights = _weights(rules, entries)[:most_places]
    total, unit = sum(weights), rules.unit_cents
    prizes = _topped_up([pool_cents * weight // (total * unit) * unit for weight in weights], pool_cents, unit)
    return tuple(prize for prize in prizes if prize)


def tied_prizes(prizes: Sequence[int], place: int, tied: int, unit_cents: int = 1) -> tuple[int, ...]:
    """Players tied for `place` pool the prizes that they span. Whoever is listed first gets a spare unit."""
    pooled = sum(prizes[place - 1 : place - 1 + tied])
    return _topped_up([pooled // (tied * unit_cents) * unit_cents] * tied, pooled, unit_cents)


def _topped_up(amounts: list[int], total: int, unit: int) -> tuple[int, ...]:
    spare_units, small_change = divmod(total - sum(amounts), unit)
    for index in range(spare_units):
        amounts[index] += unit
    amounts[0] += small_change
    return tuple(amounts)


def _exact(percent: float) -> Fraction:
    """As it was typed: 33.3, not the nearest binary fraction."""
    return Fraction(str(percent))


def _weights(rules: PrizeRules, entries: int) -> Sequence[int]:
    if not rules.table:
        return _standard_weights(ceil(Fraction(entries * rules.paid_percent, 100)))
    column = next((column for column in rules.table if entries <= column.up_to_entries), rules.table[-1])
    # Places that nobody can finish in are shared out among the rest.
    return [int(_exact(percent) * _WHOLE) for percent in column.percents[:entries]]


@lru_cache(maxsize=16)
def _standard_weights(paid: int) -> tuple[int, ...]:
    """A fifth of the pool is shared evenly, and the rest falls off as one over the place."""
    if paid <= len(_FEW_PLACES):
        return _FEW_PLACES[paid - 1]
    falling = [_WHOLE // place for place in range(1, paid + 1)]
    even = int(sum(falling) * _EVEN_PART / (1 - _EVEN_PART) / paid)
    weights: list[int] = []
    while (done := len(weights)) < paid:
        # Below the final table, places are paid alike in steps: threes, then a table or more at a time.
        step = falling[done : done + (1 if done < 9 else 3 if done < 18 else 9 * (done // 54 + 1))]
        weights += [even + sum(step) // len(step)] * len(step)
    return tuple(weights)
