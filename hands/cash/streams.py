"""Four kinds of stream, so that a hand writes to its own table's streams and to no other."""

from hands.cash.rules import evolve, game, patron, seating, sentences, shifts, sitters, table_events, waiting
from room.kernel.rules.streams import StreamKind

CASH_ROOM = StreamKind(
    name="cash_room",
    state_type=shifts.CashRoom,
    events=shifts.EVENTS,
    initial=shifts.CashRoom(),
    evolve=shifts.evolve,
    describe=shifts.describe,
)

CASH_GAME = StreamKind(
    name="cash_game",
    state_type=game.CashGame,
    events=game.EVENTS,
    begin=game.begin,
    evolve=game.evolve,
    describe=game.describe,
    deadlines=waiting.deadlines,
)

# Has the id of the table that it hosts.
CASH_TABLE = StreamKind(
    name="cash_table",
    state_type=sitters.CashTable,
    events=table_events.EVENTS,
    begin=evolve.begin,
    evolve=evolve.evolve,
    describe=sentences.describe,
    check=evolve.check,
    received=lambda table: table.received,
    deadlines=seating.deadlines,
)

# Has the player's id.
CASH_PLAYER = StreamKind(
    name="cash_player",
    state_type=patron.Patron,
    events=patron.EVENTS,
    begin=patron.begin,
    evolve=patron.evolve,
    describe=patron.describe,
)
