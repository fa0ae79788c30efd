from room.registry import register_stream
from room.rules import access
from room.rules.streams import StreamKind

ACCESS = register_stream(
    StreamKind(
        name="access",
        state_type=access.Access,
        events=access.EVENTS,
        initial=access.Access(),
        evolve=lambda state, event: state,
        describe=access.describe,
    )
)
