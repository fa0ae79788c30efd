from msgspec.structs import asdict

from room.dealers.models import DownRow, TipShareRow
from room.dealers.rules.downs import DownBegun, DownCorrected, DownEnded, Downs, TipShare, TipsShared
from room.kernel.features import on
from room.kernel.rules.record import Record


@on(DownBegun, DownEnded, DownCorrected)
def list_down(record: Record, downs: Downs) -> None:
    assert isinstance(record.event, DownBegun | DownEnded | DownCorrected)
    DownRow(stream=record.body.stream, **asdict(record.event.down)).save()


@on(TipsShared)
def list_shares(record: Record, downs: Downs) -> None:
    event, body = record.event, record.body
    assert isinstance(event, TipsShared)
    earlier = TipShareRow.objects.filter(tournament=event.tournament, in_force=True)
    had = dict(earlier.values_list("dealer", "cents"))
    earlier.update(in_force=False)
    shares = {dealer: TipShare(dealer, 0, 0) for dealer in had} | {share.dealer: share for share in event.shares}
    TipShareRow.objects.bulk_create(
        TipShareRow(
            stream=body.stream,
            tournament=event.tournament,
            at_ms=body.server_time_ms,
            change_cents=share.cents - had.get(share.dealer, 0),
            **asdict(share),
        )
        for share in shares.values()
    )
