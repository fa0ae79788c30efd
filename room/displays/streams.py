from room.displays import rules
from room.kernel.rules.streams import StreamKind

DISPLAYS = StreamKind(
    name="displays",
    state_type=rules.Displays,
    events=(rules.DisplayStyled,),
    initial=rules.Displays(),
    evolve=rules.evolve,
    describe=rules.describe,
)
