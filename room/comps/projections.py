from msgspec.structs import asdict

from room.comps.models import CompSlipRow
from room.comps.rules.account import CompAccount, CompSlipVoided, CompSlipWritten
from room.kernel.features import on
from room.kernel.rules.record import Record


@on(CompSlipWritten, CompSlipVoided)
def list_slip(record: Record, account: CompAccount) -> None:
    assert isinstance(record.event, CompSlipWritten | CompSlipVoided)
    CompSlipRow(stream=record.body.stream, player=record.id, **asdict(record.event.slip)).save()
