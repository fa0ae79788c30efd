from room.audit.rules import audit
from room.kernel.rules.streams import StreamKind

AUDIT_TRAIL = StreamKind(
    name="audit",
    state_type=audit.Audit,
    events=audit.EVENTS,
    initial=audit.Audit(),
    evolve=audit.evolve,
    describe=audit.describe,
    deadlines=audit.deadlines,
    snapshot_after=(audit.SealMade,),
)
