from room.kernel.rules import room
from room.kernel.rules.streams import StreamKind

ROOM = StreamKind(
    name="room",
    state_type=room.Room,
    events=room.EVENTS,
    initial=room.Room(),
    evolve=room.evolve,
    describe=room.describe,
)
