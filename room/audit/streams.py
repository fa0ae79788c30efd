from room.audit.rules import audit, backups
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

BACKUPS = StreamKind(
    name="backups",
    state_type=backups.Backups,
    events=backups.EVENTS,
    initial=backups.Backups(),
    evolve=backups.evolve,
    describe=backups.describe,
)
