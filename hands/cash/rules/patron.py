"""One player as the cash room knows them: their seat, their time, and what follows them from game to game."""

from typing import assert_never, get_args

from msgspec.structs import replace

from hands.cash.rules.settings import HOUR_MS, MINUTE_MS
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Event, Frozen
from room.kernel.rules.words import Words, counted


class PlaySession(Frozen):
    number: int
    started_ms: int
    # What each full hour earns, by the rules of the game in which the session began.
    comp_rate_cents: int
    played_ms: int = 0
    comps_cents: int = 0
    # When the clock last started, while it runs.
    clock_ms: int | None = None
    ended_ms: int | None = None

    def played_by(self, now_ms: int) -> int:
        return self.played_ms + (0 if self.clock_ms is None else max(now_ms - self.clock_ms, 0))

    def comps_for(self, played_ms: int) -> int:
        return played_ms // HOUR_MS * self.comp_rate_cents


class Quit(Frozen):
    """How a player left a game, for as long as that binds them."""

    stack_cents: int
    until_ms: int
    leg_up: bool = False


class OwedKill(Frozen):
    game: str
    # How many players sat between the button and the killer.
    position: int


class Patron(Frozen):
    name: str = ""
    table: str | None = None
    # The latest last.
    sessions: tuple[PlaySession, ...] = ()
    quits: dict[str, Quit] = {}
    owed_kill: OwedKill | None = None
    # Picked up from a table, and kept at the desk in their name.
    held_cents: int = 0
    kept_from: tuple[str, ...] = ()

    def session_of(self, event: Event) -> PlaySession:
        """Only a correction reaches back past the latest."""
        number = event.session if isinstance(event, PatronTimeCorrected) else self.sessions[-1].number
        return next(session for session in self.sessions if session.number == number)


class PatronSat(Event, tag="cash_player.sat"):
    name: str
    table: str
    game: str
    session: int
    comp_rate_cents: int
    at_ms: int


class PatronMoved(Event, tag="cash_player.moved"):
    table: str


class PatronClockedIn(Event, tag="cash_player.clocked_in"):
    at_ms: int


class PatronClockedOut(Event, tag="cash_player.clocked_out"):
    played_ms: int
    comps_cents: int


class PatronLeft(Event, tag="cash_player.left"):
    game: str
    quit: Quit
    played_ms: int
    comps_cents: int
    at_ms: int
    owed_kill: OwedKill | None


class PatronTimeCorrected(Event, tag="cash_player.time_corrected"):
    is_correction = True

    session: int
    played_ms_before: int
    played_ms_after: int
    comps_cents_before: int
    comps_cents_after: int
    at_ms: int
    reason: str


class PatronMoneyHeld(Event, tag="cash_player.money_held"):
    """Negative when the pick-up is voided or corrected downwards."""

    amount_cents: int


class PatronMoneyHandedOver(Event, tag="cash_player.money_handed_over"):
    amount_cents: int


class PatronQuitCorrected(Event, tag="cash_player.quit_corrected"):
    game: str
    stack_cents: int


class PatronKeptApart(Event, tag="cash_player.kept_apart"):
    name: str
    other: str
    apart: bool
    reason: str


PatronEvent = (
    PatronSat
    | PatronMoved
    | PatronClockedIn
    | PatronClockedOut
    | PatronLeft
    | PatronTimeCorrected
    | PatronMoneyHeld
    | PatronMoneyHandedOver
    | PatronQuitCorrected
    | PatronKeptApart
)
EVENTS = get_args(PatronEvent)


def begin(event: PatronEvent) -> Patron:
    return evolve(Patron(), event)


