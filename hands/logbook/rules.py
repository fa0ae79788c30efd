"""The floor's logbook: incidents and complaints with their rulings, notes on players, and notes for the next shift."""

from typing import Annotated, Literal, assert_never, get_args

from msgspec import Meta

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Command, Count, Event, Frozen, Id, Reason, Refusal
from room.kernel.rules.words import Words, listed

LogbookKind = Literal["incident", "complaint", "player_note", "shift_note"]
RULED_KINDS = ("incident", "complaint")
KIND_NAMES: dict[str, str] = {
    "incident": "Incident",
    "complaint": "Complaint",
    "player_note": "Note on a player",
    "shift_note": "Shift note",
}


class Logbook(Frozen):
    """The entries themselves are rows of a projection."""

    written: int = 0


class WriteInLogbook(Command, tag="logbook.write"):
    kind: LogbookKind
    text: Reason
    table: Id | None = None
    hand: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    players: Annotated[tuple[Id, ...], Meta(max_length=10)] = ()
    # Without one, an incident or a complaint stays open.
    ruling: Reason | None = None


class CloseLogbookEntry(Command, tag="logbook.close"):
    """Rules on an incident or a complaint, also a second time, or says that a shift note is done with."""

    entry: Count
    ruling: Reason
    # The ruling that the screen showed, so that two floors do not overrule each other unawares.
    replaces: Annotated[str, Meta(max_length=1000)] = ""


class StrikeLogbookEntry(Command, tag="logbook.strike"):
    entry: Count
    reason: Reason


class ReadShiftNote(Command, tag="logbook.read"):
    entry: Count


class LogbookWritten(Event, tag="logbook.written"):
    entry: int
    kind: LogbookKind
    text: str
    table: str | None
    table_name: str
    hand: int | None
    players: tuple[str, ...]


class LogbookEntryClosed(Event, tag="logbook.closed"):
    entry: int
    ruling: str


class LogbookEntryStruck(Event, tag="logbook.struck"):
    is_correction = True

    entry: int
    reason: str


class ShiftNoteRead(Event, tag="logbook.read"):
    entry: int


LogbookEvent = LogbookWritten | LogbookEntryClosed | LogbookEntryStruck | ShiftNoteRead
EVENTS = get_args(LogbookEvent)


def write(logbook: Logbook, command: WriteInLogbook, table_name: str) -> list[LogbookEvent]:
    if command.kind == "player_note" and not command.players:
        raise Refusal("incomplete_entry.player")
    if command.hand and not command.table:
        raise Refusal("incomplete_entry.table")
    if command.ruling and command.kind not in RULED_KINDS:
        raise Refusal("takes_no_ruling")
    number, players = logbook.written + 1, tuple(dict.fromkeys(command.players))
    written = LogbookWritten(number, command.kind, command.text, command.table, table_name, command.hand, players)
    return [written, LogbookEntryClosed(number, command.ruling)] if command.ruling else [written]


def close(command: CloseLogbookEntry, kind: str, ruling: str) -> LogbookEntryClosed:
    if kind == "player_note":
        raise Refusal("takes_no_ruling")
    if command.replaces != ruling:
        raise Refusal("ruled_meanwhile", entry=command.entry, ruling=ruling)
    return LogbookEntryClosed(command.entry, command.ruling)


def evolve(logbook: Logbook, event: LogbookEvent) -> Logbook:
    return Logbook(event.entry) if isinstance(event, LogbookWritten) else logbook


def describe(logbook: Logbook, event: LogbookEvent, words: Words) -> str:
    match event:
        case LogbookWritten():
            about = listed([*filter(None, [event.table_name]), *(words.name("player", who) for who in event.players)])
            return phrase(
                "{kind_names}, entry {entry}{which}: “{text}”",
                kind_names=phrase(KIND_NAMES[event.kind]),
                entry=event.entry,
                which=f" ({about})" * bool(about),
                text=event.text,
            )
        case LogbookEntryClosed():
            return phrase("Logbook entry {entry} is closed: “{ruling}”", entry=event.entry, ruling=event.ruling)
        case LogbookEntryStruck():
            return phrase("Logbook entry {entry} is struck out: “{reason}”", entry=event.entry, reason=event.reason)
        case ShiftNoteRead():
            return phrase("The shift note in entry {entry} is read.", entry=event.entry)
    assert_never(event)
