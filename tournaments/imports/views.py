from django.db.models import Count as Rows
from django.db.models import Max, Min
from msgspec.structs import replace

from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.people import name_of
from room.players.streams import PLAYER
from tournaments.imports.models import ImportedNight
from tournaments.imports.rules.past import PastNight
from tournaments.imports.streams import IMPORTED
from tournaments.streams import LEAGUE

NIGHTS_A_PAGE = 15
MOST_IMPORTS = 100


class ImportedQuery(Strict):
    offset: Count = 0


class ImportedListed(Frozen):
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    winner: str | None


class HistoryBatch(Frozen):
    batch: str
    imported_at_ms: int
    imported_by: str
    nights: int
    first_played_ms: int
    last_played_ms: int


class ImportedList(Frozen):
    # The latest first, as are the imports.
    nights: list[ImportedListed]
    total: int
    page_size: int
    imports: list[HistoryBatch]


class OneImported(Strict):
    tournament: Id


class ImportedTournament(Frozen):
    # With the names that the players have now, and the points that their league gives them now.
    night: PastNight
    players: dict[str, str]
    file: str
    batch: str
    league: str | None
    withdrawn: bool


def imported_tournaments(reader: Reader, params: ImportedQuery) -> ImportedList:
    reader.watch_all(IMPORTED)
    rows = ImportedNight.objects
    ids = list(rows.order_by("-played_at_ms", "id").values_list("id", flat=True)[params.offset :][:NIGHTS_A_PAGE])
    reader.preload(IMPORTED, ids)
    nights = []
    for id in ids:
        past = reader.state(IMPORTED, id)
        night, best = past.night, past.night.results[0]
        winner = name_of(reader, past.players[best.source_id]) if best.place == 1 else None
        nights.append(ImportedListed(id, night.name, night.played_at_ms, night.field().players, winner))
    batches = rows.values_list("batch").annotate(
        at=Max("imported_at_ms"),
        by=Max("imported_by"),
        n=Rows("id"),
        first=Min("played_at_ms"),
        last=Max("played_at_ms"),
    )
    imports = [HistoryBatch(*row) for row in batches.order_by("-at", "batch")[:MOST_IMPORTS]]
    return ImportedList(nights, rows.count(), NIGHTS_A_PAGE, imports)


def imported_tournament(reader: Reader, params: OneImported) -> ImportedTournament:
    past = reader.state(IMPORTED, params.tournament)
    night, points = past.night, {}
    if past.league and (number := (league := reader.state(LEAGUE, past.league)).season_of(params.tournament)):
        season = league.seasons[number - 1]
        night = replace(night, league_name=league.name, season_name=season.name)
        points = season.nights[params.tournament].points()
    reader.preload(PLAYER, past.players.values())
    results = tuple(
        replace(result, name=name_of(reader, player), points=points.get(player, result.points))
        for result in night.results
        if (player := past.players[result.source_id])
    )
    night = replace(night, results=results)
    return ImportedTournament(night, past.players, past.file, past.batch, past.league, past.withdrawn)
