from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec import inspect

from hands.rules.table import commands as c
from room.kernel.registry import registry
from room.kernel.rules.messages import MAX_AMOUNT, Refusal
from room.server.bots.player import choose
from room.server.bots.simulation import Simulation
from tests.support.room import ProvingRoom
from tests.support.table import PlainTable

COMMANDS = [
    handler.command_type
    for _, handler in sorted(registry.handlers.items())
    if issubclass(handler.command_type, c.TableCommand)
]


def anything(kind, random):
    match kind:
        case inspect.IntType():
            low, high = -MAX_AMOUNT if kind.ge is None else kind.ge, kind.le or MAX_AMOUNT
            values = (0, 1, 1, 1, 2, 2, 3, 4, 12, 200, -200, high)
            return random.choice([value for value in values if low <= value <= high])
        case inspect.DictType():
            return {anything(kind.key_type, random): anything(kind.value_type, random)}
        case inspect.BoolType():
            return random.random() < 0.8
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.UnionType():
            return anything(random.choice(kind.types), random)
        case inspect.VarTupleType():
            return [anything(kind.item_type, random) for _ in range(random.randint(kind.min_length or 0, 2))]
        case inspect.StructType():
            return {field.name: anything(field.type, random) for field in kind.fields}
    return None if isinstance(kind, inspect.NoneType) else "{Why}"


@pytest.mark.parametrize("seed", range(2))
def test_any_well_typed_command_at_any_moment_is_taken_or_refused_and_chips_are_conserved(db, seed):
    random, sim = Random(seed), Simulation(seed)
    table, taken = PlainTable(sim, (5000, 300, 1200, 5000, 800, 5000)), 0
    for _ in range(300):
        state = table.state
        with suppress(Refusal):
            if random.random() < 0.4:
                sim.do(choose(state.running.hand, table.id, random) if state.running else c.StartHand(table.id))
                continue
            kind = random.choice(COMMANDS)
            fields = anything(inspect.type_info(kind), random) | {"table": table.id}
            if "hand" in fields and random.random() < 0.7:
                fields["hand"] = state.hands_begun
            sim.do(msgspec.convert(fields, kind), table.floor)
            taken += 1

    assert taken > 20
    ProvingRoom.prove(sim)
