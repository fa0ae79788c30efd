"""A league: its seasons, the nights that count in each, and the standings that they add up to."""

from collections import defaultdict
from typing import Annotated, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Event, Frozen, Strict, Text
from room.kernel.rules.words import Words, counted
from tournaments.rules.points import Points, PointsChart


class LeagueScoring(Strict):
    chart: PointsChart
    points_for_playing: Points = 0
    # How many of a player's best nights count. 0 counts them all.
    best_results: Annotated[int, Meta(ge=0, le=1_000)] = 0
    needs_league_id: bool = True


class LeagueResult(Frozen):
    player: str
    place: int
    points: int
    showed_league_id: bool


class LeagueNight(Frozen):
    name: str
    played_at_ms: int
    entries: int
    results: tuple[LeagueResult, ...]
    counts: bool = True
    # Points set by the floor, in place of those that the chart gave.
    corrected: dict[str, int] = {}

    def points(self) -> dict[str, int]:
        return {result.player: result.points for result in self.results} | self.corrected


class LeagueSeason(Frozen):
    name: str
    scoring: LeagueScoring
    nights: dict[str, LeagueNight] = {}
    # Bonuses less penalties. They count whatever a player's best nights are.
    bonuses: dict[str, int] = {}


class League(Frozen):
    name: str
    # Numbered from 1. The last is under way.
    seasons: tuple[LeagueSeason, ...]

    def season_of(self, tournament: str) -> int | None:
        return next((number for number, season in enumerate(self.seasons, 1) if tournament in season.nights), None)


class LeagueFounded(Event, tag="league.founded"):
    name: str
    season_name: str
    scoring: LeagueScoring


class LeagueChanged(Event, tag="league.changed"):
    name: str
    season_name: str
    scoring: LeagueScoring


class SeasonStarted(Event, tag="league.season_started"):
    season_name: str
    scoring: LeagueScoring


class NightScored(Event, tag="league.night_scored"):
    season: int
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    results: tuple[LeagueResult, ...]


class NightWithdrawn(Event, tag="league.night_withdrawn"):
    is_correction = True

    season: int
    tournament: str
    reason: Text

    schema = 2


class PointsCorrected(Event, tag="league.points_corrected"):
    is_correction = True

    season: int
    # None for a bonus or a penalty that belongs to no night.
    tournament: str | None
    player: str
    before: int
    after: int
    reason: str


LeagueEvent = LeagueFounded | LeagueChanged | SeasonStarted | NightScored | NightWithdrawn | PointsCorrected
EVENTS = get_args(LeagueEvent)


def begin(event: LeagueFounded) -> League:
    return League(event.name, (LeagueSeason(event.season_name, event.scoring),))


def evolve(league: League, event: LeagueEvent) -> League:
    match event:
        case LeagueFounded():
            return begin(event)
        case LeagueChanged():
            current = replace(league.seasons[-1], name=event.season_name, scoring=event.scoring)
            return League(event.name, (*league.seasons[:-1], current))
        case SeasonStarted():
            return replace(league, seasons=(*league.seasons, LeagueSeason(event.season_name, event.scoring)))
    seasons = list(league.seasons)
    seasons[event.season - 1] = _evolve_season(seasons[event.season - 1], event)
    return replace(league, seasons=tuple(seasons))


def _evolve_season(season: LeagueSeason, event: NightScored | NightWithdrawn | PointsCorrected) -> LeagueSeason:
    tournament = event.tournament
    if isinstance(event, NightScored):
        corrected = season.nights[event.tournament].corrected if tournament in season.nights else {}
        night = LeagueNight(event.name, event.played_at_ms, event.entries, event.results, corrected=corrected)
    elif isinstance(event, NightWithdrawn):
        night = replace(season.nights[event.tournament], counts=False)
    elif tournament is None:
        return replace(season, bonuses={**season.bonuses, event.player: event.after})
    else:
        was = season.nights[tournament]
        night = replace(was, corrected={**was.corrected, event.player: event.after})
    assert tournament is not None
    return replace(season, nights={**season.nights, tournament: night})


def describe(league: League, event: LeagueEvent, words: Words) -> str:
    match event:
        case LeagueFounded():
            return f"{event.name} is founded, and {event.season_name} begins."
        case LeagueChanged():
            scoring = "new" if event.scoring != league.seasons[-1].scoring else "the same"
            return f"The league is {event.name} and the season {event.season_name}, with {scoring} scoring."
        case SeasonStarted():
            return f"{league.seasons[-1].name} ends, and {event.season_name} begins."
        case NightScored():
            scorers = counted(sum(result.points > 0 for result in event.results), "player")
            return f"{event.name} counts for {league.seasons[event.season - 1].name}, with points for {scorers}."
        case NightWithdrawn():
            night = league.seasons[event.season - 1].nights[event.tournament]
            return f"{night.name} no longer counts: “{words.say(event.reason)}”"
        case PointsCorrected():
            season = league.seasons[event.season - 1]
            what = f"points for {season.nights[event.tournament].name}" if event.tournament else "bonus points"
            player = words.name("player", event.player)
            return f"{player}'s {what} go from {event.before:,} to {event.after:,}: “{event.reason}”"
    assert_never(event)


class LeagueStanding(Frozen):
    rank: int
    player: str
    points: int
    played: int
    counted: int
    wins: int
    best_place: int | None
    bonus: int


def standings(season: LeagueSeason) -> list[LeagueStanding]:
    """Most points first. Players level on points share a rank."""
    scores: defaultdict[str, list[int]] = defaultdict(list, {player: [] for player in season.bonuses})
    places: defaultdict[str, list[int]] = defaultdict(list)
    for night in season.nights.values():
        if night.counts:
            for player, points in night.points().items():
                scores[player].append(points)
            for result in night.results:
                places[result.player].append(result.place)
    unranked = []
    for player, nights in scores.items():
        best = sorted(nights, reverse=True)[: season.scoring.best_results or None]
        bonus, finishes = season.bonuses.get(player, 0), places[player]
        total, best_place = sum(best) + bonus, min(finishes, default=None)
        unranked.append(LeagueStanding(0, player, total, len(nights), len(best), finishes.count(1), best_place, bonus))
    unranked.sort(key=lambda standing: (-standing.points, -standing.wins))
    ranks: dict[int, int] = {}
    return [replace(row, rank=ranks.setdefault(row.points, rank)) for rank, row in enumerate(unranked, 1)]
