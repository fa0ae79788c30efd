from room.dealers.rules import downs, rotation
from room.kernel.rules.streams import StreamKind

ROTATION = StreamKind(
    name="rotation",
    state_type=rotation.Rotation,
    events=rotation.EVENTS,
    initial=rotation.Rotation(),
    evolve=rotation.evolve,
    describe=rotation.describe,
    deadlines=rotation.deadlines,
)

DOWNS = StreamKind(
    name="downs",
    state_type=downs.Downs,
    events=downs.EVENTS,
    initial=downs.Downs(),
    evolve=downs.evolve,
    describe=downs.describe,
)
