from room.registry import register_stream
from room.rules.streams import StreamKind
from tournaments.rules import templates

TEMPLATES = register_stream(
    StreamKind(
        name="templates",
        state_type=templates.Templates,
        events=templates.EVENTS,
        initial=templates.Templates(),
        evolve=templates.evolve,
        describe=templates.describe,
    )
)
