"""A satellite's prizes: as many seats as the pool buys, and what is left for the next place."""

from tournaments.rules.prizes import prize_pool
from tournaments.rules.state import Tournament


def seats_in(pool_cents: int, seat_cents: int, entries: int) -> int:
    return min(pool_cents // seat_cents, entries)


def seat_table(pool_cents: int, seat_cents: int, entries: int) -> tuple[int, ...]:
    """If everyone has a seat, they share what is left."""
    seats = seats_in(pool_cents, seat_cents, entries)
    if seats == entries:
        return tuple(pool_cents // entries + (place < pool_cents % entries) for place in range(entries))
    rest = pool_cents - seats * seat_cents
    return (seat_cents,) * seats + (rest,) * bool(rest)


def seats(t: Tournament) -> int:
    """0 for a tournament that is no satellite."""
    satellite = t.setup.satellite
    return (
        seats_in(prize_pool(t.prize_rules, t.takings.revenue_cents), satellite.seat_cents, t.field) if satellite else 0
    )


def at_milestone(t: Tournament) -> list[int]:
    """Those who have left play with a seat."""
    return [number for number in t.milestones if t.entries[number].status == "out"]


def seats_left(t: Tournament) -> int:
    return max(seats(t) - len(at_milestone(t)), 0)
