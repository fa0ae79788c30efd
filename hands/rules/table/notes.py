"""Taking back a note: what a dealer records about a seat, apart from the play of a hand."""

from hands.rules.table import events as e
from hands.rules.table import floor
from hands.rules.table.commands import UndoNote
from hands.rules.table.state import SeatNote, Table
from room.kernel.rules.messages import Event, Message, Refusal, message, type_name


def last_note(table: Table) -> SeatNote | None:
    """The latest, while nothing rests on it: no tap since, and its players and their chips as it left them."""
    note = table.note
    if note is None or (table.deal and table.deal.played[-1].version > note.version):
        return None
    for seat, was in note.seats.items():
        if table.seat_of(was.entry) != seat or table.restacked_at.get(seat, 0) > note.version:
            return None
    return note


def what_was_noted(note: SeatNote) -> Message:
    event, seat = note.event, note.seat
    who = note.seats[seat].name if seat in note.seats else message("noted.seat", seat=seat)
    return message(f"noted.{type_name(type(event)).removeprefix('table.')}", name=who)


def undo_note(table: Table, command: UndoNote) -> list[Event]:
    note = last_note(table)
    if note is None or note.version != command.version:
        raise Refusal("rests_on_it.note")
    event, seat = note.event, note.seat
    changes = ((at, was, table.seats[at].stack - was.stack) for at, was in note.seats.items())
    stacks = tuple(
        e.StackChange(at, was.player, was.name, table.behind(at), table.behind(at) - change)
        for at, was, change in changes
        if change
    )
    off_table = {player: -amount for player, amount in getattr(event, "off_table", {}).items()}
    undone = e.NoteUndone(seat, getattr(event, "player", ""), note.version, what_was_noted(note), stacks, off_table)
    if isinstance(event, e.PlayerWentAway | e.PlayerCameBack):
        was = note.seats[seat].standing
        if was.away_since_ms is None:
            return [e.PlayerCameBack(seat, event.player), undone]
        return [e.PlayerWentAway(seat, event.player, was.away_since_ms, was.has_leave), undone]
    return [undone, *floor.ended_with(table, [note.version])]
