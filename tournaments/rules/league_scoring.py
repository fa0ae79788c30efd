"""What may be asked of a league, and how a night's places become points."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Command, Id, Name, Reason, Refusal, Text
from tournaments.rules.league import (
    FieldFacts,
    League,
    LeagueChanged,
    LeagueFounded,
    LeagueResult,
    LeagueScoring,
    LeagueSeason,
    NightScored,
    NightWeighted,
    NightWithdrawn,
    Played,
    PointsCorrected,
    SeasonAdded,
    SeasonStarted,
)
from tournaments.rules.night_points import Finish, best_finishes, check_scoring, result_of, results_of
from tournaments.rules.points import MAX_POINTS, FractionalPoints, Points, kept
from tournaments.rules.state import Placing

MAX_LEAGUES = 200
MAX_SEASONS = 200

_EITHER_WAY = Meta(ge=-MAX_POINTS, le=MAX_POINTS)

SeasonNumber = Annotated[int, Meta(ge=1, le=MAX_SEASONS)]


class FoundLeague(Command, tag="league.found"):
    name: Name
    season_name: Name
    scoring: LeagueScoring


class ChangeLeague(Command, tag="league.change"):
    """New scoring applies to the nights still to come; which nights count, and the tie-breaks, apply at once."""

    league: Id
    name: Name
    season_name: Name
    scoring: LeagueScoring
    # By default, the season under way.
    season: SeasonNumber | None = None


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


class WeighNight(Command, tag="league.weigh_night"):
    """With a weight of 2, the night counts double."""

    league: Id
    tournament: Id
    weight: Annotated[float, Meta(ge=0.1, le=10)]


class CorrectPoints(Command, tag="league.correct_points"):
    league: Id
    tournament: Id
    player: Id
    points: Points | FractionalPoints
    reason: Reason


class SetBonusPoints(Command, tag="league.set_bonus"):
    """Sets a player's bonus for the season. Below zero it is a penalty."""

    league: Id
    season: SeasonNumber
    player: Id
    points: Annotated[int, _EITHER_WAY] | Annotated[float, _EITHER_WAY]
    reason: Reason


def found(command: FoundLeague, others: Collection[League]) -> LeagueFounded:
    check_scoring(command.scoring)
    name = command.name.strip()
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("name_taken.league", name=name)
    if len(others) >= MAX_LEAGUES:
        raise Refusal("too_many.leagues", most=MAX_LEAGUES)
    return LeagueFounded(name, command.season_name.strip(), command.scoring)


def change(league: League, command: ChangeLeague) -> LeagueChanged:
    check_scoring(command.scoring)
    season = season_numbered(league, command.season or len(league.seasons))
    changed = LeagueChanged(command.name.strip(), command.season_name.strip(), command.scoring, command.season)
    if changed == LeagueChanged(league.name, season.name, season.scoring, command.season):
        raise Refusal("no_change.nothing")
    return changed


def start_season(league: League, command: StartSeason) -> SeasonStarted:
    name = command.season_name.strip()
    if any(season.name.casefold() == name.casefold() for season in league.seasons):
        raise Refusal("name_taken.season", league=league.name, name=name)
    if len(league.seasons) >= MAX_SEASONS:
        raise Refusal("too_many.seasons", most=MAX_SEASONS)
    return SeasonStarted(name, league.seasons[-1].scoring)


def add_season(league: League, name: str, scoring: LeagueScoring, began_ms: int) -> SeasonAdded:
    """It goes before the first season that began later, and before one under way that has had no night yet."""
    if len(league.seasons) >= MAX_SEASONS:
        raise Refusal("too_many.seasons", most=MAX_SEASONS)
    for number, season in enumerate(league.seasons, 1):
        nights = season.by_date()
        if nights[0][1].played_at_ms > began_ms if nights else number == len(league.seasons):
            return SeasonAdded(number, name, scoring)
    return SeasonAdded(len(league.seasons) + 1, name, scoring)