def evolve(patron: Patron, event: PatronEvent) -> Patron:
    match event:
        case PatronSat():
            return _sat(patron, event)
        case PatronMoved():
            return replace(patron, table=event.table)
        case PatronClockedIn():
            return _with_session(patron, replace(patron.sessions[-1], clock_ms=event.at_ms))
        case PatronClockedOut():
            return _with_session(patron, _stopped(patron, event))
        case PatronLeft():
            quits = {game: quit for game, quit in patron.quits.items() if quit.until_ms > event.at_ms}
            patron = _with_session(patron, replace(_stopped(patron, event), ended_ms=event.at_ms))
            owed_kill = event.owed_kill or patron.owed_kill
            return replace(patron, table=None, quits={**quits, event.game: event.quit}, owed_kill=owed_kill)
        case PatronTimeCorrected():
            was = patron.session_of(event)
            clock_ms = None if was.clock_ms is None else event.at_ms
            return _with_session(
                patron,
                replace(was, played_ms=event.played_ms_after, comps_cents=event.comps_cents_after, clock_ms=clock_ms),
            )
        case PatronMoneyHeld():
            return replace(patron, held_cents=patron.held_cents + event.amount_cents)
        case PatronMoneyHandedOver():
            return replace(patron, held_cents=patron.held_cents - event.amount_cents)
        case PatronQuitCorrected():
            quit = replace(patron.quits[event.game], stack_cents=event.stack_cents)
            return replace(patron, quits={**patron.quits, event.game: quit})
        case PatronKeptApart():
            others = tuple(other for other in patron.kept_from if other != event.other)
            return replace(patron, name=event.name, kept_from=others + (event.other,) * event.apart)
    assert_never(event)


def _sat(patron: Patron, event: PatronSat) -> Patron:
    if patron.sessions and patron.sessions[-1].number == event.session:
        patron = _with_session(patron, replace(patron.sessions[-1], clock_ms=event.at_ms, ended_ms=None))
    else:
        session = PlaySession(event.session, event.at_ms, event.comp_rate_cents, clock_ms=event.at_ms)
        patron = replace(patron, sessions=(*patron.sessions, session))
    # A kill owed in this game goes to the seat, so that no hand has to write to this stream.
    return replace(patron, name=event.name, table=event.table, owed_kill=None)


def _stopped(patron: Patron, event: PatronClockedOut | PatronLeft) -> PlaySession:
    return replace(patron.sessions[-1], played_ms=event.played_ms, comps_cents=event.comps_cents, clock_ms=None)


def _with_session(patron: Patron, changed: PlaySession) -> Patron:
    return replace(patron, sessions=tuple(changed if s.number == changed.number else s for s in patron.sessions))


def duration(played_ms: int) -> str:
    hours, minutes = divmod(played_ms // MINUTE_MS, 60)
    return phrase("{hours} h {minutes:02} min", hours=hours, minutes=minutes) if hours else counted(minutes, "minute")


def describe(patron: Patron, event: PatronEvent, words: Words) -> str:
    match event:
        case PatronSat():
            return phrase(
                "{name} sits at {table}, in their session {session}.",
                name=patron.name,
                table=words.name("table", event.table),
                session=event.session,
            )
        case PatronMoved():
            return phrase("{name} moves to {table}.", name=patron.name, table=words.name("table", event.table))
        case PatronClockedIn():
            return phrase("{name} is clocked in.", name=patron.name)
        case PatronClockedOut():
            return phrase(
                "{name} is clocked out after {duration}.", name=patron.name, duration=duration(event.played_ms)
            )
        case PatronLeft():
            comps = phrase(", has earned {amount} in comps", amount=words.money(event.comps_cents)) * bool(
                event.comps_cents
            )
            kill = phrase(", owes a kill") * bool(event.owed_kill)
            return phrase(
                "{name} has played {duration}{comps}{kill} and leaves the game.",
                name=patron.name,
                duration=duration(event.played_ms),
                comps=comps,
                kill=kill,
            )
        case PatronTimeCorrected():
            before, after = duration(event.played_ms_before), duration(event.played_ms_after)
            return phrase(
                "{name}'s time played is corrected from {before} to {after}: “{reason}”",
                name=patron.name,
                before=before,
                after=after,
                reason=event.reason,
            )
        case PatronMoneyHeld():
            change = phrase("more") if event.amount_cents > 0 else phrase("less")
            return phrase(
                "The desk holds {amount} {change} for {name}.",
                amount=words.money(abs(event.amount_cents)),
                change=change,
                name=patron.name,
            )
        case PatronMoneyHandedOver():
            return phrase(
                "{name} is handed the {amount} held for them.", name=patron.name, amount=words.money(event.amount_cents)
            )
        case PatronQuitCorrected():
            return phrase(
                "{name} is taken to have left the game with {amount}.",
                name=patron.name,
                amount=words.money(event.stack_cents),
            )
        case PatronKeptApart():
            may = phrase("may not") if event.apart else phrase("may again")
            return phrase(
                "{name} {may} share a table with {player}: “{reason}”",
                name=patron.name,
                may=may,
                player=words.name("player", event.other),
                reason=event.reason,
            )
    assert_never(event)
