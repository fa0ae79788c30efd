"""Keeping tables even: who should move where, which table should break, and which must wait."""

from collections import Counter

from hands.rules.table import seating as at_table
from room.kernel.rules.messages import Frozen
from tournaments.rules.deciding import LiveTournament
from tournaments.rules.entries import entry_is_open
from tournaments.rules.seating import breaking_order, capacity, fitting_seats, free_seats, open_seat_count, rivals
from tournaments.rules.state import Tournament


class Advice(Frozen):
    from_table: str
    to_table: str
    # The next big blind first. Where the button is not known, the floor says which of them that is.
    entries: tuple[int, ...]
    button_known: bool


def worst_seat(live: LiveTournament, number: int, table: str) -> int | None:
    """The free seat that the big blind reaches first, so never the small blind's (TDA 12)."""
    t = live.t
    seats = fitting_seats(t, number, table, free_seats(t, table), t.tables[table].seats)
    return at_table.worst_seat(live.felt(table), seats)


def _is_balancing(t: Tournament) -> bool:
    return t.phase == "running" and not t.is_qualifying and len(t.tables) > 1


def _is_settled(t: Tournament) -> bool:
    return _is_balancing(t) and all(order.kind == "move" for order in t.orders)


def final_table_is_due(live: LiveTournament) -> bool:
    t = live.t
    if t.flight or not _is_balancing(t) or t.remaining > t.setup.seats or t.hand_for_hand or entry_is_open(live):
        return False
    return t.remaining <= capacity(t, [*breaking_order(t)][-1])


def table_to_break(t: Tournament) -> str | None:
    """The next in the breaking order, once the other tables have room for its players."""
    if not _is_settled(t) or t.waiting or t.remaining > (len(t.tables) - 1) * t.setup.seats:
        return None
    table = next(breaking_order(t))
    return table if open_seat_count(t) >= capacity(t, table) else None


def is_halted(t: Tournament, table: str) -> bool:
    rules, size = t.rules, len(t.tables[table].seats)
    return (
        _is_balancing(t)
        and rules.halt_short > 0
        and t.fullest - size >= max(rules.halt_short, rules.balance_within + 1)
        and size < capacity(t, table)
        and t.tables[table].may_halt
        and (rules.halt_at_two_tables or len(t.tables) > 2)
    )


def advise(live: LiveTournament, limit: int | None = None) -> list[Advice]:
    """One move from each of the fullest tables to one of the shortest."""
    t = live.t
    if not _is_settled(t):
        return []
    sizes = Counter({id: len(table.seats) for id, table in t.tables.items()})
    for order in t.orders:
        assert order.table and order.entry
        sizes[order.table] += 1
        sizes[t.entries[order.entry].table or order.table] -= 1
    ranked = sorted(sizes, key=sizes.__getitem__)
    short = [table for table in reversed(ranked) if sizes[table] < capacity(t, table)]
    advice: list[Advice] = []
    for full in reversed(ranked):
        if not short or len(advice) == limit:
            break
        # A player alone at a table cannot play, however loosely the house balances.
        within = 1 if sizes[short[-1]] < 2 else t.rules.balance_within
        if sizes[full] - sizes[short[-1]] <= within:
            break
        if free_seats(t, short[-1]) and (movers := _movers(live, full, short[-1])):
            advice.append(Advice(full, short.pop(), movers, live.felt(full).tapped))
    return advice


def _movers(live: LiveTournament, table: str, to_table: str) -> tuple[int, ...]:
    t, there = live.t, set(live.t.tables[to_table].seats.values())
    moving = {order.entry for order in t.orders}
    seats = t.tables[table].seats
    has_access = any(seat in t.tables[to_table].accessible for seat in free_seats(t, to_table))
    first = at_table.next_big_blind(live.felt(table)) or 1
    return tuple(
        number
        for seat in sorted(seats, key=lambda seat: (seat - first) % t.setup.seats)
        if (entry := t.entries[number := seats[seat]]).status == "playing"
        and not entry.locked
        and (has_access or not entry.needs_access)
        and number not in moving
        and there.isdisjoint(rivals(t, number))
    )
