from room.kernel.rules.streams import StreamKind
from room.outside.rules import outside

OUTSIDE = StreamKind(
    name="outside",
    state_type=outside.Outside,
    events=outside.EVENTS,
    initial=outside.Outside(),
    evolve=outside.evolve,
    describe=outside.describe,
)
