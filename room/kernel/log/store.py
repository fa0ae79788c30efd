"""The SQL that reads the log. It is written by hand because every tap passes through it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import local
from typing import Any, NamedTuple, cast

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper

from room.kernel.registry import read_record
from room.kernel.rules.record import NO_HASH, Record

_BATCH = 500
_FEW = 4


class Head(NamedTuple):
    version: int = 0
    hash: str = NO_HASH
    logical_time: int = 0
    play_version: int = 0


class Conflict(Exception):
    """Another command moved a stream between this one's read and its write."""


class NotInMemory(Exception):
    """What was to be read `from_memory` needs the database."""


class _ThisThread(local):
    """Keeps the thread's connection at hand: Django's own look-up costs as much as a query."""

    def __init__(self) -> None:
        self.database = connections["default"]
        self.may_query = True


_this_thread = _ThisThread()


def database() -> BaseDatabaseWrapper:
    return _this_thread.database


def query(sql: str, *values: object) -> list[tuple[Any, ...]]:
    rows: list[tuple[Any, ...]] = _run(sql, values, fetch=True)
    return rows


def write(sql: str, *values: object) -> int:
    """Returns how many rows it changed."""
    return int(_run(sql, values, fetch=False))


def _run(sql: str, values: tuple[object, ...], *, fetch: bool) -> Any:
    """On Django's connection and in its transaction, but past its cursor, which costs more than these statements."""
    if not _this_thread.may_query:
        raise NotInMemory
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
    if len(values) > _FEW and _this_thread.database.vendor == "postgresql":
        # One prepared statement, where each length of list would be parsed and planned anew.
        yield from query(f"{sql} = ANY(%s)", list(values))
        return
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


@contextmanager
def from_memory() -> Iterator[None]:
    """For the event loop, which must never wait for the database."""
    _this_thread.may_query = False
    try:
        yield
    finally:
        _this_thread.may_query = True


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
