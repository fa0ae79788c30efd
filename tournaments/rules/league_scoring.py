"""What may be asked of a league, and how a night's places become points."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Command, Id, Name, Reason, Refusal, Text
from tournaments.rules.league import (
    League,
    LeagueChanged,
    LeagueFounded,
    LeagueResult,
    LeagueScoring,
    LeagueSeason,
    NightScored,
    NightWithdrawn,
    PointsCorrected,
    SeasonStarted,
)
from tournaments.rules.points import Points, check_chart, points_for
from tournaments.rules.state import Placing

MAX_LEAGUES = 200
MAX_SEASONS = 200

SeasonNumber = Annotated[int, Meta(ge=1, le=MAX_SEASONS)]


class FoundLeague(Command, tag="league.found"):
    name: Name
    season_name: Name
    scoring: LeagueScoring


class ChangeLeague(Command, tag="league.change"):
    """New scoring applies to the nights still to come; `best_results` applies at once."""

    league: Id
    name: Name
    season_name: Name
    scoring: LeagueScoring


class StartSeason(Command, tag="league.start_season"):
    league: Id
    season_name: Name


class ScoreNight(Command, tag="league.score_night"):
    """Counts a finished tournament, or scores it again by its season's scoring as that now stands."""

    league: Id
    tournament: Id


class WithdrawNight(Command, tag="league.withdraw_night"):
    league: Id
    tournament: Id
    reason: Reason


class CorrectPoints(Command, tag="league.correct_points"):
    league: Id
    tournament: Id
    player: Id
    points: Points
    reason: Reason


class SetBonusPoints(Command, tag="league.set_bonus"):
    """Sets a player's bonus for the season. Below zero it is a penalty."""

    league: Id
    season: SeasonNumber
    player: Id
    points: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
    reason: Reason


def found(command: FoundLeague, others: Collection[League]) -> LeagueFounded:
    _check(command.scoring)
    name = command.name.strip()
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("name_taken.league", name=name)
    if len(others) >= MAX_LEAGUES:
        raise Refusal("too_many.leagues", most=MAX_LEAGUES)
    return LeagueFounded(name, command.season_name.strip(), command.scoring)


def change(league: League, command: ChangeLeague) -> LeagueChanged:
    _check(command.scoring)
    changed = LeagueChanged(command.name.strip(), command.season_name.strip(), command.scoring)
    if changed == LeagueChanged(league.name, league.seasons[-1].name, league.seasons[-1].scoring):
        raise Refusal("no_change.nothing")
    return changed


def start_season(league: League, command: StartSeason) -> SeasonStarted:
    name = command.season_name.strip()
    if any(season.name.casefold() == name.casefold() for season in league.seasons):
        raise Refusal("name_taken.season", league=league.name, name=name)
    if len(league.seasons) >= MAX_SEASONS:
        raise Refusal("too_many.seasons", most=MAX_SEASONS)
    return SeasonStarted(name, league.seasons[-1].scoring)


def season_numbered(league: League, number: int) -> LeagueSeason:
    if number > len(league.seasons):
        raise Refusal("not_found.season", league=league.name, season=number)
    return league.seasons[number - 1]


def score(league: League, tournament: str, name: str, at_ms: int, finishes: Iterable[Placing]) -> NightScored:
    """A night stays in the season that it first counted in. Whoever entered twice scores their better finish."""
    number = league.season_of(tournament) or len(league.seasons)
    scoring = league.seasons[number - 1].scoring
    best: dict[str, Placing] = {}
    for finish in sorted(finishes, key=lambda finish: finish.place):
        best.setdefault(finish.player, finish)
    results = []
    for finish in best.values():
        points = scoring.points_for_playing + points_for(scoring.chart, len(best), finish.place, finish.tied)
        earns = finish.has_league_id or not scoring.needs_league_id
        results.append(LeagueResult(finish.player, finish.place, points if earns else 0, finish.has_league_id))
    return NightScored(number, tournament, name, at_ms, len(best), tuple(results))


def counts(league: League, tournament: str) -> bool:
    number = league.season_of(tournament)
    return number is not None and league.seasons[number - 1].nights[tournament].counts


def withdraw(league: League, tournament: str, reason: Text) -> NightWithdrawn:
    return NightWithdrawn(_counting_season(league, tournament), tournament, reason)


def correct(league: League, command: CorrectPoints) -> PointsCorrected:
    number = _counting_season(league, command.tournament)
    before = league.seasons[number - 1].nights[command.tournament].points().get(command.player, 0)
    return _corrected(number, command.tournament, before, command)


def set_bonus(league: League, command: SetBonusPoints) -> PointsCorrected:
    before = season_numbered(league, command.season).bonuses.get(command.player, 0)
    return _corrected(command.season, None, before, command)


def _corrected(
    season: int, tournament: str | None, before: int, command: CorrectPoints | SetBonusPoints
) -> PointsCorrected:
    if before == command.points:
        raise Refusal("no_change.points", before=before)
    return PointsCorrected(season, tournament, command.player, before, command.points, command.reason)


def _counting_season(league: League, tournament: str) -> int:
    number = league.season_of(tournament)
    if number is None or not counts(league, tournament):
        raise Refusal("not_counted", league=league.name)
    return number


def _check(scoring: LeagueScoring) -> None:
    check_chart(scoring.chart)
    if not scoring.points_for_playing and not any(any(column.points) for column in scoring.chart):
        raise Refusal("bad_points.nobody")
