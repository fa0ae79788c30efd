"""Sends the commands of deadlines that have come."""

import logging
from collections.abc import Callable
from typing import Any

import msgspec

from room.kernel.dispatch import Envelope, Outcome
from room.kernel.log import store
from room.kernel.registry import registry
from room.kernel.rules.messages import Refusal
from room.kernel.rules.streams import StreamKind, split_stream

logger = logging.getLogger(__name__)

_AT_ONCE = 500


def due(now_ms: int) -> list[Envelope]:
    rows = store.query(
        'SELECT "key", command FROM room_timer WHERE due_ms <= %s'
        ' AND NOT EXISTS (SELECT 1 FROM log_receipt WHERE log_receipt.command = room_timer."key")'
        ' ORDER BY due_ms, "key" LIMIT %s',
        now_ms,
        _AT_ONCE,
    )
    return [
        Envelope(msgspec.json.decode(text, type=registry.handlers[msgspec.json.decode(text)["type"]].command_type), key)
        for key, text in rows
    ]


def next_due_ms(after_ms: int) -> int | None:
    due_ms: int | None = store.query("SELECT MIN(due_ms) FROM room_timer WHERE due_ms > %s", after_ms)[0][0]
    return due_ms


def pending_in(kind: StreamKind[Any]) -> list[str]:
    """The ids of this kind's streams that hold a deadline."""
    rows = store.query("SELECT DISTINCT stream FROM room_timer WHERE stream LIKE %s", kind.stream("%"))
    return sorted(split_stream(stream)[1] for (stream,) in rows)


def fire_due(now_ms: int, send: Callable[[Envelope], Outcome]) -> None:
    """A refused timer stays, and is sent again on the next call, for as long as its state holds it."""
    tried: set[str] = set()
    while waiting := [envelope for envelope in due(now_ms) if envelope.id not in tried]:
        # One at a time, because firing one can cancel the next.
        tried.add(waiting[0].id)
        try:
            send(waiting[0])
        except Refusal as refusal:
            logger.debug("A timer was refused: %s", refusal)
