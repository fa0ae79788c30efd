"""Finds a table's earlier hands in its stream, at a cost that does not grow with the stream."""

import msgspec
from msgspec.structs import replace

from hands.models import HandRow
from hands.rules.table.results import HandResult
from hands.rules.table.state import Deal, Table
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal
from room.kernel.work import Reader

decode_result = msgspec.json.Decoder(HandResult).decode


def hand_row(table: Table, number: int) -> HandRow:
    row = HandRow.objects.filter(table=table.id, number=number).first()
    if row is None:
        raise Refusal("no_such_hand.table", table=table.name, hand=number)
    return row


def finished_deal(reader: Reader, table: Table, number: int) -> Deal:
    """The hand as it was played, with its result as it stands after every correction."""
    if table.deal and table.deal.number == number and table.deal.result:
        return table.deal
    row = hand_row(table, number)
    if row.ended_version is None or row.result is None:
        raise Refusal("hand_under_way.earlier", hand=number, table=table.name)
    then = reader.state_at(TABLE, table.id, row.ended_version)
    assert then is not None and then.deal is not None
    return replace(then.deal, result=decode_result(row.result), corrected=row.corrected)
