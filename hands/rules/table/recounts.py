"""The chips on the felt are the truth: recounts, and chips that were hidden."""

from collections.abc import Mapping

from hands.rules.hand import engine
from hands.rules.table.commands import RecountStack, ReportHiddenChips
from hands.rules.table.events import HiddenChipsFound, StackChange, StackRecounted
from hands.rules.table.evolve import evolve
from hands.rules.table.results import SeatResult
from hands.rules.table.seating import require_stack
from hands.rules.table.state import Table
from hands.rules.table.undo import resumed
from room.kernel.rules.messages import Event, Moment, Refusal, Text, message

NO_ALLOWANCES: Mapping[int, int] = {}


def within_allowances(table: Table, short: int, allowances: Mapping[int, int]) -> dict[str, int]:
    """Shares a shortfall among those seats' players, as their allowances stand. Empty unless they cover all of it."""
    left, shares = sum(allowances.values()), {}
    if not 0 < short <= left:
        return {}
    for seat, allowed in allowances.items():
        if allowed and (share := short * allowed // left):
            shares[table.seats[seat].player] = share
            short -= share
        left -= allowed
    return shares


def recount(
    table: Table, command: RecountStack, moment: Moment, allowances: Mapping[int, int] = NO_ALLOWANCES
) -> list[Event]:
    seat = command.seat
    who, before = table.occupant(seat), table.behind(seat)
    if command.stack == before:
        raise Refusal("no_change.recount", name=who.name, before=table.amount(before))
    if (
        (deal := table.running)
        and seat in deal.seats
        and command.stack < (aside := before - deal.hand.seats[seat].stack)
    ):
        raise Refusal("stack_below_zero.recount", name=who.name, aside=table.amount(aside))
    require_stack(table, who.stack + command.stack - before)
    off_table = within_allowances(table, before - command.stack, {seat: allowances.get(seat, 0)})
    recounted = StackRecounted(seat, who.player, before, command.stack, command.reason, off_table)
    return [recounted, *resumed(evolve(table, recounted), moment)]


def owed_hidden_chips(table: Table, command: ReportHiddenChips) -> SeatResult | None:
    """Who has the chips, if they are found between the all-in's hand and the next."""
    deal = table.deal
    if deal is None or deal.result is None or command.seat not in deal.seats:
        return None
    seat = engine.hidden_chips_go_to(deal.hand, command.seat, command.amount) if deal.hand.result else None
    return next(each for each in deal.result.seats if each.seat == (seat or command.seat))


def hidden_chips(table: Table, command: ReportHiddenChips) -> HiddenChipsFound:
    """They never win anything, and they do not save a player whose opponent had them covered."""
    seat, amount = command.seat, command.amount

    def found(player: str, to: int | None, reason: Text) -> HiddenChipsFound:
        if to is None:
            return HiddenChipsFound(seat, player, amount, (), reason)
        who, before = table.seats[to], table.behind(to)
        require_stack(table, who.stack + amount)
        change = StackChange(to, who.player, who.name, before, before + amount)
        return HiddenChipsFound(seat, player, amount, (change,), reason)

    if table.deal and (owed := owed_hidden_chips(table, command)):
        to = table.seat_of(owed.entry)
        if to is None:
            raise Refusal("rests_on_it.hidden_chips", name=owed.name)
        if owed.seat == seat:
            return found(owed.player, to, message("hidden_chips.no_win"))
        return found(table.deal.seats[seat].player, to, message("hidden_chips.covered"))
    if table.running and seat in table.running.seats and table.running.hand.seats[seat].all_in:
        return found(table.seats[seat].player, seat, message("hidden_chips.aside"))
    if seat not in table.seats and table.previous and seat in table.previous.seats:
        return found(table.previous.seats[seat].player, None, message("hidden_chips.player_out"))
    player = table.occupant(seat).player
    if table.rules.table.hidden_chips_found_late == "removed":
        return found(player, None, message("hidden_chips.too_late"))
    return found(player, seat, message("hidden_chips.kept"))
