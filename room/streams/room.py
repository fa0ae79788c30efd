from room.registry import register_stream
from room.rules import room
from room.rules.streams import StreamKind

ROOM = register_stream(
    StreamKind(
        name="room",
        state_type=room.Room,
        events=room.EVENTS,
        initial=room.Room(),
        evolve=room.evolve,
        describe=room.describe,
    )
)
