from room.houses import rules, wording
from room.kernel.rules.streams import StreamKind

HOUSES = StreamKind(
    name="houses",
    state_type=rules.Houses,
    events=rules.EVENTS,
    initial=rules.Houses(),
    evolve=rules.evolve,
    describe=wording.describe,
)
