"""Closing a shift: one person counts, and another signs."""

from hands.cash.rules import felt, shifts
from hands.cash.rules.books import added_up
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from hands.streams import TABLE
from room.audit.commands import seal_soon
from room.kernel.rules.messages import message, say
from room.kernel.rules.roles import Actor
from room.kernel.streams import ROOM
from room.kernel.work import Work
from room.staff.countersigning import countersigner


def count_shift(work: Work, command: shifts.CountShift) -> None:
    """Play goes on: what is on the tables becomes the next shift's opening balance."""
    room = work.state(CASH_ROOM)
    for kind in (CASH_TABLE, TABLE):
        work.preload(kind, room.tables)
    turns = {id: felt.turn_shift(work.state(CASH_TABLE, id), work.state(TABLE, id)) for id in room.tables}
    still_open = tuple(id for id in room.tables if not work.state(CASH_TABLE, id).closed)
    books = added_up(turn.books for turn in turns.values())
    work.append(CASH_ROOM, "", shifts.count(room, command, books, still_open, work.actor, work.now_ms))
    for id, turn in turns.items():
        work.append(CASH_TABLE, id, turn)


def recount_shift(work: Work, command: shifts.RecountShift) -> None:
    work.append(CASH_ROOM, "", shifts.recount(work.state(CASH_ROOM), command, work.actor))


def sign_shift(work: Work, command: shifts.SignShift) -> None:
    signer = work.actor
    if command.countersignature is not None:
        id = countersigner(work, command.countersignature)
        staff = work.peek(ROOM).staff[id]
        signer = Actor(staff.role, staff.name, id)
    work.append(CASH_ROOM, "", shifts.sign(work.state(CASH_ROOM), command, signer, work.now_ms))
    seal_soon(work, say(message("seal.shift", shift=command.shift)))
