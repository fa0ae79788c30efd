"""What importing some files would do to a room. It is the preview, and the import follows it."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Count, Frozen, Name, Refusal, Strict, message
from room.kernel.rules.words import Words
from tournaments.imports.formats.reading import MAX_NIGHTS, FileReading
from tournaments.imports.matching import SAME_AS, PlayerCandidate, PlayerMatch, match_players
from tournaments.imports.rules.past import PastNight, SourceId, replaces, stream_id
from tournaments.imports.rules.scoring import league_named, scored, scoring_for, season_for
from tournaments.rules.league import League, LeagueScoring

MAX_RESULTS = 50_000

# "waits" is for an answer about one of its players.
Fate = Literal["new", "replaces", "already_here", "earlier_save", "left_out", "waits", "refused"]
DAY_MS = 86_400_000


class ImportChoices(Strict):
    # By the file's id for a player: "new", a player's id, or a candidate's answer.
    players: dict[SourceId, Annotated[str, Meta(max_length=500)]] = {}
    # These take the place of what the files say.
    league_name: Name | None = None
    season_name: Name | None = None
    # Score by the league's own scoring, and not as the files did.
    league_points: bool = False
    # The `number` of each night not to import.
    left_out: frozenset[Count] = frozenset()


class HeldNight(Frozen):
    saved_at_ms: int
    digest: str


class RoomHistory(Frozen):
    """What a plan needs to know of the room."""

    players: Sequence[PlayerCandidate] = ()
    links: dict[str, str] = {}
    nights: dict[str, HeldNight] = {}
    leagues: dict[str, League] = {}


class PlannedNight(Frozen):
    number: int
    # Its file's place among those given.
    reading: int
    tournament: str
    night: PastNight
    fate: Fate
    problem: str | None = None
    # For a league or a season that it founds.
    scoring: LeagueScoring | None = None


class ImportPlan(Frozen):
    # The earliest first.
    nights: list[PlannedNight]
    players: list[PlayerMatch]
    new_leagues: list[str]


class _Day(Frozen):
    name: str
    played_at_ms: int
    places: dict[str, int | None]
    # None for a night that the league has already.
    source: str | None = None


def plan_import(readings: Sequence[FileReading], choices: ImportChoices, room: RoomHistory, words: Words) -> ImportPlan:
    given = [(at, _as_chosen(night, choices)) for at, reading in enumerate(readings) for night in reading.nights]
    if len(given) > MAX_NIGHTS or sum(len(night.results) for _, night in given) > MAX_RESULTS:
        raise Refusal("too_many.results", nights=MAX_NIGHTS, results=MAX_RESULTS)
    planned = [
        PlannedNight(number, at, stream_id(night), night, "left_out") for number, (at, night) in enumerate(given)
    ]
    wanted = [it for it in planned if it.number not in choices.left_out]
    latest = {it.tournament: it for it in sorted(wanted, key=lambda it: it.night.saved_at_ms)}
    for it in wanted:
        held = room.nights.get(it.tournament)
        fate: Fate = "new" if held is None else "replaces"
        if held and not replaces(it.night, held.saved_at_ms, held.digest):
            fate = "already_here"
        planned[it.number] = replace(it, fate=fate if latest[it.tournament] is it else "earlier_save")
    coming = sorted((it for it in planned if it.fate in ("new", "replaces")), key=lambda it: it.night.played_at_ms)
    players = match_players([it.night for it in coming], room.players, room.links, choices.players)
    matches = {match.source_id: match for match in players}
    # A season that an import founds goes on as its last night was scored.
    last = {(it.night.league_name, it.night.season_name): it.night for it in coming if it.night.formula}
    days = {
        league.name.casefold(): [
            _Day(night.name, night.played_at_ms, {result.player: result.place for result in night.results})
            for season in league.seasons
            for night in season.counting()
        ]
        for league in room.leagues.values()
    }
    # A file says more than a sheet, so of two that hold one night it goes first.
    for it in sorted(coming, key=lambda it: it.night.source == "sheet"):
        in_league = days.setdefault(it.night.league_name.casefold(), []) if it.night.league_name else []
        league = room.leagues.get(league_named(room.leagues, it.night.league_name) or "")
        scoring = scoring_for(
            last.get((it.night.league_name, it.night.season_name), it.night), league, choices.league_points
        )
        try:
            if (fault := readings[it.reading].formula_fault) and not choices.league_points:
                raise Refusal("own_formula", problem=fault)
            planned[it.number] = _checked(replace(it, scoring=scoring), matches, league, in_league, words)
        except Refusal as refusal:
            planned[it.number] = replace(it, fate="refused", problem=words.say(refusal.text))
    names = {it.night.league_name for it in planned if it.fate in ("new", "replaces", "waits")}
    new_leagues = sorted(name for name in names if name and not league_named(room.leagues, name))
    return ImportPlan(sorted(planned, key=lambda it: it.night.played_at_ms), players, new_leagues)


def _as_chosen(night: PastNight, choices: ImportChoices) -> PastNight:
    if choices.league_points:
        night = replace(night, results=tuple(replace(result, points=None) for result in night.results))
    league, season = choices.league_name or night.league_name, choices.season_name or night.season_name
    return replace(night, league_name=league, season_name=season)


def _checked(
    it: PlannedNight, matches: dict[str, PlayerMatch], league: League | None, days: list[_Day], words: Words
) -> PlannedNight:
    night, field = it.night, [matches[result.source_id] for result in it.night.results]
    if doubtful := [match.name for match in field if match.by == "doubt"]:
        return replace(it, fate="waits", problem=words.say(message("history.waits", names=doubtful[:10])))
    people = [match.match.answer if match.match else SAME_AS + match.source_id for match in field]
    if twice := next((person for person, times in Counter(people).items() if times > 1), None):
        raise Refusal(
            "played_together", names=[match.name for match, one in zip(field, people, strict=True) if one == twice]
        )
    day = _Day(
        night.name,
        night.played_at_ms,
        {one: result.place for one, result in zip(people, night.results, strict=True)},
        night.source,
    )
    if it.fate == "new" and (twin := next((other for other in days if _repeats(day, other)), None)):
        raise Refusal("night_is_here", night=twin.name, league=night.league_name)
    if night.league_name:
        assert it.scoring is not None
        number = league and season_for(league, night)
        scored(night, people, league.seasons[number - 1].scoring if league and number else it.scoring)
    days.append(day)
    return it


def _repeats(day: _Day, other: _Day) -> bool:
    """A club's sheet often holds a night that also has a file, or that was played here."""
    # Within one import, two files are two games, and so are two nights of a sheet.
    is_same_day = abs(other.played_at_ms - day.played_at_ms) < DAY_MS / 2
    return (
        is_same_day
        and day.source != other.source
        and all(
            person in other.places and (place == other.places[person] or not (place and other.places[person]))
            for person, place in day.places.items()
        )
    )
