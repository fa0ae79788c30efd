from room.kernel.features import on
from room.kernel.rules.record import Record
from tournaments.imports.models import ImportedNight, ImportedPlayer
from tournaments.imports.rules.past import HistoryWithdrawn, PastTournament, TournamentImported


@on(TournamentImported, HistoryWithdrawn)
def list_import(record: Record, past: PastTournament) -> None:
    body, night = record.body, past.night
    ImportedNight.objects.filter(id=record.id).delete()
    ImportedPlayer.objects.filter(stream=body.stream).delete()
    if past.withdrawn:
        return
    ImportedNight.objects.create(
        stream=body.stream,
        id=record.id,
        batch=past.batch,
        imported_at_ms=body.server_time_ms,
        imported_by=body.by.name,
        played_at_ms=night.played_at_ms,
        saved_at_ms=night.saved_at_ms,
        digest=night.digest(),
    )
    when = {"played_at_ms": night.played_at_ms, "logical_time": body.logical_time}
    ImportedPlayer.objects.bulk_create(
        ImportedPlayer(stream=body.stream, source_id=source_id, player=player, **when)
        for source_id, player in past.players.items()
    )
