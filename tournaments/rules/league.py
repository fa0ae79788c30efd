"""A league: its seasons, the nights that count in each, and the standings that they add up to."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import Annotated, Any, Literal, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Event, Frozen, Strict, Text, message
from room.kernel.rules.words import Words, chips, counted
from tournaments.rules.formula import MAX_FORMULA
from tournaments.rules.points import FractionalPoints, Points, PointsChart, kept

TieBreak = Literal["wins", "best_finish", "knockouts", "latest_night"]
FormulaText = Annotated[str, Meta(max_length=MAX_FORMULA, pattern=r"^[^\x00-\x08\x0e-\x1f]*$")]
_Nights = Annotated[int, Meta(ge=0, le=1_000)]


class LeagueScoring(Strict):
    chart: PointsChart = ()
    points_for_playing: Points = 0
    # How many of a player's best nights count. 0 counts them all.
    best_results: _Nights = 0
    needs_league_id: bool = True
    # If there is one, it takes the chart's place.
    formula: FormulaText = ""
    knockout_points: FractionalPoints = 0
    # Players tied for a place share the chart's points to the fraction, not rounded up.
    exact_ties: bool = False
    # This many of the season's nights are left out for each player, those that they missed first.
    drop_worst: _Nights = 0
    nights_to_qualify: _Nights = 0
    # For players level on points, in order.
    tie_breaks: Annotated[tuple[TieBreak, ...], Meta(max_length=4)] = ()


class Played(Frozen, omit_defaults=True):
    """One player's night. None is not recorded."""

    knockouts: int | float | None = None
    rebuys: int | None = None
    add_ons: int | None = None
    buy_in_cents: int | None = None
    cost_cents: int | None = None
    prize_cents: int | None = None
    # Bounties and adjustments.
    other_cents: int = 0


class FieldFacts(Frozen, omit_defaults=True):
    """The night as a whole. None is not recorded."""

    players: int
    # With re-entries.
    entries: int
    buy_ins_cents: int | None = None
    rebuys_cents: int | None = None
    add_ons_cents: int | None = None
    pool_cents: int | None = None


class LeagueResult(Frozen):
    player: str
    # 0 where only the points were recorded.
    place: int
    points: int | float
    showed_league_id: bool
    played: Played = Played()


class LeagueNight(Frozen):
    name: str
    played_at_ms: int
    entries: int
    results: tuple[LeagueResult, ...]
    counts: bool = True
    # Withdrawn only until its tournament finishes again.
    reopened: bool = False
    # Points set by the floor, in place of those that the chart gave.
    corrected: dict[str, int | float] = {}
    # 2 for a night that counts double.
    weight: int | float = 1
    field: FieldFacts | None = None
    imported: bool = False
    # Why it could not be scored.
    problem: Text | None = None

    def points(self) -> dict[str, int | float]:
        """Before the night's weight."""
        return {result.player: result.points for result in self.results} | self.corrected


class LeagueFinal(Frozen):
    tournament: str
    name: str
    stacks: dict[str, int]


class LeagueSeason(Frozen):
    name: str
    scoring: LeagueScoring
    nights: dict[str, LeagueNight] = {}
    # Bonuses less penalties. They count whatever a player's best nights are.
    bonuses: dict[str, int | float] = {}
    final: LeagueFinal | None = None

    def by_date(self) -> list[tuple[str, LeagueNight]]:
        return sorted(self.nights.items(), key=lambda item: item[1].played_at_ms)

    def counting(self) -> list[LeagueNight]:
        return [night for _, night in self.by_date() if night.counts]


class League(Frozen):
    name: str
    # Numbered from 1. The last is under way.
    seasons: tuple[LeagueSeason, ...]

    def season_of(self, tournament: str) -> int | None:
        return next((number for number, season in enumerate(self.seasons, 1) if tournament in season.nights), None)

    def final_at(self, tournament: str) -> LeagueFinal | None:
        return next((it.final for it in self.seasons if it.final and it.final.tournament == tournament), None)


class LeagueFounded(Event, tag="league.founded"):
    name: str
    season_name: str
    scoring: LeagueScoring


class LeagueChanged(Event, tag="league.changed"):
    name: str
    season_name: str
    scoring: LeagueScoring
    # None is the season under way.
    season: int | None = None


class SeasonStarted(Event, tag="league.season_started"):
    season_name: str
    scoring: LeagueScoring


