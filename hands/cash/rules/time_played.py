"""Sessions, the clock, and comps by the full hour (JACK General 3 and 8, Table stakes 2)."""

from typing import Annotated

from msgspec import Meta

from hands.cash.rules.patron import (
    OwedKill,
    Patron,
    PatronClockedIn,
    PatronClockedOut,
    PatronLeft,
    PatronSat,
    PatronTimeCorrected,
    Quit,
)
from hands.cash.rules.settings import MINUTE_MS, CashRules
from room.kernel.rules.messages import Command, Count, Id, Reason, Refusal

LONGEST_SESSION_MINUTES = 7 * 24 * 60


class SetTimeClock(Command, tag="cash.set_time_clock"):
    table: Id
    player: Id
    running: bool


class CorrectTimePlayed(Command, tag="cash.correct_time"):
    player: Id
    session: Count
    minutes: Annotated[int, Meta(ge=0, le=LONGEST_SESSION_MINUTES)]
    reason: Reason


def sit(patron: Patron, name: str, table: str, game: str, rules: CashRules, now_ms: int) -> PatronSat:
    """A short absence is part of the same session, so its part hours add up."""
    number = 1
    if patron.sessions:
        last = patron.sessions[-1]
        assert last.ended_ms is not None
        number = last.number + (now_ms - last.ended_ms >= rules.return_minutes * MINUTE_MS)
    return PatronSat(name, table, game, number, rules.comp_cents, now_ms)


def leave(patron: Patron, game: str, quit: Quit, owed_kill: OwedKill | None, now_ms: int) -> PatronLeft:
    session = patron.sessions[-1]
    played_ms = session.played_by(now_ms)
    return PatronLeft(game, quit, played_ms, session.comps_for(played_ms), now_ms, owed_kill)


def on_the_clock(patron: Patron) -> bool:
    return patron.sessions[-1].clock_ms is not None


def set_clock(patron: Patron, running: bool, now_ms: int) -> PatronClockedIn | PatronClockedOut:
    if running == on_the_clock(patron):
        raise Refusal("no_change.clocked_in" if running else "no_change.clocked_out")
    if running:
        return PatronClockedIn(now_ms)
    session = patron.sessions[-1]
    played_ms = session.played_by(now_ms)
    return PatronClockedOut(played_ms, session.comps_for(played_ms))


def correct(patron: Patron, command: CorrectTimePlayed, now_ms: int) -> PatronTimeCorrected:
    session = next((session for session in patron.sessions if session.number == command.session), None)
    if session is None:
        raise Refusal("no_such_session")
    before_ms, after_ms = session.played_by(now_ms), command.minutes * MINUTE_MS
    if before_ms // MINUTE_MS == command.minutes:
        raise Refusal("no_change.time")
    comps = session.comps_for(before_ms), session.comps_for(after_ms)
    return PatronTimeCorrected(session.number, before_ms, after_ms, *comps, now_ms, command.reason)
