from jackpots.rules import events, evolve, sentences, state
from room.registry import register_stream
from room.rules.streams import StreamKind

JACKPOT = register_stream(
    StreamKind(
        name="jackpot",
        state_type=state.Jackpot,
        events=events.EVENTS,
        begin=evolve.begin,
        evolve=evolve.evolve,
        describe=sentences.describe,
        check=state.check,
        received=lambda jackpot: jackpot.books.received_cents,
    )
)
