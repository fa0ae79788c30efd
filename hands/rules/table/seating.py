"""Seats and stacks between hands: what a host may do to them, and who moves when tables are balanced."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from hands.rules.table import events as e
from hands.rules.table.button import advance
from hands.rules.table.dealing import coming, with_chips
from hands.rules.table.occupant import Occupant
from hands.rules.table.state import MAX_SEATS, Table
from room.kernel.rules.messages import MAX_AMOUNT, Refusal, Text


def require_open(table: Table) -> None:
    if table.closed:
        raise Refusal("table_closed.table", table=table.name)


def require_between_hands(table: Table) -> None:
    require_open(table)
    if table.running:
        raise Refusal("hand_under_way.wait", hand=table.running.number, table=table.name)


def require_size(size: int) -> None:
    if not 2 <= size <= MAX_SEATS:
        raise Refusal("bad_table_size", most=MAX_SEATS)


def out_of_the_hand(table: Table, seat: int) -> Occupant:
    occupant = table.occupant(seat)
    if table.in_hand(seat):
        raise Refusal("in_hand.dealt_in", name=occupant.name)
    return occupant


def _require_free(table: Table, seat: int) -> None:
    require_open(table)
    if seat in table.seats:
        raise Refusal("seat_taken.table", name=table.seats[seat].name, seat=seat, table=table.name)
    if seat in table.unusable:
        raise Refusal("seat_unusable", seat=seat, table=table.name)
    if not 1 <= seat <= table.size:
        raise Refusal("no_such_seat.size", table=table.name, seats=table.size)


def require_stack(table: Table, stack: int) -> None:
    if stack > MAX_AMOUNT:
        raise Refusal("too_large.stack", most=table.amount(MAX_AMOUNT))


def take_seat(table: Table, seat: int, occupant: Occupant, *, never_small_blind: bool = False) -> e.SeatTaken:
    _require_free(table, seat)
    if any(other.player == occupant.player for other in table.seats.values()):
        raise Refusal("already_seated.table", name=occupant.name, table=table.name)
    require_stack(table, occupant.stack)
    next_hand = table.hands_played + 1 + (table.running is not None)
    return e.SeatTaken(seat, replace(occupant, no_small_blind_in=next_hand if never_small_blind else None))


def leave_seat(table: Table, seat: int, cause: Text) -> e.SeatLeft:
    occupant = out_of_the_hand(table, seat)
    return e.SeatLeft(seat, occupant.player, occupant.stack, cause)


def switch_seat(table: Table, seat: int, to: int) -> e.SeatSwitched:
    occupant = out_of_the_hand(table, seat)
    _require_free(table, to)
    return e.SeatSwitched(seat, occupant.player, to)


def add_chips(table: Table, seat: int, amount: int, cause: Text) -> e.ChipsAdded:
    occupant = table.occupant(seat)
    require_stack(table, occupant.stack + amount)
    return e.ChipsAdded(seat, occupant.player, amount, cause)


def remove_chips(table: Table, seat: int, amount: int, cause: Text) -> e.ChipsRemoved:
    occupant = out_of_the_hand(table, seat)
    if amount > occupant.stack:
        has = table.amount(occupant.stack)
        raise Refusal("stack_below_zero.remove", name=occupant.name, has=has, amount=table.amount(amount))
    return e.ChipsRemoved(seat, occupant.player, amount, cause)


def count(table: Table, counts: Mapping[int, int]) -> e.StacksCounted:
    counted = ((seat, out_of_the_hand(table, seat)) for seat in sorted(counts))
    return e.StacksCounted(
        tuple(e.StackChange(seat, it.player, it.name, it.stack, counts[seat]) for seat, it in counted)
    )


def arrange(table: Table, size: int, unusable: Collection[int]) -> e.ChairsArranged:
    require_open(table)
    require_size(size)
    for seat, occupant in table.seats.items():
        if seat > size or seat in unusable:
            raise Refusal("seat_taken.arrange", name=occupant.name, seat=seat)
    if any(not 1 <= seat <= size for seat in unusable):
        raise Refusal("no_such_seat.size", table=table.name, seats=size)
    return e.ChairsArranged(size, tuple(sorted(set(unusable))))


def switch_tapping(table: Table, tapped: bool) -> e.TappingSwitched:
    require_between_hands(table)
    if tapped == table.tapped:
        raise Refusal("no_change.tapped" if tapped else "no_change.untapped", table=table.name)
    return e.TappingSwitched(tapped)


def place_button(table: Table, seat: int, reason: str = "") -> e.ButtonPlaced:
    require_between_hands(table)
    if not 1 <= seat <= table.size:
        raise Refusal("no_such_seat.size", table=table.name, seats=table.size)
    return e.ButtonPlaced(seat, "by_hand", reason=reason.strip())


def close(table: Table) -> e.TableClosed:
    require_between_hands(table)
    if table.seats:
        raise Refusal("table_not_empty.table", table=table.name)
    if table.held:
        raise Refusal("pot_held.close", hand=table.held[0].hand)
    return e.TableClosed()


def next_big_blind(table: Table) -> int | None:
    """Who moves when this table is balanced (TDA 12). None where the button is not known."""
    found = coming(table) if table.tapped else None
    return found[0].big_blind if found else None


def worst_seat(table: Table, among: Collection[int] | None = None) -> int | None:
    """The free seat that takes the big blind soonest, and the small blind first only if there is no other."""

    def wait(seat: int) -> tuple[bool, int]:
        seats = sorted([*with_chips(table), seat])
        found = coming(table, seats) if table.tapped else None
        if found is None:
            return False, 0
        positions, hands = found[0], 0
        while positions.big_blind != seat and hands < MAX_SEATS:
            positions, hands = advance(positions, seats, table.rules.table.button), hands + 1
        return found[0].small_blind == seat, hands

    return min(table.free_seats if among is None else sorted(among), key=wait, default=None)
