"""Taking back a note: what a dealer records about a seat, apart from the play of a hand."""

from typing import assert_never

from hands.rules.table import events as e
from hands.rules.table.commands import UndoNote
from hands.rules.table.state import SeatNote, Table
from room.kernel.rules.messages import Event, Refusal


def last_note(table: Table) -> SeatNote | None:
    """The latest, while nothing rests on it: no tap since, and its players and their chips as it left them."""
    note = table.note
    if note is None or (table.deal and table.deal.played[-1].version > note.version):
        return None
    for seat, was in note.seats.items():
        if table.seat_of(was.entry) != seat or table.restacked_at.get(seat, 0) > note.version:
            return None
    return note


def note_words(note: SeatNote) -> str:
    event = note.event
    who = note.seats[event.seat].name if event.seat in note.seats else f"seat {event.seat}"
    match event:
        case e.StackRecounted():
            return f"The recount of {who}."
        case e.HiddenChipsFound():
            return f"The hidden chips of {who}."
        case e.PlayerWentAway():
            return f"{who} is away."
        case e.PlayerCameBack():
            return f"{who} is back."
        case e.BlindDodged():
            return f"{who} dodged a blind."
    assert_never(event)


def undo_note(table: Table, command: UndoNote) -> list[Event]:
    note = last_note(table)
    if note is None or note.version != command.version:
        raise Refusal("rests_on_it", "The table has moved on since then. Put it right from the seat's menu.")
    event, seat = note.event, note.event.seat
    changes = ((at, was, table.seats[at].stack - was.stack) for at, was in note.seats.items())
    stacks = tuple(
        e.StackChange(at, was.player, was.name, table.behind(at), table.behind(at) - change)
        for at, was, change in changes
        if change
    )
    undone = e.NoteUndone(seat, event.player, note.version, note_words(note), stacks)
    if isinstance(event, e.PlayerWentAway | e.PlayerCameBack):
        was = note.seats[seat].standing
        if was.away_since_ms is None:
            return [e.PlayerCameBack(seat, event.player), undone]
        return [e.PlayerWentAway(seat, event.player, was.away_since_ms, was.has_leave), undone]
    called = (
        isinstance(event, e.BlindDodged) and table.call and (table.call.about, table.call.seat) == ("conduct", seat)
    )
    return [undone, e.FloorCallClosed("")] if called else [undone]