class SeasonAdded(Event, tag="league.season_added"):
    """A season from the past takes this number, and those after it move up."""

    season: int
    season_name: str
    scoring: LeagueScoring


class NightScored(Event, tag="league.night_scored"):
    season: int
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    results: tuple[LeagueResult, ...]
    field: FieldFacts | None = None
    imported: bool = False
    # With one, nobody has points and the night does not count yet.
    problem: Text | None = None

    schema = 2


class NightWeighted(Event, tag="league.night_weighted"):
    season: int
    tournament: str
    weight: int | float


class NightRemoved(Event, tag="league.night_removed"):
    """An imported night leaves with its import."""

    season: int
    tournament: str


class FinalSet(Event, tag="league.final_set"):
    season: int
    tournament: str
    name: str
    stacks: dict[str, int]


class FinalDropped(Event, tag="league.final_dropped"):
    season: int
    tournament: str


class NightWithdrawn(Event, tag="league.night_withdrawn"):
    is_correction = True

    season: int
    tournament: str
    reason: Text
    # By the tournament's being reopened, and not by the floor.
    reopened: bool = False

    schema = 2


class PointsCorrected(Event, tag="league.points_corrected"):
    is_correction = True

    season: int
    # None for a bonus or a penalty that belongs to no night.
    tournament: str | None
    player: str
    before: int | float
    after: int | float
    reason: str

    schema = 2


SeasonEvent = NightScored | NightWithdrawn | PointsCorrected | NightWeighted | NightRemoved | FinalSet | FinalDropped
LeagueEvent = LeagueFounded | LeagueChanged | SeasonStarted | SeasonAdded | SeasonEvent
EVENTS = get_args(LeagueEvent)


def begin(event: LeagueFounded) -> League:
    return League(event.name, (LeagueSeason(event.season_name, event.scoring),))


def evolve(league: League, event: LeagueEvent) -> League:
    match event:
        case LeagueFounded():
            return begin(event)
        case LeagueChanged():
            at = (event.season or len(league.seasons)) - 1
            changed = replace(league.seasons[at], name=event.season_name, scoring=event.scoring)
            return League(event.name, (*league.seasons[:at], changed, *league.seasons[at + 1 :]))
        case SeasonStarted():
            return replace(league, seasons=(*league.seasons, LeagueSeason(event.season_name, event.scoring)))
        case SeasonAdded():
            added, at = LeagueSeason(event.season_name, event.scoring), event.season - 1
            return replace(league, seasons=(*league.seasons[:at], added, *league.seasons[at:]))
    seasons = list(league.seasons)
    seasons[event.season - 1] = _evolve_season(seasons[event.season - 1], event)
    return replace(league, seasons=tuple(seasons))


