"""The log's SQL. It is written by hand because every tap passes through it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import local
from typing import Any, NamedTuple, cast

from django.db import connections

from room.registry import read_record
from room.rules.record import NO_HASH, Body, Record
from room.rules.streams import split_stream

_BATCH = 500


class Head(NamedTuple):
    version: int = 0
    hash: str = NO_HASH
    logical_time: int = 0
    play_version: int = 0


class Conflict(Exception):
    """Another command moved a stream between this one's read and its write."""


class _ThisThread(local):
    """Keeps the thread's connection at hand: Django's own look-up costs as much as a query."""

    def __init__(self) -> None:
        self.database = connections["default"]


_this_thread = _ThisThread()


def query(sql: str, *values: object) -> list[tuple[Any, ...]]:
    rows: list[tuple[Any, ...]] = _run(sql, values, fetch=True)
    return rows


def write(sql: str, *values: object) -> int:
    """Returns how many rows it changed."""
    return int(_run(sql, values, fetch=False))


def _run(sql: str, values: tuple[object, ...], *, fetch: bool) -> Any:
    """On Django's connection and in its transaction, but past its cursor, which costs more than these statements."""
    database = _this_thread.database
    if database.connection is None:
        database.ensure_connection()
    with database.wrap_database_errors:
        if database.vendor == "sqlite":
            cursor = database.connection.execute(sql % (("?",) * len(values)), values)
        else:
            # Django's kind of cursor would have the server parse and plan each statement every time.
            cursor = cast(Any, database).Database.Cursor(database.connection).execute(sql, values)
        return cursor.fetchall() if fetch else cursor.rowcount


def query_among(sql: str, values: Sequence[object]) -> Iterator[tuple[Any, ...]]:
    """Completes a query that ends in a column's name with "IN (the values)", however many they are."""
    for start in range(0, len(values), _BATCH):
        batch = values[start : start + _BATCH]
        yield from query(f"{sql} IN ({', '.join(['%s'] * len(batch))})", *batch)


def heads(streams: Sequence[str]) -> dict[str, Head]:
    rows = query_among("SELECT name, version, hash, logical_time, play_version FROM log_stream WHERE name", streams)
    return dict.fromkeys(streams, Head()) | {row[0]: Head(*row[1:]) for row in rows}


def all_heads() -> dict[str, Head]:
    rows = query("SELECT name, version, hash, logical_time, play_version FROM log_stream WHERE version > 0")
    return {row[0]: Head(*row[1:]) for row in sorted(rows)}


def events_of_kind(kind: str) -> int:
    """Rises whenever any stream of the kind does."""
    return int(query("SELECT COALESCE(SUM(version), 0) FROM log_stream WHERE kind = %s", kind)[0][0])


def records(stream: str, first: int, last: int) -> Iterator[Record]:
    return (read_record(text, hash) for text, hash in texts(stream, first, last))


def texts(stream: str, first: int, last: int) -> Iterator[tuple[str, str]]:
    """Each event's body as it is stored, and its hash."""
    for start in range(first, last + 1, _BATCH):
        yield from query(
            "SELECT body, hash FROM log_event WHERE stream = %s AND version BETWEEN %s AND %s ORDER BY version",
            stream,
            start,
            min(last, start + _BATCH - 1),
        )


def move_head(stream: str, old: Head, new: Head) -> None:
    """Locks the stream until the commit, provided that it is still where it was read."""
    if old.version == 0:
        write(
            "INSERT INTO log_stream (name, kind, version, hash, logical_time, play_version)"
            " VALUES (%s, %s, 0, %s, 0, 0) ON CONFLICT DO NOTHING",
            stream,
            split_stream(stream)[0],
            NO_HASH,
        )
    moved = write(
        "UPDATE log_stream SET version = %s, hash = %s, logical_time = %s, play_version = %s"
        " WHERE name = %s AND version = %s",
        *new,
        stream,
        old.version,
    )
    if not moved:
        raise Conflict(stream)


def insert(body: Body, text: bytes, hash: str) -> None:
    write(
        "INSERT INTO log_event"
        " (stream, version, type, server_time_ms, logical_time, command, position, staff, body, hash)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
        body.stream,
        body.version,
        body.type,
        body.server_time_ms,
        body.logical_time,
        body.command,
        body.position,
        body.by.staff,
        text.decode(),
        hash,
    )


@contextmanager
def consistent_read() -> Iterator[None]:
    """Every query inside sees the room at one instant, and blocks no writer."""
    database = _this_thread.database
    database.ensure_connection()
    sqlite, raw = database.vendor == "sqlite", database.connection
    if raw.in_transaction if sqlite else raw.info.transaction_status != 0:
        yield
        return
    # Not `atomic`, which on SQLite takes the write lock.
    write("BEGIN DEFERRED" if sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        # A rollback would make psycopg forget its prepared statements.
        write("ROLLBACK" if sqlite else "COMMIT")
