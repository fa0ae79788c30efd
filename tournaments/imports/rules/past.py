"""A tournament that was played before the room kept it. It has results, and no tables, drawer or jackpot."""

from hashlib import sha256
from typing import Annotated, Literal, assert_never, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import (
    MAX_AMOUNT,
    Cents,
    Command,
    Count,
    Event,
    Frozen,
    Id,
    Name,
    Reason,
    Strict,
    TimeMs,
    message,
)
from room.kernel.rules.words import Words
from tournaments.rules.league import FieldFacts, FormulaText, LeagueScoring, Played
from tournaments.rules.night_points import Finish
from tournaments.rules.points import MAX_POINTS, FractionalPoints, kept

MAX_PLAYERS = 5_000

SourceId = Annotated[str, Meta(min_length=1, max_length=400, pattern=r"^[^\x00-\x1f]*$")]
FileName = Annotated[str, Meta(max_length=255, pattern=r"^[^\x00-\x1f]*$")]
_Figure = Annotated[float, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]


class PastResult(Strict, omit_defaults=True):
    """What is None was not recorded."""

    # The file's own id for the player. A spreadsheet has none, so there it is made from the name.
    source_id: SourceId
    name: Name
    place: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    points: _Figure | None = None
    knockouts: _Figure | None = None
    rebuys: Count | None = None
    add_ons: Count | None = None
    buy_in_cents: Cents | None = None
    cost_cents: Cents | None = None
    prize_cents: Cents | None = None
    # Bounties and adjustments.
    other_cents: Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 0


class PastNight(Strict, omit_defaults=True):
    source: Literal["tdt", "sheet"]
    # The same in every save of one tournament.
    source_id: SourceId
    name: Name
    played_at_ms: TimeMs
    # The best first.
    results: Annotated[tuple[PastResult, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
    # The last thing that the file recorded.
    saved_at_ms: TimeMs = 0
    league_name: Name | None = None
    season_name: Name | None = None
    buy_ins_cents: Cents | None = None
    rebuys_cents: Cents | None = None
    add_ons_cents: Cents | None = None
    pool_cents: Cents | None = None
    # How the file scored, for a league or a season that it founds.
    formula: FormulaText = ""
    knockout_points: FractionalPoints = 0

    def field(self) -> FieldFacts:
        # A club's sheet may leave its guests out.
        players = max(len(self.results), *(result.place or 0 for result in self.results))
        return FieldFacts(players, players, self.buy_ins_cents, self.rebuys_cents, self.add_ons_cents, self.pool_cents)

    def digest(self) -> str:
        return sha256(msgspec.json.encode(self.results)).hexdigest()[:16]


def finish_of(result: PastResult, player: str, tied: int = 1) -> Finish:
    knockouts = None if result.knockouts is None else kept(result.knockouts)
    money = (result.buy_in_cents, result.cost_cents, result.prize_cents, result.other_cents)
    played = Played(knockouts, result.rebuys, result.add_ons, *money)
    return Finish(player, result.name, result.place or 0, tied, True, played)


def stream_id(night: PastNight) -> str:
    """One tournament has one stream, so that it cannot come in twice, even from two people at once."""
    league = (night.league_name or "").casefold() if night.source == "sheet" else ""
    return "past-" + sha256(f"{night.source}/{league}/{night.source_id}".encode()).hexdigest()[:20]


class PastTournament(Frozen):
    night: PastNight
    file: str
    # The files of one import share this.
    batch: str
    # The room's player for each of the file's.
    players: dict[str, str]
    league: str | None
    withdrawn: bool = False

    @property
    def name(self) -> str:
        return self.night.name


class ImportTournament(Command, tag="history.import"):
    night: PastNight
    file: FileName
    batch: Id
    # Whoever of the file is not here is added to the room.
    players: dict[str, Id]
    # For a league or a season that the room does not have yet.
    scoring: LeagueScoring


class WithdrawHistory(Command, tag="history.withdraw"):
    """Takes back every tournament of an import, or one of them. Players, leagues and seasons that it added stay."""

    batch: Id
    reason: Reason
    only: Id | None = None


class TournamentImported(Event, tag="history.tournament_imported"):
    """A later one takes the place of an earlier."""

    night: PastNight
    file: str
    batch: str
    players: dict[str, str]
    league: str | None


class HistoryWithdrawn(Event, tag="history.withdrawn"):
    is_correction = True

    reason: str


PastEvent = TournamentImported | HistoryWithdrawn
EVENTS = get_args(PastEvent)


def replaces(night: PastNight, saved_at_ms: int, digest: str) -> bool:
    """Whether it has news for a room that holds this save. A spreadsheet has no time, so its latest import counts."""
    return night.saved_at_ms > saved_at_ms or (night.saved_at_ms == saved_at_ms and night.digest() != digest)


def begin(event: TournamentImported) -> PastTournament:
    return PastTournament(event.night, event.file, event.batch, event.players, event.league)


def evolve(past: PastTournament, event: PastEvent) -> PastTournament:
    match event:
        case TournamentImported():
            return begin(event)
        case HistoryWithdrawn():
            return replace(past, withdrawn=True)
    assert_never(event)


def describe(past: PastTournament, event: PastEvent, words: Words) -> str:
    match event:
        case TournamentImported(night=night):
            facts = {"at_ms": night.played_at_ms, "players": len(night.results), "file": event.file}
            return words.say(message("history.imported", night=night.name, **facts))
        case HistoryWithdrawn():
            return words.say(message("history.withdrawn", night=past.name, reason=event.reason))
    assert_never(event)
