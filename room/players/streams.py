from room.kernel.rules.streams import StreamKind
from room.players.rules import imports, player

PLAYER = StreamKind(
    name="player",
    state_type=player.Player,
    events=player.EVENTS,
    begin=player.begin,
    evolve=player.evolve,
    describe=player.describe,
)

PLAYER_IMPORT = StreamKind(
    name="player_import",
    state_type=imports.PlayerImport,
    events=imports.EVENTS,
    begin=imports.begin,
    evolve=imports.evolve,
    describe=imports.describe,
)
