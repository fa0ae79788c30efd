"""Moving players, breaking tables and redrawing. Nobody moves in a hand: the order waits for it to end."""

from room.kernel.rules.messages import Refusal
from tournaments.rules import clock, commands, seating
from tournaments.rules.balance import worst_seat
from tournaments.rules.deciding import (
    Breaches,
    Decision,
    LiveTournament,
    TournamentWithLuck,
    allowed,
    claims_held_pot,
    is_in_hand,
    live_entry,
    require,
    require_no_hands,
    table_in,
)
from tournaments.rules.entries import entry_is_open
from tournaments.rules.events import seats as events
from tournaments.rules.state import SeatingOrder, Tournament

MAX_PAIRS_APART = 200


def add_table(live: TournamentWithLuck, command: commands.AddTournamentTable) -> Decision:
    require(live.t, "registering", "running")
    yield from seating.add_table(live, command.tapped)


def arrange(live: LiveTournament, command: commands.ArrangeTournamentTable) -> Decision:
    t = live.t
    require(t, "registering", "running")
    table = table_in(t, command.table)
    unusable, accessible = tuple(sorted(set(command.unusable))), tuple(sorted(set(command.accessible)))
    _require_seat(t, max((1, *unusable, *accessible)))
    taken = table.seats | seating.reserved(t, command.table)
    if seat := next((seat for seat in unusable if seat in taken), None):
        raise Refusal("seat_taken.unusable", name=t.entries[taken[seat]].name, seat=seat)
    if len(unusable) > t.setup.seats - 2:
        raise Refusal("too_few_seats")
    if (unusable, accessible, command.may_halt) == (table.unusable, table.accessible, table.may_halt):
        raise Refusal("no_change.nothing")
    yield events.TournamentTableArranged(command.table, unusable, accessible, command.may_halt)


def keep_apart(live: LiveTournament, command: commands.KeepApart) -> Decision:
    t = live.t
    require(t, "registering", "running", "bagged")
    first, second = sorted(live_entry(t, number).player for number in (command.entry, command.other))
    if first == second:
        raise Refusal("listed_twice.pair")
    if ((first, second) in t.apart) == command.apart:
        raise Refusal("no_change.nothing")
    if command.apart and len(t.apart) >= MAX_PAIRS_APART:
        raise Refusal("too_many.pairs", most=MAX_PAIRS_APART)
    yield events.PlayersKeptApart((first, second), command.apart)


def _require_seat(t: Tournament, seat: int) -> None:
    if seat > t.setup.seats:
        raise Refusal("no_such_seat.tournament", seats=t.setup.seats)


def _shootout_breaches(t: Tournament) -> Breaches:
    if t.is_qualifying and t.phase == "running":
        yield Refusal("shootout.move")


def _move_breaches(t: Tournament, number: int, table: str) -> Breaches:
    entry = t.entries[number]
    if entry.locked:
        yield Refusal("seat_locked", name=entry.name)
    if table != entry.table:
        yield from _shootout_breaches(t)
        for rival in seating.rivals(t, number) & set(t.tables[table].seats.values()):
            yield Refusal("kept_apart.tournament", name=entry.name, other=t.entries[rival].name)


def move(live: TournamentWithLuck, command: commands.MoveEntry) -> Decision:
    t, number, to_table = live.t, command.entry, command.to_table
    require(t, "registering", "running")
    entry, table = live_entry(t, number), table_in(t, to_table)
    if not (entry.table and entry.seat):
        raise Refusal("not_seated.alternate", name=entry.name)
    if any(order.entry == number for order in t.orders):
        raise Refusal("already_moving.player", name=entry.name)
    if to_table not in seating.standing_tables(t):
        raise Refusal("table_breaking", table=table.name)
    if to_table == entry.table and command.seat in (None, entry.seat):
        raise Refusal("no_change.same_seat", name=entry.name)
    seat = command.seat or worst_seat(live, number, to_table)
    if seat is None:
        raise Refusal("table_full.tournament", table=table.name)
    _require_seat(t, seat)
    yield from allowed(_move_breaches(t, number, to_table), command.override)
    if command.swap and (other := table.seats.get(seat)):
        require_no_hands(live, {entry.table, to_table})
        yield from allowed(_move_breaches(t, other, entry.table), command.override)
        both = (
            seating.seating_for(live, number, to_table, seat),
            seating.seating_for(live, other, entry.table, entry.seat),
        )
        yield events.EntriesSeated("move", both, live.now_ms)
    elif seat not in seating.free_seats(t, to_table):
        raise Refusal("seat_taken.move", seat=seat, table=table.name)
    else:
        yield from _now_or_later(live, SeatingOrder("move", to_table, number, seat))


