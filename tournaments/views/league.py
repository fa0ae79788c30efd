"""Names and points only: a player's phone may see all of this."""

from typing import Annotated

from msgspec import Meta

from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Id, Refusal, Strict
from room.kernel.work import Reader
from room.players.names import search_key
from room.players.streams import PLAYER
from tournaments.following import league_by_person
from tournaments.rules.formula import half_up
from tournaments.rules.league import LeagueFinal, LeagueNight, LeagueScoring, LeagueSeason, best_of, standings
from tournaments.rules.league_scoring import SeasonNumber, season_numbered
from tournaments.rules.points import kept
from tournaments.streams import LEAGUE, all_leagues

ROWS_A_PAGE = 100
LINES_CHARTED = 8
NIGHTS_CHARTED = 100


class LeagueListed(Frozen):
    league: str
    name: str
    season_name: str
    nights: int


class StandingsParams(Strict):
    league: Id
    # By default, the season under way.
    season: SeasonNumber | None = None
    search: Annotated[str, Meta(max_length=100)] = ""
    offset: Count = 0


class StandingRow(Frozen):
    rank: int
    player: str
    name: str
    # To the nearest whole point, as is `bonus`.
    points: int
    played: int
    counted: int
    wins: int
    best_place: int | None
    bonus: int
    exact_points: float
    exact_bonus: float
    knockouts: float
    qualified: bool
    # Ranks gained on the latest night. None for someone who had no rank before it.
    moved: int | None


class NightListed(Frozen):
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    counts: bool
    weight: float
    imported: bool
    # Why it could not be scored.
    problem: str | None


class LeagueStandings(Frozen):
    name: str
    season: int
    season_names: list[str]
    scoring: LeagueScoring
    nights: list[NightListed]
    rows: list[StandingRow]
    total: int
    page_size: int
    final: LeagueFinal | None


class ChartParams(Strict):
    league: Id
    season: SeasonNumber | None = None


class SeasonLine(Frozen):
    name: str
    # The time of each night, and the player's total after it.
    points: list[tuple[int, float]]


class LeagueNightParams(Strict):
    league: Id
    tournament: Id
    offset: Count = 0


class NightRow(Frozen):
    player: str
    name: str
    # None for someone who was left out and given points afterwards, or whose place was not recorded.
    place: int | None
    # To the nearest whole point.
    points: int
    showed_league_id: bool
    corrected: bool
    # Before the night's weight.
    exact_points: float
    knockouts: float | None


class NightPoints(Frozen):
    rows: list[NightRow]
    total: int
    page_size: int
    problem: str | None


def leagues(reader: Reader, params: NoParams) -> list[LeagueListed]:
    reader.watch_all(LEAGUE)
    listed = []
    for id, league in all_leagues(reader).items():
        season = league.seasons[-1]
        listed.append(LeagueListed(id, league.name, season.name, sum(night.counts for night in season.nights.values())))
    return sorted(listed, key=lambda row: (row.name.casefold(), row.league))


def league_standings(reader: Reader, params: StandingsParams) -> LeagueStandings:
    league = league_by_person(reader, params.league)
    number = params.season or len(league.seasons)
    season = season_numbered(league, number)
    found, earlier = standings(season), season.counting()[:-1]
    before = {row.player: row.rank for row in standings(season, earlier) if row.played} if earlier else {}
    if wanted := search_key(params.search):
        names = _names(reader, [row.player for row in found])
        found = [row for row in found if wanted in search_key(names[row.player])]
    page = found[params.offset : params.offset + ROWS_A_PAGE]
    names = _names(reader, [row.player for row in page])
    return LeagueStandings(
        name=league.name,
        season=number,
        season_names=[season.name for season in league.seasons],
        scoring=season.scoring,
        nights=[
            NightListed(
                id,
                night.name,
                night.played_at_ms,
                night.entries,
                night.counts,
                night.weight,
                night.imported,
                _problem(reader, night),
            )
            for id, night in reversed(season.by_date())
        ],
        rows=[
            StandingRow(
                row.rank,
                row.player,
                names[row.player],
                _whole(row.points),
                row.played,
                row.counted,
                row.wins,
                row.best_place,
                _whole(row.bonus),
                row.points,
                row.bonus,
                row.knockouts,
                row.qualified,
                before[row.player] - row.rank if row.player in before else None,
            )
            for row in page
        ],
        total=len(found),
        page_size=ROWS_A_PAGE,
        final=season.final,
    )


def league_chart(reader: Reader, params: ChartParams) -> list[SeasonLine]:
    """The leaders' totals, night by night."""
    league = league_by_person(reader, params.league)
    season = season_numbered(league, params.season or len(league.seasons))
    leaders = _names(reader, [row.player for row in standings(season)[:LINES_CHARTED]])
    nights = [(night, night.points()) for night in season.counting()]
    return [SeasonLine(name, _totals(season, nights, player)) for player, name in leaders.items()]


def _totals(
    season: LeagueSeason, nights: list[tuple[LeagueNight, dict[str, int | float]]], player: str
) -> list[tuple[int, float]]:
    scores, totals, every = [], [], len(nights) // NIGHTS_CHARTED + 1
    for number, (night, points) in enumerate(nights, 1):
        if player in points:
            scores.append(points[player] * night.weight)
        if (len(nights) - number) % every == 0:
            total = sum(best_of(scores, season.scoring, number)) + season.bonuses.get(player, 0)
            totals.append((night.played_at_ms, kept(total)))
    return totals


def league_night(reader: Reader, params: LeagueNightParams) -> NightPoints:
    league = league_by_person(reader, params.league)
    number = league.season_of(params.tournament)
    if number is None:
        raise Refusal("not_found.league_night", league=league.name)
    night = league.seasons[number - 1].nights[params.tournament]
    points, results = night.points(), {result.player: result for result in night.results}
    rows = []
    for player, name in _names(reader, list(points)[params.offset : params.offset + ROWS_A_PAGE]).items():
        result = results.get(player)
        place, showed = (result.place or None, result.showed_league_id) if result else (None, False)
        exact, knockouts = points[player], result.played.knockouts if result else None
        rows.append(NightRow(player, name, place, _whole(exact), showed, player in night.corrected, exact, knockouts))
    return NightPoints(rows, len(points), ROWS_A_PAGE, _problem(reader, night))


def _whole(points: float) -> int:
    return int(half_up(points))


def _problem(reader: Reader, night: LeagueNight) -> str | None:
    return reader.words().say(night.problem) if night.problem else None


def _names(reader: Reader, players: list[str]) -> dict[str, str]:
    reader.preload(PLAYER, players)
    return {player: reader.state(PLAYER, player).name for player in players}
