"""The dealer's taps."""

from msgspec.structs import replace

from hands.hosting import host_of, observers
from hands.recording import record, reopen
from hands.rules.hand.commands import HandCommand
from hands.rules.table import commands as c
from hands.rules.table import dealing, recounts, undo
from hands.rules.table.decide import BetweenTaps, decide, play
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import AT_ONE_TABLE
from room.kernel.work import Work


def start_hand(work: Work, command: c.StartHand) -> None:
    id = command.table
    table = work.state(TABLE, id)
    terms = host_of(table).terms(work, id, table)
    levies = [levy for observer in observers() for levy in observer.levies(work, id, table, terms)]
    record(work, id, dealing.start(table, replace(terms, levies=(*terms.levies, *levies)), work.moment()))


def play_hand(work: Work, command: HandCommand) -> None:
    record(work, command.table, play(work.state(TABLE, command.table), command, work.moment()))


def undo_tap(work: Work, command: c.UndoTap) -> None:
    table = work.state(TABLE, command.table)
    tap = undo.last_tap(table)
    if table.deal and undo.reopens(table.deal, tap):
        table = reopen(work, table, by_ruling=False)
    record(work, table.id, undo.undo(table, work.moment(), work.words()))


def correct_stack(work: Work, command: c.RecountStack | c.ReportHiddenChips | c.UndoNote) -> None:
    id = command.table
    table = work.state(TABLE, id)
    host = host_of(table)
    owed = recounts.owed_hidden_chips(table, command) if isinstance(command, c.ReportHiddenChips) else None
    if owed and table.seat_of(owed.entry) is None:
        host.place_of(work, id, owed)
    record(work, id, decide(work.state(TABLE, id), command, work.moment()))
    host.stacks_changed(work, id)


def place_button(work: Work, command: c.PlaceButton) -> None:
    table = work.state(TABLE, command.table)
    if work.actor.role in AT_ONE_TABLE and table.hands_played:
        raise Refusal("forbidden.button")
    record(work, table.id, decide(table, command, work.moment()))


def mark_away(work: Work, command: c.MarkAway) -> None:
    if work.actor.role in AT_ONE_TABLE and command.has_leave:
        raise Refusal("forbidden.leave")
    note(work, command)


def note(work: Work, command: BetweenTaps) -> None:
    record(work, command.table, decide(work.state(TABLE, command.table), command, work.moment()))
