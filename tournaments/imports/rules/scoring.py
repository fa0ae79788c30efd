"""Where an imported night goes in a league, and the points that it brings."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tournaments.imports.rules.past import PastNight, finish_of
from tournaments.rules.league import League, LeagueResult, LeagueScoring
from tournaments.rules.night_points import result_of, results_of
from tournaments.rules.points import kept

# For a league that is founded by files which do not say how they were scored.
PLAIN_FORMULA = "n - r + 1"


def league_named(leagues: Mapping[str, League], name: str | None) -> str | None:
    return next((id for id, league in leagues.items() if name and league.name.casefold() == name.casefold()), None)


def season_for(league: League, night: PastNight) -> int | None:
    """None for one that the league does not have yet. A night that names none goes in the season under way."""
    if night.season_name is None:
        return len(league.seasons)
    names = [season.name.casefold() for season in league.seasons]
    return names.index(night.season_name.casefold()) + 1 if night.season_name.casefold() in names else None


def scoring_for(night: PastNight, league: League | None, by_the_league: bool) -> LeagueScoring:
    """For a season that the night would begin."""
    if league and (by_the_league or not night.formula):
        return league.seasons[-1].scoring
    formula = night.formula or PLAIN_FORMULA
    return LeagueScoring(needs_league_id=False, formula=formula, knockout_points=night.knockout_points)


def scored(night: PastNight, players: Sequence[str], scoring: LeagueScoring) -> tuple[LeagueResult, ...]:
    """The points that were recorded stand. Where there are none, the season's scoring gives them."""
    tied = Counter(result.place for result in night.results)
    finishes = [finish_of(it, player, tied[it.place]) for it, player in zip(night.results, players, strict=True)]
    if all(result.points is None for result in night.results):
        return results_of(scoring, night.name, finishes, night.field())
    return tuple(result_of(finish, kept(it.points or 0)) for finish, it in zip(finishes, night.results, strict=True))
