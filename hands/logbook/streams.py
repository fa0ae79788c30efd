from hands.logbook import rules
from room.kernel.rules.streams import StreamKind

LOGBOOK = StreamKind(
    name="logbook",
    state_type=rules.Logbook,
    events=rules.EVENTS,
    initial=rules.Logbook(),
    evolve=rules.evolve,
    describe=rules.describe,
)
