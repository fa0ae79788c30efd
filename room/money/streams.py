from room.kernel.rules.streams import StreamKind
from room.money.rules import drawer

DRAWER = StreamKind(
    name="drawer",
    state_type=drawer.Drawers,
    events=drawer.EVENTS,
    initial=drawer.Drawers(),
    evolve=drawer.evolve,
    describe=drawer.describe,
)
