"""Drawing seats: evenly and at random, around locked seats, broken chairs, access needs and players kept apart."""

import heapq
from collections.abc import Collection, Iterable, Iterator, Sequence

from room.kernel.rules.messages import Refusal
from tournaments.rules.commands import MAX_TABLES
from tournaments.rules.deciding import Decision, LiveTournament, TournamentWithLuck, require_out_of_hand, stack_of
from tournaments.rules.events import TournamentEvent
from tournaments.rules.events.seats import (
    EntriesSeated,
    EntriesUnseated,
    SeatingCause,
    TournamentTableAdded,
    TournamentTableBroken,
)
from tournaments.rules.state import Seating, Tournament


def capacity(t: Tournament, table: str) -> int:
    return t.setup.seats - len(t.tables[table].unusable)


def open_seat_count(t: Tournament) -> int:
    return sum(t.setup.seats - len(table.unusable) - len(table.seats) for table in t.tables.values())


def reserved(t: Tournament, table: str) -> dict[int, int]:
    """Seats that wait for a player who is finishing a hand elsewhere."""
    return {order.seat: order.entry for order in t.orders if order.table == table and order.seat and order.entry}


def free_seats(t: Tournament, table: str) -> list[int]:
    gone = {*t.tables[table].seats, *t.tables[table].unusable, *reserved(t, table)}
    return [seat for seat in range(1, t.setup.seats + 1) if seat not in gone]


def standing_tables(t: Tournament) -> list[str]:
    breaking = {order.table for order in t.orders if order.kind == "break"}
    return [table for table in t.tables if table not in breaking]


def rivals(t: Tournament, number: int) -> set[int]:
    """The entries that this one is kept apart from."""
    player = t.entries[number].player
    others = (second if first == player else first for first, second in t.apart if player in (first, second))
    return {t.entry_of[other] for other in others if other in t.entry_of}


def hands_until_big_blind(live: LiveTournament, table: str, seat: int) -> int:
    """As if every seat were taken. 0 is the worst seat; the latest big blind's own is the best."""
    last = live.felt(table).button.last
    return (seat - (last.big_blind if last else 0) - 1) % live.t.setup.seats


def fitting_seats(t: Tournament, number: int, table: str, free: Sequence[int], taken: dict[int, int]) -> list[int]:
    """Each wish gives way only when no seat meets it."""
    needs_access, avoided, count = t.entries[number].needs_access, rivals(t, number), t.setup.seats
    seats = [seat for seat in free if (seat in t.tables[table].accessible) == needs_access] or list(free)
    if avoided:
        beside = {(seat + step - 1) % count + 1 for seat in taken if taken[seat] in avoided for step in (-1, 1)}
        seats = [seat for seat in seats if seat not in beside] or seats
    return seats


def seating_for(live: LiveTournament, number: int, table: str, seat: int) -> Seating:
    entry = live.t.entries[number]
    return Seating(number, table, seat, stack_of(live, entry), entry.table, entry.seat)


class _Chart:
    """The seats taken at some tables, as a draw fills them. Each player goes to an emptiest table."""

    def __init__(self, live: TournamentWithLuck, tables: Iterable[str], movers: Collection[int]) -> None:
        self.t, self.random = live.t, live.random
        self.taken = {table: self.t.tables[table].seats for table in tables}
        for table in {self.t.entries[number].table for number in movers} & self.taken.keys():
            assert table is not None
            self.taken[table] = {seat: entry for seat, entry in self.taken[table].items() if entry not in movers}
        for table in {order.table for order in self.t.orders if order.seat} & self.taken.keys():
            assert table is not None
            self.taken[table] = self.taken[table] | reserved(self.t, table)
        self.heap = [(len(taken), self.random.random(), table) for table, taken in self.taken.items()]
        heapq.heapify(self.heap)

    def free(self, table: str) -> list[int]:
        gone = {*self.taken[table], *self.t.tables[table].unusable}
        return [seat for seat in range(1, self.t.setup.seats + 1) if seat not in gone]

    def table_for(self, number: int) -> str | None:
        avoided, needs_access = rivals(self.t, number), self.t.entries[number].needs_access
        passed: list[tuple[int, float, str]] = []
        while self.heap:
            item = heapq.heappop(self.heap)
            if free := self.free(table := item[2]):
                passed.append(item)
                has_access = not needs_access or any(seat in self.t.tables[table].accessible for seat in free)
                if has_access and avoided.isdisjoint(self.taken[table].values()):
                    passed.reverse()
                    break
        if not passed:
            return None
        size, _, table = passed[0]
        for item in [(size + 1, self.random.random(), table), *passed[1:]]:
            heapq.heappush(self.heap, item)
        return table


def draw(
    live: TournamentWithLuck, numbers: Iterable[int], tables: Iterable[str], *, by_position: bool = False
) -> list[Seating]:
    """Seats as many of these entries as there is room for."""
    t, players = live.t, list(numbers)
    chart = _Chart(live, tables, set(players))
    live.random.shuffle(players)
    players.sort(key=lambda number: (not t.entries[number].needs_access, not rivals(t, number)))
    seatings = []
    for number in players:
        if (table := chart.table_for(number)) is None:
            break
        entry = t.entries[number]
        seats = fitting_seats(t, number, table, chart.free(table), chart.taken[table])
        live.random.shuffle(seats)
        if by_position and entry.table and entry.seat:
            had = hands_until_big_blind(live, entry.table, entry.seat)
            seats = sorted(seats, key={s: abs(hands_until_big_blind(live, table, s) - had) for s in seats}.__getitem__)
        chart.taken[table] = chart.taken[table] | {seats[0]: number}
        seatings.append(seating_for(live, number, table, seats[0]))
    return seatings


