"""A satellite's play: reaching a milestone, and ending once only winners remain."""

from room.kernel.rules.messages import Chips, Reason, Refusal
from tournaments.rules import ending, hand_for_hand, payouts, seating
from tournaments.rules.commands import EntryNumber, TournamentCommand
from tournaments.rules.deciding import (
    Decision,
    LiveTournament,
    allowed,
    claims_held_pot,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)
from tournaments.rules.events.awards import MilestoneReached
from tournaments.rules.events.play import EntryStack, TournamentChipsChanged, TournamentStacksCounted
from tournaments.rules.seat_prizes import seats, seats_left
from tournaments.rules.standings import placings
from tournaments.rules.state import Tournament


class AwardSeat(TournamentCommand, tag="tournament.award_seat"):
    """To a player who has reached the milestone. All their chips leave play."""

    entry: EntryNumber
    # Where the stack was counted just now.
    chips: Chips | None = None
    override: Reason | None = None


def milestone_of(t: Tournament) -> int:
    return t.setup.satellite.milestone_stack if t.setup.satellite else 0


def reaching_milestone(live: LiveTournament, table: str) -> list[int]:
    """Those at this table who are due a seat, the biggest stack first."""
    t = live.t
    if not milestone_of(t) or not seats_left(t) or t.deals or live.felt(table).running:
        return []
    stacks = {number: stack_of(live, t.entries[number]) for number in t.tables[table].seats.values()}
    return sorted((number for number in stacks if stacks[number] >= milestone_of(t)), key=lambda n: -stacks[n])


def award_seat(live: LiveTournament, command: AwardSeat) -> Decision:
    t, number = live.t, command.entry
    require(t, "running")
    entry = live_entry(t, number)
    if not milestone_of(t):
        raise Refusal("no_milestone", tournament=t.name)
    if entry.status != "playing":
        raise Refusal("no_stack.count", name=entry.name)
    require_out_of_hand(live, entry)
    if claims_held_pot(live, number):
        raise Refusal("pot_held.withdraw", name=entry.name)
    if t.deals:
        raise Refusal("deal_stands.pool")
    if not seats_left(t) or t.remaining == 1:
        raise Refusal("no_seat_to_win", name=entry.name)
    stack = stack_of(live, entry)
    chips = command.chips or stack
    if chips > (in_play := sum(t.chips.values())):
        raise Refusal("unlikely_count.in_play", name=entry.name, chips=chips, in_play=in_play)
    if chips < milestone_of(t):
        short = Refusal("below_milestone", name=entry.name, chips=chips, milestone=milestone_of(t))
        yield from allowed([short], command.override)
    if chips != stack:
        yield TournamentStacksCounted((EntryStack(number, stack, chips),), live.now_ms)
    yield TournamentChipsChanged("milestone", (EntryStack(number, chips, 0),))
    yield from seating.unseat(live, [number])
    yield MilestoneReached(number, entry.player)


def end_when_won(live: LiveTournament) -> Decision:
    """Not while the pool can grow, or while another table's bust could still be in the same hand."""
    t = live.t
    if t.phase != "running" or not seats(t) or payouts.prize_hold(live) or t.remaining > (seats_left(t) or t.remaining):
        return
    if not (t.hand_for_hand and hand_for_hand.is_possible(t) and hand_for_hand.still_playing(live)):
        yield from ending.finish(live, "seats")


def seat_winners(t: Tournament) -> set[int]:
    """Those whose prize buys a seat. Players who tie for the last one share its price instead."""
    if t.setup.satellite is None or t.phase == "cancelled":
        return set()
    won = (each for each in placings(t) if each.prize_cents >= t.setup.satellite.seat_cents)
    return {each.entry for each in won if t.result or each.entry in t.milestones}
