from room.kernel.rules.streams import StreamKind
from tournaments.imports.rules import past

IMPORTED = StreamKind(
    name="imported",
    state_type=past.PastTournament,
    events=past.EVENTS,
    begin=past.begin,
    evolve=past.evolve,
    describe=past.describe,
)