def seat(
    live: TournamentWithLuck, cause: SeatingCause, numbers: Iterable[int], tables: Iterable[str] | None = None
) -> Decision:
    by_position = cause == "break" and live.t.rules.broken_table_seats == "position"
    seatings = draw(live, numbers, standing_tables(live.t) if tables is None else tables, by_position=by_position)
    if seatings:
        yield EntriesSeated(cause, tuple(seatings), live.now_ms)


def unseat(live: LiveTournament, numbers: Iterable[int]) -> Decision:
    seatings = []
    for number in numbers:
        entry = live.t.entries[number]
        if entry.table and entry.seat:
            occupant = live.felt(entry.table).seats[entry.seat]
            seatings.append(Seating(number, entry.table, entry.seat, occupant.stack, standing=occupant.standing))
    if seatings:
        yield EntriesUnseated(tuple(seatings))


def around(live: LiveTournament, number: int, change: TournamentEvent) -> Decision:
    """For a change of who holds an entry: the seat is given up before it, and taken again after."""
    entry = live.t.entries[number]
    require_out_of_hand(live, entry)
    yield from unseat(live, [number])
    yield change
    if entry.table and entry.seat:
        yield EntriesSeated("entry", (seating_for(live, number, entry.table, entry.seat),), live.now_ms)


def seated_at(t: Tournament, tables: Iterable[str]) -> list[int]:
    return [number for table in tables for number in t.tables[table].seats.values()]


def may_add_table(t: Tournament) -> bool:
    return len(t.tables) < (t.max_tables or MAX_TABLES)


def add_table(live: TournamentWithLuck, tapped: bool | None = None) -> Decision:
    """A broken table is used again before a new one opens. By default it is like the table that opened last."""
    t = live.t
    if len(t.tables) >= MAX_TABLES:
        raise Refusal("too_many.tables", most=MAX_TABLES)
    last = next(reversed(t.tables), None)
    chip_unit = t.tables[last].chip_unit if last else t.setup.smallest_chip
    again = next(reversed(t.broken), None)
    if tapped is None:
        tapped = live.felt(like).tapped if (like := last or again) else not t.advance or t.advance.tapped
    table, name = (again, t.broken[again].name) if again else live.new_table()
    yield TournamentTableAdded(table, name, chip_unit, tapped)


def breaking_order(t: Tournament) -> Iterator[str]:
    """The last table to open breaks first, and one with a locked seat last."""
    spared = []
    for id in reversed(t.tables):
        if any(t.entries[number].locked for number in t.tables[id].seats.values()):
            spared.append(id)
        else:
            yield id
    yield from spared


def fewest_tables(t: Tournament, players: int) -> list[str]:
    kept, room = [], 0
    for table in reversed([*breaking_order(t)]):
        if room < max(players, 1):
            kept.append(table)
            room += capacity(t, table)
    return kept


def tables_to_play(t: Tournament, players: int) -> list[str]:
    """Each table of a shootout's first round sends a winner on, so it keeps all that can have a game."""
    fewest = fewest_tables(t, players)
    if not t.is_qualifying:
        return fewest
    return [*reversed([*breaking_order(t)])][: max(len(fewest), players // 2)]


def break_others(t: Tournament, kept: Collection[str]) -> Decision:
    yield from (TournamentTableBroken(table) for table in t.tables if table not in kept)


def redraw(live: TournamentWithLuck, cause: SeatingCause, waiting: Sequence[int] = ()) -> Decision:
    """Everyone draws again at as few tables as will do. A locked seat is kept, if its table is."""
    t = live.t
    players = [*seated_at(t, t.tables), *waiting]
    kept = dict.fromkeys(tables_to_play(t, len(players)))
    yield from seat(live, cause, [n for n in players if not (t.entries[n].locked and t.entries[n].table in kept)], kept)
    yield from break_others(t, kept)


def even_out(live: TournamentWithLuck, *, keep_tables: bool) -> Decision:
    """At the start: moves as few players as leaves the tables within one of each other."""
    t = live.t
    kept = dict.fromkeys(t.tables if keep_tables else tables_to_play(t, t.remaining))
    shares = dict.fromkeys(sorted(kept, key=lambda table: -len(t.tables[table].seats)), 0)
    left = t.remaining
    for size in range(t.setup.seats):
        for table in shares:
            if left and size < capacity(t, table):
                shares[table], left = size + 1, left - 1
    movers = seated_at(t, [table for table in t.tables if table not in kept])
    for table, share in shares.items():
        free_to_go = [number for number in t.tables[table].seats.values() if not t.entries[number].locked]
        movers += live.random.sample(free_to_go, min(max(len(t.tables[table].seats) - share, 0), len(free_to_go)))
    room = sum(shares.values()) - (t.remaining - len(t.waiting))
    yield from seat(live, "draw", [*movers, *t.waiting[:room]], kept)
    yield from break_others(t, kept)
