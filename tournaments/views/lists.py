from room.kernel.rules.messages import Count, Frozen, Strict
from room.kernel.work import Reader
from tournaments.models import TournamentRow
from tournaments.rules.state import Phase, Tournament
from tournaments.streams import TOURNAMENT

MOST_AT_ONCE = 200
PAST_A_PAGE = 15

_OVER = ("finished", "cancelled")


class TournamentsQuery(Strict):
    # Into those that are over.
    offset: Count = 0


class TournamentListed(Frozen):
    tournament: str
    name: str
    house_name: str
    phase: Phase
    starts_at_ms: int
    field: int
    remaining: int
    tables: int
    winner: str | None
    # It only takes entries so far, and has no table.
    in_advance: bool


class TournamentList(Frozen):
    current: list[TournamentListed]
    # The latest first.
    past: list[TournamentListed]
    total_past: int
    page_size: int


def tournaments(reader: Reader, params: TournamentsQuery) -> TournamentList:
    reader.watch_all(TOURNAMENT)
    ids = TournamentRow.objects.values_list("id", flat=True)
    over = ids.filter(phase__in=_OVER).order_by("-starts_at_ms", "id")
    current = list(ids.exclude(phase__in=_OVER).order_by("starts_at_ms", "id")[:MOST_AT_ONCE])
    past = list(over[params.offset : params.offset + PAST_A_PAGE])
    reader.preload(TOURNAMENT, current + past)
    return TournamentList(
        [_listed(reader.state(TOURNAMENT, id)) for id in current],
        [_listed(reader.state(TOURNAMENT, id)) for id in past],
        over.count(),
        PAST_A_PAGE,
    )


def _listed(t: Tournament) -> TournamentListed:
    winner = t.result.placings[0].name if t.result else None
    starts_at_ms = t.started_at_ms or t.starts_at_ms
    return TournamentListed(
        t.id,
        t.name,
        t.table_rules.name,
        t.phase,
        starts_at_ms,
        t.field,
        t.remaining,
        len(t.tables),
        winner,
        t.advance is not None,
    )
