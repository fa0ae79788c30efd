"""One table, live: all that its felt and its dealer's pad need."""

from msgspec.structs import replace

from hands.hosting import TableNotice, host_of
from hands.rules.table.dealing import Terms
from hands.rules.table.events import TableHost
from hands.rules.table.felt import Felt, felt_of
from hands.rules.table.floor import OpenFloorCall, open_call
from hands.rules.table.pad import DealerPad, pad_of
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader


class OneTable(Strict):
    table: Id


class HeldPotLine(Frozen):
    hand: int
    pot: int
    amount: int


class TableView(Frozen):
    table: str
    # What a tap says that it saw.
    version: int
    name: str
    host: TableHost
    house: str
    house_name: str
    tapped: bool
    closed: bool
    felt: Felt
    pad: DealerPad
    notices: tuple[TableNotice, ...]
    floor_call: OpenFloorCall | None
    held_pots: tuple[HeldPotLine, ...]
    # What counts have found, less what the record had said.
    recount_difference: int


def table_view(reader: Reader, params: OneTable) -> TableView:
    table = reader.state(TABLE, params.table)
    id, host = table.id, host_of(table)
    terms, notices = reader.glance(id, lambda aside: (host.terms(aside, id, table), host.notices(aside, id, table)))
    return shown(reader, table, terms, tuple(notices))


def shown(reader: Reader, table: Table, terms: Terms, notices: tuple[TableNotice, ...] = ()) -> TableView:
    if table.deal and table.deal.result and table.deal.ended_at < table.emptied_at:
        # Those who sit here now do not want the last table's pot in front of them.
        table = replace(table, deal=None)
    felt = felt_of(table, reader.now_ms)
    for seat in felt.seats:
        if seat.penalty_ends_at_ms:
            reader.stale_at(seat.penalty_ends_at_ms)
    return TableView(
        table=table.id,
        version=table.version,
        name=table.name,
        host=table.host,
        house=table.rules.house,
        house_name=table.rules.name,
        tapped=table.tapped,
        closed=table.closed,
        felt=felt,
        pad=pad_of(table, terms, reader.words()),
        notices=notices,
        floor_call=open_call(table),
        held_pots=tuple(HeldPotLine(pot.hand, pot.pot, pot.amount) for pot in table.held),
        recount_difference=table.ledger.recounted,
    )
