from room.registry import register_stream
from room.rules.streams import StreamKind
from tournaments.rules import league

LEAGUE = register_stream(
    StreamKind(
        name="league",
        state_type=league.League,
        events=league.EVENTS,
        begin=league.begin,
        evolve=league.evolve,
        describe=league.describe,
    )
)
