"""What some events did to a table's hand, as its host needs to hear it."""

from typing import NamedTuple

from hands.rules.table.results import HandResult
from hands.rules.table.state import Deal, Table


class HandChange(NamedTuple):
    """In the order in which they happened."""

    reopened: HandResult | None
    started: bool
    # The number of a hand that came to nothing.
    cancelled: int | None
    settled: HandResult | None


def stands(deal: Deal | None) -> bool:
    return deal is not None and (deal.result is None or not deal.result.void)


def paid(deal: Deal | None) -> HandResult | None:
    return deal.result if deal and stands(deal) else None


def hand_change(before: Table, table: Table) -> HandChange | None:
    """None if no hand began or ended, and neither was taken back."""
    was, now = before.deal, table.deal
    if table.hands_begun > before.hands_begun:
        was = None
    elif table.hands_begun < before.hands_begun:
        now = None
    elif was is None or now is None or was.ended_at == now.ended_at:
        return None
    cancelled = was.number if was and stands(was) and not stands(now) else None
    return HandChange(paid(was), stands(now) and not stands(was), cancelled, paid(now))
