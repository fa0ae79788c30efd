from room.registry import register_stream
from room.rules import audit
from room.rules.streams import StreamKind

AUDIT_TRAIL = register_stream(
    StreamKind(
        name="audit",
        state_type=audit.Audit,
        events=audit.EVENTS,
        initial=audit.Audit(),
        evolve=audit.evolve,
        describe=audit.describe,
        deadlines=audit.deadlines,
        snapshot_after=(audit.SealMade,),
    )
)
