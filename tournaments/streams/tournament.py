from room.registry import register_stream
from room.rules.streams import StreamKind
from tournaments.rules import concerns, events, evolve, sentences, upkeep
from tournaments.rules.state import Tournament

TOURNAMENT = register_stream(
    StreamKind(
        name="tournament",
        state_type=Tournament,
        events=events.EVENTS,
        begin=evolve.begin,
        evolve=evolve.evolve,
        describe=sentences.describe,
        check=evolve.check,
        received=evolve.received,
        deadlines=upkeep.deadlines,
        concerns=concerns.tables_concerned,
    )
)
