"""What follows from an event besides its state: projection rows, snapshots and timers."""

from typing import Any

import msgspec

from room.log.states import snapshot_if_due
from room.models import Timer
from room.registry import PROJECTORS
from room.rules.record import Record, digest
from room.rules.streams import StreamKind


def project(kind: StreamKind[Any], record: Record, state: Any) -> None:
    for projector in PROJECTORS.get(type(record.event), ()):
        projector(record, state)
    snapshot_if_due(kind, record.body.stream, record.body.version, record.event, state)


def project_timers(kind: StreamKind[Any], stream: str, before: Any, after: Any) -> None:
    if kind.deadlines is None:
        return
    old = [] if before is None else list(kind.deadlines(before))
    new = list(kind.deadlines(after))
    if old == new:
        return
    timers = {}
    for deadline in new:
        # The same deadline has the same command id in every process, so it fires once.
        key = "timer-" + digest(msgspec.json.encode([stream, deadline]))[:40]
        command = msgspec.json.encode(deadline.command).decode()
        timers[key] = Timer(stream=stream, key=key, due_ms=deadline.due_ms, command=command)
    Timer.objects.filter(stream=stream).delete()
    Timer.objects.bulk_create(timers.values())
