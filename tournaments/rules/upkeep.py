"""What follows by itself from any step, in the same commit."""

from collections.abc import Iterable

from room.kernel.rules.streams import Deadline
from tournaments.rules import (
    advance,
    busts,
    chips,
    clock,
    ending,
    entries,
    flight_play,
    hand_for_hand,
    moves,
    satellites,
)
from tournaments.rules.commands import AdvanceLevelClock
from tournaments.rules.deciding import Decision, TournamentWithLuck
from tournaments.rules.state import Tournament


def follow_up(live: TournamentWithLuck, restacked: Iterable[str]) -> Decision:
    """`restacked` names the tables at which a stack changed other than by play."""
    if live.t.phase == "registering":
        yield from advance.take_tables_when_due(live)
        yield from entries.seat_the_line(live)
    if live.t.phase == "running":
        yield from busts.follow_stacks(live, restacked)
        yield from busts.put_out_those_who_cannot_rebuy(live)
        yield from entries.lapse_alternates(live)
        yield from flight_play.stop_when_due(live)
        if live.t.remaining == 1 and not (live.t.is_qualifying or live.t.flight):
            (winner,) = ending.live_stacks(live)
            yield from chips.credit_winner(live, winner, -chips.reconcile(live).difference)
            yield from ending.finish(live, "last_standing")
        yield from satellites.end_when_won(live)
    yield from moves.follow_orders(live)
    yield from moves.reach_final_table(live)
    yield from hand_for_hand.carry_on(live)


def deadlines(t: Tournament) -> list[Deadline]:
    due_ms = clock.next_change_ms(t, t.clock) if t.phase == "running" else advance.draw_at_ms(t)
    if t.phase == "running" and due_ms and t.flight and t.flight.stop_at_ms:
        due_ms = min(due_ms, t.flight.stop_at_ms)
    return [] if due_ms is None else [Deadline(due_ms, AdvanceLevelClock(t.id))]
