from room.registry import register_stream
from room.rules import player
from room.rules.streams import StreamKind

PLAYER = register_stream(
    StreamKind(
        name="player",
        state_type=player.Player,
        events=player.EVENTS,
        begin=player.begin,
        evolve=player.evolve,
        describe=player.describe,
    )
)
