"""Stacks over the night, for a chart."""

from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader
from tournaments.models import StackSample
from tournaments.rules.commands import EntryNumber
from tournaments.rules.deciding import entry_in
from tournaments.views.entries import Field

LEADERS = 6
MOST_POINTS = 300


class StacksQuery(Strict):
    tournament: Id
    # By default, the leaders.
    entry: EntryNumber | None = None


class StackLine(Frozen):
    name: str
    # Each a time and a stack.
    points: list[tuple[int, int]]


def tournament_stacks(reader: Reader, params: StacksQuery) -> list[StackLine]:
    field = Field(reader, params.tournament)
    t, lines = field.t, []
    leaders = field.found("", "standing", lambda number: t.entries[number].status != "withdrawn")[:LEADERS]
    for number in [params.entry] if params.entry else leaders:
        samples = StackSample.objects.filter(tournament=t.id, entry=number).order_by("logical_time", "id")
        # Whoever sat down before the start had that stack at the start.
        points = [(max(at_ms, t.started_at_ms or 0), stack) for at_ms, stack in samples.values_list("at_ms", "stack")]
        every = len(points) // MOST_POINTS + 1
        lines.append(StackLine(entry_in(t, number).name, points[:-1:every] + points[-1:]))
    return lines if t.started_at_ms else []
