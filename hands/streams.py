from hands.rules.hand import engine
from hands.rules.hand.events import HandStarted
from hands.rules.table import events, evolve, sentences, state
from room.kernel.rules.streams import Deadline, StreamKind


def _deadlines(table: state.Table) -> list[Deadline]:
    deadline = engine.deadline(table.running.hand, table.id) if table.running else None
    return [deadline] if deadline else []


TABLE = StreamKind(
    name="table",
    state_type=state.Table,
    events=events.EVENTS,
    begin=evolve.begin,
    evolve=evolve.evolve,
    describe=sentences.describe,
    check=state.check,
    received=lambda table: table.ledger.received,
    deadlines=_deadlines,
    has_tablets=True,
    snapshot_after=(HandStarted,),
)
