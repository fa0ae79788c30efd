"""The cash room follows a corrected name, and a merge of two records."""

from hands.cash import chairs
from hands.cash.models import CashMovement
from hands.cash.rules.game import ChangeWanted, ListedNameChanged, Waiting
from hands.cash.rules.patron import PatronSat
from hands.cash.rules.sitters import CashTable
from hands.cash.rules.table_events import SitterRenamed
from hands.cash.streams import CASH_GAME, CASH_ROOM, CASH_TABLE
from hands.following import rename_at_table
from room.kernel.features import on
from room.kernel.rules.messages import Event
from room.kernel.rules.record import Record
from room.kernel.work import Work
from room.players.people import NAME_EVENTS, name_of, records_of


@on(*NAME_EVENTS)
def follow_name(work: Work, id: str, event: Event) -> None:
    room, name = work.peek(CASH_ROOM), name_of(work, id)
    work.preload(CASH_TABLE, room.tables)
    work.preload(CASH_GAME, room.games)
    for player in records_of(work, id):
        for table in room.tables:
            if _names_at(work.peek(CASH_TABLE, table), player) - {name}:
                work.append(CASH_TABLE, table, SitterRenamed(player, name))
                rename_at_table(work, table, player, name)
        for game in room.games:
            state = work.peek(CASH_GAME, game)
            listed: tuple[Waiting | ChangeWanted, ...] = (*state.waiting, *state.changes)
            if any(one.player == player and one.name != name for one in listed):
                work.append(CASH_GAME, game, ListedNameChanged(player, name))


def _names_at(table: CashTable, player: str) -> set[str]:
    return (
        {sitter.name for id, sitter in table.sitters.items() if id == player}
        | {held.name for held in table.reserved.values() if held.player == player}
        | {receipt.name for receipt in table.receipts if receipt.player == player}
    )


@on(PatronSat)
def one_seat_a_person(work: Work, id: str, event: PatronSat) -> None:
    for other in records_of(work, id):
        if other != id:
            chairs.require_no_seat(work, other, event.name)


@on(SitterRenamed)
def rename_movements(record: Record, table: CashTable) -> None:
    assert isinstance(record.event, SitterRenamed)
    rows = CashMovement.objects.filter(stream=record.body.stream, player=record.event.player, shift=table.shift)
    rows.update(name=record.event.name)
