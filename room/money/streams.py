from room.kernel.rules.streams import StreamKind
from room.money.rules import adjustments, drawer

DRAWER = StreamKind(
    name="drawer",
    state_type=drawer.Drawers,
    events=drawer.EVENTS,
    initial=drawer.Drawers(),
    evolve=drawer.evolve,
    describe=drawer.describe,
)

ADJUSTMENTS = StreamKind(
    name="adjustments",
    state_type=adjustments.Adjustments,
    events=adjustments.EVENTS,
    initial=adjustments.Adjustments(),
    evolve=adjustments.evolve,
    describe=adjustments.describe,
)
