"""A stream's state at a version: from memory, or else from a snapshot and the events after it."""

from collections import OrderedDict
from functools import cache
from threading import Lock
from typing import Any, NamedTuple

import msgspec

from room.kernel.log import store
from room.kernel.log.store import Head
from room.kernel.registry import kind_of
from room.kernel.rules.record import digest
from room.kernel.rules.streams import StreamKind

SNAPSHOT_EVERY = 250
SNAPSHOT_BYTES = 150_000
CACHED_STREAMS = 20_000
# A reader may be a few events behind the writer, whose transaction is still open.
CACHED_VERSIONS = 4


class _Cached(NamedTuple):
    version: int
    hash: str
    state: Any


# Entries are matched by hash, so one left by a transaction that rolled back is never used.
_cache: OrderedDict[str, tuple[_Cached, ...]] = OrderedDict()
_lock = Lock()


def remember(stream: str, head: Head, state: Any) -> None:
    with _lock:
        earlier = [entry for entry in _cache.pop(stream, ()) if entry.hash != head.hash]
        _cache[stream] = (_Cached(head.version, head.hash, state), *earlier[: CACHED_VERSIONS - 1])
        if len(_cache) > CACHED_STREAMS:
            _cache.popitem(last=False)


def forget_all() -> None:
    with _lock:
        _cache.clear()


def state_at_head(stream: str, head: Head) -> Any:
    kind = kind_of(stream)
    if head.version == 0:
        return kind.initial
    cached = _cache.get(stream, ())
    for entry in cached:
        if entry.hash == head.hash:
            return entry.state
    behind = next((entry for entry in cached if entry.version < head.version), None)
    state = _caught_up(stream, behind, head) if behind else None
    if state is None:
        state = state_at(stream, head.version)
    remember(stream, head, state)
    return state


def _caught_up(stream: str, entry: _Cached, head: Head) -> Any:
    """Folds in what another process appended since this one last looked."""
    if not 0 < head.version - entry.version <= SNAPSHOT_EVERY:
        return None
    tail = list(store.records(stream, entry.version + 1, head.version))
    if not tail or tail[0].body.previous != entry.hash:
        return None
    kind, state = kind_of(stream), entry.state
    for record in tail:
        state = kind.fold(state, record.event)
    return state


def state_at(stream: str, version: int) -> Any:
    kind = kind_of(stream)
    rows = store.query(
        "SELECT version, state FROM log_snapshot WHERE stream = %s AND version <= %s AND shape = %s"
        " ORDER BY version DESC LIMIT 1",
        stream,
        version,
        shape_of(kind),
    )
    start, state = 0, kind.initial
    if rows:
        start, state = rows[0][0], msgspec.json.decode(rows[0][1], type=kind.state_type)
    for record in store.records(stream, start + 1, version):
        state = kind.fold(state, record.event)
    return state


def may_snapshot(kind: StreamKind[Any], version: int, event: object) -> bool:
    return isinstance(event, kind.snapshot_after) or version % SNAPSHOT_EVERY == 0


def snapshot(kind: StreamKind[Any], stream: str, version: int, event: object, state: Any) -> None:
    text = msgspec.json.encode(state).decode()
    # A large state is kept less often, so that snapshots never outweigh the events between them.
    if isinstance(event, kind.snapshot_after) or version // SNAPSHOT_EVERY % (1 + len(text) // SNAPSHOT_BYTES) == 0:
        sql = "INSERT INTO log_snapshot (stream, version, shape, state) VALUES (%s, %s, %s, %s)"
        store.write(sql, stream, version, shape_of(kind), text)


@cache
def shape_of(kind: StreamKind[Any]) -> str:
    return digest(msgspec.json.encode(msgspec.json.schema(kind.state_type)))[:16]
