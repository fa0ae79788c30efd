"""The course of the night: its set-up, its clock and its end."""

from typing import Literal

from hands.rules.table.events import RulesAtTable
from room.kernel.rules.messages import Event, Text
from tournaments.rules.settings import TournamentRules
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.state import LevelClock, PrizeDeal, TournamentResult

ClockCause = Literal[
    "started", "level", "paused", "resumed", "adjusted", "final_table", "hard_stop", "ended", "undone", "edited"
]


class TournamentCreated(Event, tag="tournament.created"):
    tournament: str
    rules: TournamentRules
    table_rules: RulesAtTable
    setup: TournamentSetup
    time_zone: str
    starts_at_ms: int
    is_scheduled: bool
    league: str | None
    max_tables: int | None


class TournamentEdited(Event, tag="tournament.edited"):
    setup: TournamentSetup
    starts_at_ms: int
    is_scheduled: bool
    league: str | None
    max_tables: int | None


class TournamentStarted(Event, tag="tournament.started"):
    at_ms: int


class TournamentStartRetracted(Event, tag="tournament.start_retracted"):
    pass


class LevelClockSet(Event, tag="tournament.clock_set"):
    cause: ClockCause
    clock: LevelClock
    at_ms: int


class HardStopSet(Event, tag="tournament.hard_stop_set"):
    hard_stop_ms: int | None


class AnnouncementMade(Event, tag="tournament.announced"):
    text: str


class TournamentBagged(Event, tag="tournament.bagged"):
    pass


class TournamentResumed(Event, tag="tournament.resumed"):
    pass


class ChampionshipSet(Event, tag="tournament.championship_set"):
    under_way: bool


class PrizeDealAgreed(Event, tag="tournament.deal_agreed"):
    deal: PrizeDeal


class PrizeDealVoided(Event, tag="tournament.deal_voided"):
    is_correction = True

    before: PrizeDeal
    reason: str


class TournamentFinished(Event, tag="tournament.finished"):
    result: TournamentResult


class TournamentReopened(Event, tag="tournament.reopened"):
    """Takes back a finish or a cancellation."""

    is_correction = True

    reason: Text

    schema = 2


class TournamentCancelled(Event, tag="tournament.cancelled"):
    reason: str


class RuleSetAside(Event, tag="tournament.rule_set_aside"):
    """The floor allowed what a rule forbids. The events that follow are what it allowed."""

    is_correction = True

    code: str
    rule: Text
    reason: str

    schema = 2


class TournamentStepUndone(Event, tag="tournament.step_undone"):
    """Retracts one command's events, from `first_version` to `last_version`. The events that follow reverse them."""

    is_correction = True

    first_version: int
    last_version: int
    # What was undone, in a sentence.
    before: Text
    reason: str
    by_ruling: bool

    schema = 2


NightEvent = (
    TournamentCreated
    | TournamentEdited
    | TournamentStarted
    | TournamentStartRetracted
    | LevelClockSet
    | HardStopSet
    | AnnouncementMade
    | TournamentBagged
    | TournamentResumed
    | ChampionshipSet
    | PrizeDealAgreed
    | PrizeDealVoided
    | TournamentFinished
    | TournamentReopened
    | TournamentCancelled
    | RuleSetAside
    | TournamentStepUndone
)
