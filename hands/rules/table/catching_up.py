"""Back in step: after hands that nobody tapped, the button and a count of the table take their place."""

from collections.abc import Mapping

from hands.rules.hand.events import HandVoided
from hands.rules.table import floor, seating
from hands.rules.table.commands import CatchUp
from hands.rules.table.events import TableCaughtUp, TappingSwitched
from hands.rules.table.evolve import fold
from hands.rules.table.recounts import NO_ALLOWANCES, within_allowances
from hands.rules.table.state import Table
from room.kernel.rules.messages import Event, Moment, Refusal, message


def catch_up(
    table: Table, command: CatchUp, moment: Moment, allowances: Mapping[int, int] = NO_ALLOWANCES
) -> list[Event]:
    seating.require_open(table)
    counts = {each.seat: each.chips for each in command.stacks}
    if len(counts) < len(command.stacks):
        raise Refusal("seat_twice")
    if command.button and command.button > table.size:
        raise Refusal("no_such_seat.size", table=table.name, seats=table.size)
    events: list[Event] = []
    if deal := table.running:
        if not counts:
            raise Refusal("count_needed.unfinished", hand=deal.number)
        why = message("hand.abandoned")
        events.append(HandVoided(why, deal.hand.stacks, deal.hand.lineup.stacks, unrecorded=True))
    if command.tapped and not table.tapped:
        # First, so that the count can be undone.
        events.append(TappingSwitched(True))
    before = fold(table, events)
    stacks = seating.count(before, counts).stacks
    if not any(counts.get(seat, who.stack) for seat, who in table.seats.items()) and table.seats:
        raise Refusal("no_chips.table", table=table.name)
    # The unfinished hand went by too.
    missed = None if command.hands_missed is None and not deal else (command.hands_missed or 0) + bool(deal)
    served = {
        seat: min(who.standing.hands_out, missed or 0) for seat, who in table.seats.items() if who.standing.hands_out
    }
    difference = sum(each.after - each.before for each in stacks) if table.tapped else 0
    off_table = within_allowances(table, -difference, {seat: allowances.get(seat, 0) for seat in counts})
    difference += sum(off_table.values())
    events.append(TableCaughtUp(stacks, command.button, missed, served, command.worked_out, difference, off_table))
    if difference:
        note = message(
            "call.count_over" if difference > 0 else "call.count_short", amount=table.amount(abs(difference))
        )
        events += floor.unasked(table, "chips", None, note, moment, cause=len(events))
    if table.tapped and not command.tapped:
        events.append(TappingSwitched(False))
    return events