def break_table(live: TournamentWithLuck, command: commands.BreakTournamentTable) -> Decision:
    t = live.t
    require(t, "registering", "running")
    table = table_in(t, command.table)
    if any(order.kind != "move" for order in t.orders):
        raise Refusal("already_moving.break")
    if len(t.tables) == 1:
        raise Refusal("last_table", table=table.name)
    if short := _seats_short(t, command.table):
        raise Refusal("no_room.break", short=short, table=table.name)
    yield from allowed(_shootout_breaches(t), command.override)
    yield from _now_or_later(live, SeatingOrder("break", command.table))


def _seats_short(t: Tournament, table: str) -> int:
    return max(seating.capacity(t, table) - seating.open_seat_count(t), 0)


def redraw(live: TournamentWithLuck, command: commands.RedrawSeats) -> Decision:
    t = live.t
    require(t, "registering", "running")
    if any(order.kind == "redraw" for order in t.orders):
        raise Refusal("already_moving.redraw")
    if not t.remaining:
        raise Refusal("too_few.redraw")
    yield from allowed(_redraw_breaches(t), command.override)
    yield from _now_or_later(live, SeatingOrder("redraw"))


def _redraw_breaches(t: Tournament) -> Breaches:
    yield from _shootout_breaches(t)
    if t.final_table:
        yield Refusal("already_drawn")


def _now_or_later(live: TournamentWithLuck, order: SeatingOrder) -> Decision:
    if _must_wait(live, order):
        yield events.SeatingOrdered(order)
    else:
        yield from _carry_out(live, order)


def _must_wait(live: LiveTournament, order: SeatingOrder) -> bool:
    """For a hand to end, or for the floor to release a pot that it holds."""
    if order.entry:
        return is_in_hand(live, live.t.entries[order.entry]) or claims_held_pot(live, order.entry)
    felts = map(live.felt, [order.table] if order.table else live.t.tables)
    return any(felt.running or felt.held for felt in felts)


def _is_moot(t: Tournament, order: SeatingOrder) -> bool:
    if t.phase != "running" or (order.table and order.table not in t.tables):
        return True
    if order.entry:
        return t.entries[order.entry].table is None
    return order.table is not None and _seats_short(t, order.table) > 0


def follow_orders(live: TournamentWithLuck) -> Decision:
    for order in live.t.orders:
        if order not in live.t.orders:
            continue
        if _is_moot(live.t, order):
            yield events.SeatingOrderEnded(order, carried_out=False)
        elif not _must_wait(live, order):
            yield events.SeatingOrderEnded(order, carried_out=True)
            yield from _carry_out(live, order)


def _carry_out(live: TournamentWithLuck, order: SeatingOrder) -> Decision:
    if order.entry and order.table and order.seat:
        moved = seating.seating_for(live, order.entry, order.table, order.seat)
        yield events.EntriesSeated("move", (moved,), live.now_ms)
        return
    # A break or a redraw settles who sits where, so the moves that were waiting are dropped.
    yield from (events.SeatingOrderEnded(waiting, carried_out=False) for waiting in live.t.orders)
    t = live.t
    left = len(t.tables) - 1 if order.table else len(seating.fewest_tables(t, t.remaining - len(t.waiting)))
    is_final = left == 1 < len(t.tables) and t.phase == "running" and not t.is_qualifying and not entry_is_open(live)
    if order.table:
        others = [table for table in t.tables if table != order.table]
        yield from seating.seat(live, "break", seating.seated_at(t, [order.table]), others)
        yield events.TournamentTableBroken(order.table)
    else:
        yield from seating.redraw(live, "final_table" if is_final else "draw")


def reach_final_table(live: LiveTournament) -> Decision:
    """The one table left of a larger field. A field that always fitted at one table has none."""
    t = live.t
    if t.final_table and len(t.tables) > 1:
        yield events.FinalTableSet(False)
    if t.final_table or len(t.tables) > 1 or t.field <= t.setup.seats or t.phase != "running":
        return
    if t.is_qualifying or t.flight or t.waiting or entry_is_open(live):
        return
    yield events.FinalTableSet(True)
    now = clock.clock_at(live.t, live.now_ms)
    length_ms = clock.length_ms(live.t, now.row)
    if live.t.rules.final_table_minutes and clock.left_ms(now, live.now_ms) > length_ms:
        yield clock.set_clock(live, "final_table", now.row, length_ms, running=now.ends_at_ms is not None)
