"""What comps add up to at one instant. Those that expire first are spent first."""

from collections.abc import Iterable
from typing import NamedTuple

from room.kernel.rules.messages import MAX_TIME_MS, Frozen


class Earning(NamedTuple):
    at_ms: int
    cents: int
    expires_ms: int | None


class Spending(NamedTuple):
    at_ms: int
    cents: int


class CompBalance(Frozen):
    """Earned = spent + expired + balance. It is below zero if time was taken back after its comps were spent."""

    earned_cents: int = 0
    spent_cents: int = 0
    expired_cents: int = 0
    balance_cents: int = 0
    # The next part of the balance to expire, and when.
    expiring_cents: int = 0
    expires_ms: int | None = None


def balance_at(earnings: Iterable[Earning], spendings: Iterable[Spending], at_ms: int) -> CompBalance:
    steps = [(one.at_ms, False, one.cents, one.expires_ms or MAX_TIME_MS) for one in earnings]
    steps += [(one.at_ms, True, one.cents, 0) for one in spendings]
    # By when it expires.
    left: dict[int, int] = {}
    earned = spent = expired = uncovered = 0
    for step_ms, is_spending, cents, expires_ms in [*sorted(s for s in steps if s[0] <= at_ms), (at_ms, True, 0, 0)]:
        expired += sum(left.pop(due_ms) for due_ms in list(left) if due_ms <= step_ms)
        if is_spending:
            spent, uncovered = spent + cents, uncovered + cents
        elif cents:
            earned, left[expires_ms] = earned + cents, left.get(expires_ms, 0) + cents
        while uncovered and left:
            first = min(left)
            taken = min(uncovered, left[first])
            uncovered, left[first] = uncovered - taken, left[first] - taken
            if not left[first]:
                del left[first]
    next_ms = min(left, default=MAX_TIME_MS)
    expiring = (left[next_ms], next_ms) if next_ms < MAX_TIME_MS else (0, None)
    return CompBalance(earned, spent, expired, earned - spent - expired, *expiring)
