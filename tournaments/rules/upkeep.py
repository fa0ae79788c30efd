"""What follows by itself from any step, in the same commit."""

from collections.abc import Iterable

from room.kernel.rules.streams import Deadline
from tournaments.rules import busts, chips, clock, ending, entries, hand_for_hand, moves
from tournaments.rules.commands import AdvanceLevelClock
from tournaments.rules.scene import Decision, Turn
from tournaments.rules.state import Tournament


def follow_up(turn: Turn, restacked: Iterable[str]) -> Decision:
    """`restacked` names the tables at which a stack changed other than by play."""
    if turn.t.phase == "registering":
        yield from entries.seat_the_line(turn)
    if turn.t.phase == "running":
        yield from busts.follow_stacks(turn, restacked)
        yield from busts.put_out_those_who_cannot_rebuy(turn)
        yield from entries.lapse_alternates(turn)
        if turn.t.remaining == 1 and not turn.t.is_qualifying:
            (winner,) = ending.live_stacks(turn)
            yield from chips.credit_winner(turn, winner, -chips.reconcile(turn).difference)
            yield from ending.finish(turn, "last_standing")
    yield from moves.follow_orders(turn)
    yield from moves.reach_final_table(turn)
    yield from hand_for_hand.carry_on(turn)


def deadlines(t: Tournament) -> list[Deadline]:
    due_ms = clock.next_change_ms(t, t.clock) if t.phase == "running" else None
    return [] if due_ms is None else [Deadline(due_ms, AdvanceLevelClock(t.id))]
