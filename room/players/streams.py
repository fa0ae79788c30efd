from room.kernel.rules.streams import StreamKind
from room.players.rules import player

PLAYER = StreamKind(
    name="player",
    state_type=player.Player,
    events=player.EVENTS,
    begin=player.begin,
    evolve=player.evolve,
    describe=player.describe,
)
