from jackpots.rules import events, evolve, sentences, state
from room.kernel.rules.streams import StreamKind

JACKPOT = StreamKind(
    name="jackpot",
    state_type=state.Jackpot,
    events=events.EVENTS,
    begin=evolve.begin,
    evolve=evolve.evolve,
    describe=sentences.describe,
    check=state.check,
    received=lambda jackpot: jackpot.books.received_cents,
)
