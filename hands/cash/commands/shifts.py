"""A shift's drawer: what it pays out, and its close, where one person counts and another signs."""

from hands.cash.rules import felt, shifts
from hands.cash.rules.books import added_up
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from hands.streams import TABLE
from room.audit.commands import seal_soon
from room.kernel.rules.messages import Text, message
from room.kernel.work import Work
from room.money.commands import second_signer
from room.money.rules.drawer import PaymentMethod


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
    signer = second_signer(work, command.countersignature)
    work.append(CASH_ROOM, "", shifts.sign(work.state(CASH_ROOM), command, signer, work.now_ms))
    seal_soon(work, message("seal.shift", shift=command.shift))


def pay_out(
    work: Work, cents: int, method: PaymentMethod, purpose: Text, player: str, void_reason: str | None = None
) -> None:
    """From the open shift's drawer. With `void_reason`, takes back just such a payment."""
    paid = (cents, method, purpose, player, work.now_ms)
    work.append(
        CASH_ROOM,
        "",
        shifts.ShiftPaidOut(*paid) if void_reason is None else shifts.ShiftPayOutVoided(*paid, void_reason),
    )
