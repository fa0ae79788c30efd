"""Entry in advance: an event that is days away sells entries, and takes its tables only shortly before it starts."""

from tournaments.rules import seating
from tournaments.rules.clock import MINUTE_MS
from tournaments.rules.deciding import Decision, TournamentWithLuck
from tournaments.rules.events.stages import AdvanceEntrySet
from tournaments.rules.state import Tournament

SEATS_DRAWN_BEFORE_MS = 60 * MINUTE_MS


def draw_at_ms(t: Tournament) -> int | None:
    return t.starts_at_ms - SEATS_DRAWN_BEFORE_MS if t.advance and t.phase == "registering" else None


def take_tables(live: TournamentWithLuck) -> Decision:
    if advance := live.t.advance:
        for _ in range(min(advance.tables, live.t.max_tables or advance.tables) - len(live.t.tables)):
            yield from seating.add_table(live, advance.tapped)
        yield AdvanceEntrySet(None)


def take_tables_when_due(live: TournamentWithLuck) -> Decision:
    """The floor brings that forward by opening a table."""
    if (due_ms := draw_at_ms(live.t)) is not None and (live.now_ms >= due_ms or live.t.tables):
        yield from take_tables(live)
