from room.registry import register_stream
from room.rules import houses
from room.rules.streams import StreamKind

HOUSES = register_stream(
    StreamKind(
        name="houses",
        state_type=houses.Houses,
        events=houses.EVENTS,
        initial=houses.Houses(),
        evolve=houses.evolve,
        describe=houses.describe,
    )
)
