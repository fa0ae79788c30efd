from room.registry import register_stream
from room.rules.streams import StreamKind
from tournaments.rules import drawer

DRAWER = register_stream(
    StreamKind(
        name="drawer",
        state_type=drawer.Drawers,
        events=drawer.EVENTS,
        initial=drawer.Drawers(),
        evolve=drawer.evolve,
        describe=drawer.describe,
    )
)
