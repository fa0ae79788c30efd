"""Names and points only: a player's phone may see all of this."""

from typing import Annotated

from msgspec import Meta

from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Id, Refusal, Strict
from room.kernel.work import Reader
from room.players.names import search_key
from room.players.streams import PLAYER
from tournaments.following import league_by_person
from tournaments.rules.league import LeagueScoring, standings
from tournaments.rules.league_scoring import SeasonNumber, season_numbered
from tournaments.streams import LEAGUE, all_leagues

ROWS_A_PAGE = 100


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
    points: int
    played: int
    counted: int
    wins: int
    best_place: int | None
    bonus: int


class NightListed(Frozen):
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    counts: bool


class LeagueStandings(Frozen):
    name: str
    season: int
    season_names: list[str]
    scoring: LeagueScoring
    nights: list[NightListed]
    rows: list[StandingRow]
    total: int
    page_size: int


class LeagueNightParams(Strict):
    league: Id
    tournament: Id
    offset: Count = 0


class NightRow(Frozen):
    player: str
    name: str
    # None for someone who was left out and given points afterwards.
    place: int | None
    points: int
    showed_league_id: bool
    corrected: bool


class NightPoints(Frozen):
    rows: list[NightRow]
    total: int
    page_size: int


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
    found = standings(season)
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
            NightListed(id, night.name, night.played_at_ms, night.entries, night.counts)
            for id, night in reversed(season.nights.items())
        ],
        rows=[
            StandingRow(
                row.rank,
                row.player,
                names[row.player],
                row.points,
                row.played,
                row.counted,
                row.wins,
                row.best_place,
                row.bonus,
            )
            for row in page
        ],
        total=len(found),
        page_size=ROWS_A_PAGE,
    )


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
        place, showed = (result.place, result.showed_league_id) if result else (None, False)
        rows.append(NightRow(player, name, place, points[player], showed, player in night.corrected))
    return NightPoints(rows, len(points), ROWS_A_PAGE)


def _names(reader: Reader, players: list[str]) -> dict[str, str]:
    reader.preload(PLAYER, players)
    return {player: reader.state(PLAYER, player).name for player in players}