def season_numbered(league: League, number: int) -> LeagueSeason:
    if number > len(league.seasons):
        raise Refusal("not_found.season", league=league.name, season=number)
    return league.seasons[number - 1]


def score(
    league: League,
    tournament: str,
    name: str,
    at_ms: int,
    finishes: Iterable[Placing],
    facts: tuple[dict[str, Played], FieldFacts] | None = None,
    *,
    regardless: bool = False,
) -> NightScored:
    """A night stays in the season that it first counted in.

    A formula that fails is a refusal. `regardless` records the failure instead, so that a tournament can end.
    """
    number = league.season_of(tournament) or len(league.seasons)
    best = best_finishes(finishes, facts[0] if facts else {})
    field = facts[1] if facts else FieldFacts(len(best), len(best))
    try:
        results, problem = results_of(league.seasons[number - 1].scoring, name, best, field), None
    except Refusal as refusal:
        if not regardless:
            raise
        results, problem = tuple(result_of(finish, 0) for finish in best), refusal.text
    return NightScored(number, tournament, name, at_ms, len(best), results, field, problem=problem)


def score_imported(league: League, tournament: str, name_of: Callable[[str], str]) -> NightScored | None:
    """Scores an imported night again, from what the league keeps of it. None for any other."""
    number = league.season_of(tournament)
    if number is None or not (night := league.seasons[number - 1].nights[tournament]).imported:
        return None
    assert night.field is not None
    results: Sequence[LeagueResult] = night.results
    # One that was withdrawn comes back with the points that it had.
    if night.counts:
        tied = Counter(result.place for result in results)
        finishes = [Finish(it.player, name_of(it.player), it.place, tied[it.place], True, it.played) for it in results]
        results = results_of(league.seasons[number - 1].scoring, night.name, finishes, night.field)
    return NightScored(
        number, tournament, night.name, night.played_at_ms, night.entries, (*results,), night.field, True
    )


def weigh(league: League, command: WeighNight) -> NightWeighted:
    number = _counting_season(league, command.tournament)
    if league.seasons[number - 1].nights[command.tournament].weight == kept(command.weight):
        raise Refusal("no_change.nothing")
    return NightWeighted(number, command.tournament, kept(command.weight))


def counts(league: League, tournament: str) -> bool:
    number = league.season_of(tournament)
    return number is not None and league.seasons[number - 1].nights[tournament].counts


def follows_result(league: League, tournament: str, *, named: bool) -> bool:
    """Whether a new result is scored by itself. A night that the floor withdrew stays withdrawn."""
    number = league.season_of(tournament)
    night = league.seasons[number - 1].nights[tournament] if number else None
    return night.counts or night.reopened if night else named


def withdraw(league: League, tournament: str, reason: Text, *, reopened: bool = False) -> NightWithdrawn:
    return NightWithdrawn(_counting_season(league, tournament), tournament, reason, reopened)


def correct(league: League, command: CorrectPoints) -> PointsCorrected:
    number = _counting_season(league, command.tournament)
    before = league.seasons[number - 1].nights[command.tournament].points().get(command.player, 0)
    return _corrected(number, command.tournament, before, command)


def set_bonus(league: League, command: SetBonusPoints) -> PointsCorrected:
    before = season_numbered(league, command.season).bonuses.get(command.player, 0)
    return _corrected(command.season, None, before, command)


def _corrected(
    season: int, tournament: str | None, before: int | float, command: CorrectPoints | SetBonusPoints
) -> PointsCorrected:
    if before == kept(command.points):
        raise Refusal("no_change.points", before=before)
    return PointsCorrected(season, tournament, command.player, before, kept(command.points), command.reason)


def _counting_season(league: League, tournament: str) -> int:
    number = league.season_of(tournament)
    if number is None or not counts(league, tournament):
        raise Refusal("not_counted", league=league.name)
    return number
