from hands.logbook import rules
from hands.models import LogbookRow
from room.kernel.features import on
from room.kernel.rules.record import Record


@on(*rules.EVENTS)
def keep_entry(record: Record, logbook: rules.Logbook) -> None:
    body, event = record.body, record.event
    assert isinstance(event, rules.LogbookEvent)
    if isinstance(event, rules.LogbookWritten):
        LogbookRow.objects.create(
            stream=body.stream,
            entry=event.entry,
            kind=event.kind,
            at_ms=body.server_time_ms,
            by=body.by.name,
            text=event.text,
            table=event.table,
            table_name=event.table_name,
            hand=event.hand,
            players=" ".join(event.players),
            read_by=body.by.staff or "",
        )
        return
    row = LogbookRow.objects.get(entry=event.entry)
    if isinstance(event, rules.LogbookEntryClosed):
        row.ruling, row.ruled_by, row.ruled_ms = event.ruling, body.by.name, body.server_time_ms
    elif isinstance(event, rules.LogbookEntryStruck):
        row.struck_for = event.reason
    else:
        row.read_by += f" {body.by.staff or ''}"
    row.save()
