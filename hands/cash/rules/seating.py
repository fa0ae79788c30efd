"""Which table and which seat (JACK Seating 2 to 10, General 9 and 13)."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from hands.cash.rules.blinds import places_from_big_blind
from hands.cash.rules.commands import ReleaseSeat
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import Patron
from hands.cash.rules.settings import MINUTE_MS
from hands.cash.rules.sitters import CashTable, Dues, Reservation
from hands.cash.rules.table_events import SeatReserved
from hands.rules.table.state import Table
from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.rules.streams import Deadline
from room.kernel.rules.words import Words

MAX_KEPT_FROM = 20


class DueMove(Frozen):
    player: str
    name: str
    from_table: str
    to_table: str


def must_moves(tables: Sequence[CashTable]) -> list[DueMove]:
    """Each open seat in a main game goes to whoever has sat longest at a must-move table."""
    feeders = [table for table in tables if table.must_move]
    movers = [(player, sitter, table) for table in feeders for player, sitter in table.sitters.items()]
    movers = [mover for mover in movers if mover[1].boxed_cents is None]
    movers.sort(key=lambda mover: mover[1].since_ms)
    mains = sorted((table for table in tables if not table.must_move), key=lambda table: table.headcount)
    seats = [table for table in mains for _ in table.open_seats]
    return [
        DueMove(player, sitter.name, table.id, to.id)
        for (player, sitter, table), to in zip(movers, seats, strict=False)
    ]


def open_seats(tables: Sequence[CashTable]) -> int:
    return sum(len(table.open_seats) for table in tables)


def house_choice(tables: Sequence[CashTable], patron: Patron) -> CashTable | None:
    """The most open seats, and of equals the established table. A must-move game takes newcomers first."""
    fed = any(table.must_move and table.sitters for table in tables)
    allowed = [
        table
        for table in tables
        if table.open_seats and (table.must_move or not fed) and not table.sitters.keys() & set(patron.kept_from)
    ]
    return max(allowed, key=lambda table: (fed or not table.must_move, len(table.open_seats)), default=None)


def table_for_newcomer(
    tables: Sequence[CashTable], player: str, patron: Patron, asked: str | None, override: Override
) -> CashTable:
    held = next((table for table in tables if table.reserved_for(player)), None)
    chosen = held or house_choice(tables, patron)
    if asked is None:
        if chosen:
            return chosen
        if due := must_moves(tables):
            raise Refusal("move_due", name=due[0].name)
        raise Refusal("no_open_seat.newcomer")
    table = next((table for table in tables if table.id == asked), None)
    if table is None:
        raise Refusal("wrong_game.table")
    if table is not chosen and table.open_seats:
        override.broken("house_chooses.table" if chosen else "house_chooses.list", table=chosen and chosen.name)
    return table


def seat_for(table: CashTable, player: str, asked: int | None) -> int:
    held = table.reserved_for(player)
    if asked is None:
        if held is None and not table.open_seats:
            raise Refusal("table_full.cash", table=table.name)
        return held or table.open_seats[0]
    if asked > table.seats:
        raise Refusal("no_such_seat.size", table=table.name, seats=table.seats)
    if asked in table.reserved and asked != held:
        raise Refusal("seat_reserved", seat=asked, name=table.reserved[asked].name)
    if occupant := table.in_seat(asked):
        raise Refusal("seat_taken.cash", name=table.sitters[occupant].name, seat=asked)
    return asked


def table_after_a_break(tables: Sequence[CashTable], player: str, patron: Patron) -> CashTable | None:
    held = next((table for table in tables if table.reserved_for(player)), None)
    allowed = [table for table in tables if table.open_seats and not table.sitters.keys() & set(patron.kept_from)]
    return held or max(allowed, key=lambda table: (not table.must_move, len(table.open_seats)), default=None)


def newcomer_giving_way(cash: CashTable, table: Table, player: str, seat: int) -> str | None:
    """A player in the game may take the seat of a newcomer who has not been dealt in yet (JACK General 13c)."""
    other, own = cash.in_seat(seat), cash.sitters[player]
    if other is None or any(cash.in_seat(each, boxed=True) for each in (seat, own.seat)):
        return None
    return other if table.has_played(own.seat) and not table.has_played(seat) else None


def check_keeping_apart(patron: Patron, player: str, other: str, apart: bool) -> None:
    if player == other:
        raise Refusal("same_player")
    if apart == (other in patron.kept_from):
        raise Refusal("no_change.kept_apart" if apart else "no_change.not_kept_apart")
    if apart and len(patron.kept_from) >= MAX_KEPT_FROM:
        raise Refusal("too_many.kept_from", most=MAX_KEPT_FROM)


def check_company(table: CashTable, patron: Patron, override: Override) -> None:
    for other in patron.kept_from:
        if other in table.sitters:
            override.broken("kept_apart.cash", name=table.sitters[other].name)


def check_free_of_kill(table: CashTable, player: str, override: Override) -> None:
    sitter = table.sitters[player]
    if sitter.kill.held:
        override.broken("has_the_kill", name=sitter.name)


def dues_of_newcomer(table: CashTable, posts: bool) -> Dues:
    """At a table that has yet to deal, everyone draws for the button and nobody posts."""
    return Dues(big=True, coming_in="posts") if posts and table.flow.positions else Dues()


def dues_after_seat_change(table: CashTable, player: str, seat: int) -> Dues:
    sitter, at = table.sitters[player], table.flow.positions
    dues = sitter.dues
    if at is None or not dues.active or not table.tapped:
        return dues
    others = [other.seat for who, other in table.sitters.items() if who != player and other.dues.active]
    gained = places_from_big_blind(seat, at.big_blind, others) - places_from_big_blind(
        sitter.seat, at.big_blind, others
    )
    if table.flow.small_blind_due == player:
        dues = replace(dues, small=True, coming_in="posts")
    if gained <= table.rules.free_seat_change_places:
        return dues
    return replace(dues, big=True, coming_in="posts")


def check_table_change(
    table: CashTable, to: CashTable, player: str, stack_cents: int, now_ms: int, override: Override, words: Words
) -> None:
    rules, sitter = table.rules, table.sitters[player]
    if table.headcount - 1 < to.headcount + 1:
        override.broken("would_unbalance", table=table.name, left=table.headcount - 1, other=to.name)
    opens_ms = to.opened_ms + rules.new_table_minutes * MINUTE_MS
    if to.opened_ms > table.opened_ms and now_ms < opens_ms:
        override.broken("table_too_new", table=to.name, from_ms=opens_ms)
    if sitter.changed_table_ms is not None:
        again_ms = sitter.changed_table_ms + rules.table_change_minutes * MINUTE_MS
        if now_ms < again_ms:
            override.broken("changed_lately", name=sitter.name, from_ms=again_ms)
    if rules.asks_amounts and (short := to.spread.minimum_buy_in_cents - stack_cents) > 0:
        override.broken("short_buy.move", name=sitter.name, short_cents=short)


def check_must_move(
    tables: Sequence[CashTable], table: CashTable, to: CashTable, player: str, override: Override
) -> None:
    if not table.must_move or to.must_move:
        raise Refusal("not_a_must_move")
    due = must_moves(tables)
    if due and not to.reserved_for(player) and player not in {move.player for move in due}:
        override.broken("not_next.must_move", name=due[0].name)


def break_order(table: CashTable, by_draw: bool, luck: Random) -> list[str]:
    players = sorted(table.sitters, key=lambda player: table.sitters[player].since_ms)
    if by_draw:
        luck.shuffle(players)
    return players


def reserve(table: CashTable, seat: int, player: str, name: str, now_ms: int) -> SeatReserved:
    """A seat reserved for a killer waits for as long as the kill does (JACK Betting 31)."""
    killer = player in table.sitters and table.sitters[player].kill.held
    until_ms = None if killer else now_ms + table.rules.reserve_minutes * MINUTE_MS
    return SeatReserved(seat_for(table, player, seat), Reservation(player, name, until_ms))


def deadlines(table: CashTable) -> list[Deadline]:
    return [
        Deadline(held.until_ms, ReleaseSeat(table.id, seat))
        for seat, held in table.reserved.items()
        if held.until_ms is not None
    ]
