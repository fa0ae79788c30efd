import msgspec

from hands.cash.models import CashHeld, CashMovement, CashSession, CashShift, CashTableShift
from hands.cash.rules import patron, shifts
from hands.cash.rules import table_events as e
from hands.cash.rules.sitters import CashTable
from room.kernel.features import on
from room.kernel.rules.record import Record


def _movement(record: Record, table: CashTable, key: object, **columns: object) -> CashMovement:
    return CashMovement(
        stream=record.body.stream,
        key=f"{table.id}/{key}",
        table=table.id,
        table_name=table.name,
        at_ms=record.body.server_time_ms,
        by=record.body.by.name,
        **columns,
    )


@on(e.CashBoughtIn, e.CashedOut)
def money_moved(record: Record, table: CashTable) -> None:
    event, receipt = record.event, table.receipts[-1]
    assert isinstance(event, e.CashBoughtIn | e.CashedOut)
    _movement(
        record,
        table,
        receipt.number,
        shift=table.shift,
        receipt=receipt.number,
        kind=receipt.kind,
        player=receipt.player,
        name=receipt.name,
        amount_cents=receipt.amount_cents,
        drawer=event.drawer,
    ).save(force_insert=True)


@on(e.CashBuyInVoided, e.CashOutVoided, e.CashReceiptCorrected)
def money_put_right(record: Record, table: CashTable) -> None:
    event = record.event
    assert isinstance(event, e.CashBuyInVoided | e.CashOutVoided | e.CashReceiptCorrected)
    row = CashMovement.objects.filter(key=f"{table.id}/{event.receipt}")
    if not isinstance(event, e.CashReceiptCorrected) or event.voided:
        row.update(voided=True, reason=event.reason)
        return
    whose = {"player": event.moved_to, "name": event.moved_to_name} if event.moved_to else {}
    row.update(amount_cents=event.amount_cents_after, reason=event.reason, **whose)


@on(e.CashChipsCorrected)
def carried_stack_corrected(record: Record, table: CashTable) -> None:
    event = record.event
    assert isinstance(event, e.CashChipsCorrected)
    if event.earlier_shift:
        for shift, kind in ((event.earlier_shift, "carried_out"), (table.shift, "carried_in")):
            who = {"player": event.player, "name": event.name}
            key = f"{record.body.version}/{kind}"
            _movement(
                record, table, key, shift=shift, receipt=0, kind=kind, amount_cents=event.amount_cents, **who
            ).save()


@on(e.CashShiftTurned)
def shift_turned(record: Record, table: CashTable) -> None:
    event = record.event
    assert isinstance(event, e.CashShiftTurned)
    CashTableShift.objects.create(
        stream=record.body.stream,
        key=f"{table.id}/{event.shift}",
        shift=event.shift,
        table=table.id,
        name=table.name,
        books=msgspec.json.encode(event.books).decode(),
    )
    CashMovement.objects.bulk_create(
        _movement(
            record,
            table,
            f"{shift}/{kind}/{stack.player}",
            shift=shift,
            receipt=0,
            kind=kind,
            player=stack.player,
            name=stack.name,
            amount_cents=stack.stack_cents,
            unknown=stack.unknown,
        )
        for stack in event.stacks
        for shift, kind in ((event.shift, "carried_out"), (event.shift + 1, "carried_in"))
    )


@on(patron.PatronSat, patron.PatronClockedOut, patron.PatronLeft, patron.PatronTimeCorrected)
def time_played(record: Record, state: patron.Patron) -> None:
    session = state.session_of(record.event)
    CashSession(
        stream=record.body.stream,
        key=f"{record.id}/{session.number}",
        player=record.id,
        number=session.number,
        started_ms=session.started_ms,
        ended_ms=session.ended_ms,
        played_ms=session.played_ms,
        comps_cents=session.comps_cents,
    ).save()


@on(patron.PatronMoneyHeld, patron.PatronMoneyHandedOver)
def money_held(record: Record, state: patron.Patron) -> None:
    CashHeld.objects.filter(player=record.id).delete()
    if state.held_cents:
        CashHeld.objects.create(stream=record.body.stream, player=record.id, amount_cents=state.held_cents)


@on(shifts.ShiftCounted, shifts.ShiftRecounted)
def shift_counted(record: Record, room: shifts.CashRoom) -> None:
    assert room.unsigned is not None
    count = msgspec.json.encode(room.unsigned).decode()
    CashShift(stream=record.body.stream, number=room.unsigned.shift, count=count).save()


@on(shifts.ShiftClosed)
def shift_closed(record: Record, room: shifts.CashRoom) -> None:
    event = record.event
    assert isinstance(event, shifts.ShiftClosed)
    CashShift.objects.filter(number=event.shift).update(second_signer=event.signers[1].name, closed_ms=event.at_ms)
