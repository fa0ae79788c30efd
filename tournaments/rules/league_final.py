"""A season's final: who has qualified, and the stack that each has earned."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import Command, Id, Refusal
from tournaments.rules.league import FinalDropped, FinalSet, League, LeagueSeason, LeagueStanding, standings
from tournaments.rules.league_scoring import SeasonNumber, season_numbered
from tournaments.rules.setup import MAX_STACK
from tournaments.rules.state import Tournament

MAX_FINALISTS = 1_000

_Stack = Annotated[int, Meta(ge=1, le=MAX_STACK)]


class SetFinal(Command, tag="league.set_final"):
    """Makes a tournament that has no entries yet the season's final. It gives no points."""

    league: Id
    season: SeasonNumber
    tournament: Id
    # Players level with the last of these also qualify.
    players: Annotated[int, Meta(ge=2, le=MAX_FINALISTS)]
    top_stack: _Stack
    bottom_stack: _Stack
    # Stacks fall by the same step from rank to rank, or in proportion to points.
    by: Literal["rank", "points"] = "rank"
    # Those who cannot come. The next in the standings move up.
    without: Annotated[tuple[Id, ...], Meta(max_length=MAX_FINALISTS)] = ()
    # Enter them all now, as paid in cash. Otherwise the desk enters each, with their stack.
    seat_now: bool = True


class DropFinal(Command, tag="league.drop_final"):
    """Its tournament is an ordinary league night again. Entries that were made keep their stacks."""

    league: Id
    season: SeasonNumber


def drop_final(league: League, command: DropFinal) -> FinalDropped:
    if (final := season_numbered(league, command.season).final) is None:
        raise Refusal("no_change.nothing")
    return FinalDropped(command.season, final.tournament)


def qualifiers(season: LeagueSeason, players: int, without: Collection[str] = ()) -> list[LeagueStanding]:
    able = [row for row in standings(season) if row.qualified and row.played and row.player not in without]
    return [row for row in able if row.rank <= able[:players][-1].rank][:MAX_FINALISTS]


def stacks(finalists: list[LeagueStanding], command: SetFinal, chip: int) -> dict[str, int]:
    """Players who share a rank have the same stack. Each is a whole number of the smallest chip."""
    places: dict[int, int] = {}
    merits = [
        row.points if command.by == "points" else -places.setdefault(row.rank, place)
        for place, row in enumerate(finalists)
    ]
    best, spread = merits[0], (merits[0] - merits[-1]) or 1
    fall = command.top_stack - command.bottom_stack
    return {
        row.player: max(round((command.top_stack - fall * (best - merit) / spread) / chip), 1) * chip
        for row, merit in zip(finalists, merits, strict=True)
    }


def set_final(league: League, command: SetFinal, t: Tournament) -> FinalSet:
    season = season_numbered(league, command.season)
    if t.phase != "registering" or t.field:
        raise Refusal("bad_final.entered", tournament=t.name)
    if command.bottom_stack > command.top_stack:
        raise Refusal("bad_final.stacks")
    finalists = qualifiers(season, command.players, set(command.without))
    if len(finalists) < 2:
        raise Refusal("bad_final.too_few", season=season.name)
    return FinalSet(command.season, t.id, t.name, stacks(finalists, command, t.setup.smallest_chip))
