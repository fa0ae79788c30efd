from room.kernel.rules.streams import StreamKind
from room.staff.rules import access

ACCESS = StreamKind(
    name="access",
    state_type=access.Access,
    events=access.EVENTS,
    initial=access.Access(),
    evolve=lambda state, event: state,
    describe=access.describe,
)
