"""A league's points by person, where some have played under two records."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from tournaments.rules.league import League, LeagueNight, LeagueResult, LeagueSeason


def by_person(league: League, kept: Mapping[str, str]) -> League:
    """`kept` gives the kept record of each merged one."""
    return replace(league, seasons=tuple(_season(season, kept) for season in league.seasons)) if kept else league


def _season(season: LeagueSeason, kept: Mapping[str, str]) -> LeagueSeason:
    bonuses: defaultdict[str, int | float] = defaultdict(int)
    for player, points in season.bonuses.items():
        bonuses[kept.get(player, player)] += points
    nights = {id: _night(night, kept) for id, night in season.nights.items()}
    return replace(season, nights=nights, bonuses=dict(bonuses))


def _night(night: LeagueNight, kept: Mapping[str, str]) -> LeagueNight:
    """Under two records in one night, the better finish counts, as for a re-entry."""
    if kept.keys().isdisjoint(night.points()):
        return night
    best: dict[str, LeagueResult] = {}
    for result in sorted(night.results, key=lambda result: result.place):
        player = kept.get(result.player, result.player)
        best.setdefault(player, replace(result, player=player))
    corrected = {kept[player]: points for player, points in night.corrected.items() if player in kept}
    corrected |= {player: points for player, points in night.corrected.items() if player not in kept}
    return replace(night, results=tuple(best.values()), corrected=corrected)
