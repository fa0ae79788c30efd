"""Writing in the logbook, and calling the floor to a player who may no longer play."""

from hands.logbook import rules
from hands.logbook.streams import LOGBOOK
from hands.models import LogbookRow, TableRow
from hands.rules.table.events import FloorCalled
from hands.streams import TABLE
from room.kernel.features import on
from room.kernel.rules.messages import Event, Refusal, message
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Work
from room.players.people import person, records_of
from room.players.rules.admission import ban_in_force
from room.players.rules.player import PlayerBanned, PlayerMerged
from room.players.streams import PLAYER


def write(work: Work, command: rules.WriteInLogbook) -> None:
    if command.ruling and work.actor.role not in FLOOR | {"system"}:
        raise Refusal("forbidden.logbook_ruling")
    for player in command.players:
        work.peek(PLAYER, player)
    table = work.peek(TABLE, command.table) if command.table else None
    if table and command.hand and command.hand > table.hands_begun:
        raise Refusal("no_such_hand.table", table=table.name, hand=command.hand)
    work.append(LOGBOOK, "", *rules.write(work.state(LOGBOOK), command, table.name if table else ""))


def _standing(work: Work, entry: int) -> LogbookRow:
    # Before the row is read, so that a change to it meanwhile starts the command again.
    work.state(LOGBOOK)
    row = LogbookRow.objects.filter(entry=entry, struck_for="").first()
    if row is None:
        raise Refusal("not_found.logbook_entry", entry=entry)
    return row


def close(work: Work, command: rules.CloseLogbookEntry) -> None:
    row = _standing(work, command.entry)
    work.append(LOGBOOK, "", rules.close(command, row.kind, row.ruling))


def strike(work: Work, command: rules.StrikeLogbookEntry) -> None:
    work.append(LOGBOOK, "", rules.LogbookEntryStruck(_standing(work, command.entry).entry, command.reason))


def read(work: Work, command: rules.ReadShiftNote) -> None:
    row = _standing(work, command.entry)
    if row.kind != "shift_note" or work.actor.staff in row.read_by.split():
        raise Refusal("no_change.note_read")
    work.append(LOGBOOK, "", rules.ShiftNoteRead(row.entry))


@on(PlayerBanned, PlayerMerged)
def call_floor_to_the_banned(work: Work, id: str, event: Event) -> None:
    """The dealer sees the call too, so it does not say why."""
    if not ban_in_force(person(work, id), work.now_ms):
        return
    records, ids = records_of(work, id), list(TableRow.objects.filter(closed=False).values_list("table", flat=True))
    work.preload(TABLE, ids)
    for table in (work.peek(TABLE, each) for each in ids):
        for seat, who in table.seats.items():
            if who.player in records and not who.standing.disqualified_for:
                called = FloorCalled("other", message("call.may_not_play", name=who.name), seat, None, work.now_ms)
                work.append(TABLE, table.id, called)