def _evolve_season(season: LeagueSeason, event: SeasonEvent) -> LeagueSeason:
    tournament = event.tournament
    if isinstance(event, FinalSet):
        return replace(season, final=LeagueFinal(event.tournament, event.name, event.stacks))
    if isinstance(event, FinalDropped):
        return replace(season, final=None)
    if isinstance(event, NightRemoved):
        return replace(season, nights={id: night for id, night in season.nights.items() if id != tournament})
    if isinstance(event, NightScored):
        night = LeagueNight(event.name, event.played_at_ms, event.entries, event.results, event.problem is None)
        night = replace(night, field=event.field, imported=event.imported, problem=event.problem)
        if earlier := season.nights.get(event.tournament):
            night = replace(night, corrected=earlier.corrected, weight=earlier.weight)
    elif isinstance(event, NightWithdrawn):
        night = replace(season.nights[event.tournament], counts=False, reopened=event.reopened)
    elif isinstance(event, NightWeighted):
        night = replace(season.nights[event.tournament], weight=event.weight)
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
            return phrase(
                "{name} is founded, and {season_name} begins.", name=event.name, season_name=event.season_name
            )
        case LeagueChanged():
            scoring = (
                phrase("new")
                if event.scoring != league.seasons[(event.season or 0) - 1].scoring
                else phrase("the same")
            )
            return phrase(
                "The league is {name} and the season {season_name}, with {scoring} scoring.",
                name=event.name,
                season_name=event.season_name,
                scoring=scoring,
            )
        case SeasonStarted():
            return phrase(
                "{name} ends, and {season_name} begins.", name=league.seasons[-1].name, season_name=event.season_name
            )
        case SeasonAdded():
            return words.say(message("league.season_added", season=event.season_name))
        case NightWeighted():
            name = league.seasons[event.season - 1].nights[event.tournament].name
            return words.say(message("league.night_weighted", night=name, weight=event.weight))
        case NightRemoved():
            season = league.seasons[event.season - 1]
            name = season.nights[event.tournament].name
            return words.say(message("league.night_removed", night=name, season=season.name))
        case FinalDropped():
            return words.say(message("league.final_dropped", season=league.seasons[event.season - 1].name))
        case FinalSet():
            name = league.seasons[event.season - 1].name
            return words.say(message("league.final_set", final=event.name, season=name, players=len(event.stacks)))
        case NightScored(problem=problem) if problem:
            return words.say(message("league.not_scored", night=event.name, problem=problem))
        case NightScored():
            scorers = counted(sum(result.points > 0 for result in event.results), "player")
            return phrase(
                "{name} counts for {other_name}, with points for {scorers}.",
                name=event.name,
                other_name=league.seasons[event.season - 1].name,
                scorers=scorers,
            )
        case NightWithdrawn():
            night = league.seasons[event.season - 1].nights[event.tournament]
            return phrase("{name} no longer counts: “{reason}”", name=night.name, reason=words.say(event.reason))
        case PointsCorrected():
            season = league.seasons[event.season - 1]
            what = (
                phrase("points for {name}", name=season.nights[event.tournament].name)
                if event.tournament
                else phrase("bonus points")
            )
            player = words.name("player", event.player)
            return phrase(
                "{player}'s {what} go from {before} to {after}: “{reason}”",
                player=player,
                what=what,
                before=chips(event.before),
                after=chips(event.after),
                reason=event.reason,
            )
    assert_never(event)


class LeagueStanding(Frozen):
    rank: int
    player: str
    points: int | float
    played: int
    counted: int
    wins: int
    best_place: int | None
    bonus: int | float
    knockouts: int | float = 0
    # Has played the nights that the season asks for.
    qualified: bool = True


def best_of(scores: Sequence[float], scoring: LeagueScoring, nights: int) -> list[float]:
    """Those of a player's scores that count, once the season has had so many nights. One always does."""
    return sorted(scores, reverse=True)[: scoring.best_results or max(nights - scoring.drop_worst, 1)]


def standings(season: LeagueSeason, nights: Sequence[LeagueNight] | None = None) -> list[LeagueStanding]:
    """Most points first, over all its nights or those given. Players whom no tie-break parts share a rank."""
    nights = season.counting() if nights is None else nights
    scores: defaultdict[str, list[float]] = defaultdict(list, {player: [] for player in season.bonuses})
    results: defaultdict[str, dict[int, LeagueResult]] = defaultdict(dict)
    for number, night in enumerate(nights):
        for player, points in night.points().items():
            scores[player].append(points * night.weight)
        for result in night.results:
            results[result.player][number] = result
    merited = []
    for player, scored in scores.items():
        best, bonus = best_of(scored, season.scoring, len(nights)), season.bonuses.get(player, 0)
        places = [result.place for result in results[player].values() if result.place]
        row = LeagueStanding(
            rank=0,
            player=player,
            points=kept(sum(best) + bonus),
            played=len(scored),
            counted=len(best),
            wins=places.count(1),
            best_place=min(places, default=None),
            bonus=bonus,
            knockouts=kept(sum(result.played.knockouts or 0 for result in results[player].values())),
            qualified=len(scored) >= season.scoring.nights_to_qualify,
        )
        merited.append(((-row.points, *(_merit(by, row, results[player]) for by in season.scoring.tie_breaks)), row))
    merited.sort(key=lambda pair: (pair[0], -pair[1].wins))
    ranks: dict[object, int] = {}
    return [replace(row, rank=ranks.setdefault(merit, rank)) for rank, (merit, row) in enumerate(merited, 1)]


def _merit(by: TieBreak, row: LeagueStanding, results: dict[int, LeagueResult]) -> Any:
    """Lower is better."""
    match by:
        case "wins":
            return -row.wins
        case "best_finish":
            return row.best_place or inf
        case "knockouts":
            return -row.knockouts
        case "latest_night":
            # The last night that either played, and then the one before. Playing beats staying away.
            return (*((-number, it.place or -it.points) for number, it in reversed(results.items())), (inf, inf))
    assert_never(by)
