"""The room's own log, read the way a pack is. Call these inside `consistent_read`."""

import json
from collections.abc import Generator, Iterator
from typing import Any

from django.db import connection

from room.audit.pack import ListedStream
from room.kernel.rules.record import Body, decode_body

_BATCH = 500


def rows(sql: str, *values: object) -> Generator[tuple[Any, ...]]:
    """Never holds more than a batch, on PostgreSQL too."""
    with connection.chunked_cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        while batch := cursor.fetchmany(_BATCH):
            yield from batch


def bytewise(column: str) -> str:
    return column if connection.vendor == "sqlite" else f'{column} COLLATE "C"'


def listed_streams(chosen: set[str] | None) -> Iterator[ListedStream]:
    sql = f"SELECT name, version, hash FROM log_stream WHERE version > 0 ORDER BY {bytewise('name')}"
    for name, version, hash in rows(sql):
        yield ListedStream(name, version, hash, chosen is None or name in chosen)


def entries(chosen: set[str] | None) -> Iterator[tuple[bytes, str]]:
    """In the one order that a pack may have: commit by commit, by logical time."""
    where, values = ("1 = 1", []) if chosen is None else one_of("stream", chosen)
    sql = f"SELECT body, hash FROM log_event WHERE {where} ORDER BY logical_time, {bytewise('command')}, position"
    for body, hash in rows(sql, *values):
        yield body.encode(), hash


def misfiled() -> Iterator[Body]:
    """Events whose columns, by which the room searches and folds, do not repeat their bodies."""
    columns = "stream, version, type, server_time_ms, logical_time, command, position, staff"
    for text, *filed in rows(f"SELECT body, {columns} FROM log_event"):
        body = decode_body(text)
        said = [body.stream, body.version, body.type, body.server_time_ms, body.logical_time, body.command]
        if filed != [*said, body.position, body.by.staff]:
            yield body


def one_of(column: str, names: set[str]) -> tuple[str, list[object]]:
    """A condition that takes any number of names, as one parameter."""
    if connection.vendor == "sqlite":
        return f"{column} IN (SELECT value FROM json_each(%s))", [json.dumps(sorted(names))]
    return f"{column} = ANY(%s)", [sorted(names)]
