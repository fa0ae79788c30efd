"""The writes that follow from an event: projection rows, snapshots and timers. Most taps have none."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec

from room.kernel.log import states
from room.kernel.models import Timer
from room.kernel.registry import registry
from room.kernel.rules.record import Record, digest
from room.kernel.rules.streams import Deadline, StreamKind

Writes = Iterator[Callable[[], object]]


def rows_after(kind: StreamKind[Any], record: Record, state: Any) -> Writes:
    body, event = record.body, record.event
    for projector in registry.projectors.get(type(event), ()):
        yield partial(projector, record, state)
    if states.may_snapshot(kind, body.version, event):
        yield partial(states.snapshot, kind, body.stream, body.version, event, state)


def timers_after(kind: StreamKind[Any], stream: str, before: Any, after: Any) -> Writes:
    if kind.deadlines:
        old, new = [] if before is None else list(kind.deadlines(before)), list(kind.deadlines(after))
        if old != new:
            yield partial(_set_timers, stream, new)


def _set_timers(stream: str, deadlines: list[Deadline]) -> None:
    timers = {}
    for deadline in deadlines:
        # The same deadline has the same command id in every process, so it fires once.
        key = "timer-" + digest(msgspec.json.encode([stream, deadline]))[:40]
        command = msgspec.json.encode(deadline.command).decode()
        timers[key] = Timer(stream=stream, key=key, due_ms=deadline.due_ms, command=command)
    Timer.objects.filter(stream=stream).delete()
    Timer.objects.bulk_create(timers.values())
