from room.audit.models import SealedHead
from room.audit.rules.audit import Audit, SealMade
from room.kernel.features import on
from room.kernel.rules.record import Record


@on(SealMade)
def note_sealed_heads(record: Record, audit: Audit) -> None:
    assert isinstance(record.event, SealMade)
    rows = [
        SealedHead(stream=record.body.stream, name=name, version=head.version, hash=head.hash)
        for name, head in record.event.heads.items()
    ]
    SealedHead.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["name"], update_fields=["version", "hash"], batch_size=200
    )
