"""Writes a command's events, with everything that follows from them, all or nothing."""

from collections.abc import Callable

import msgspec

from room.kernel.log import projecting, states
from room.kernel.log.appending import Chained, Move, ReceiptRow, append
from room.kernel.log.store import Head
from room.kernel.rules.messages import BrokenInvariant, type_name
from room.kernel.rules.record import WIDE_COMMIT, Author, Body, Record, digest, encode_payload
from room.kernel.streams import ROOM
from room.kernel.work import Work


def check_invariants(work: Work) -> None:
    adrift = 0
    for opened in work.opened.values():
        if opened.version > opened.head.version:
            if opened.kind.check:
                opened.kind.check(opened.state)
            adrift += opened.kind.received_by(opened.state) - opened.kind.received_by(opened.found)
    if adrift:
        raise BrokenInvariant(f"What these streams received and handed over differs by {adrift:,}.")


def commit(work: Work, command: str, name: str, answer: object = None, device_time_ms: int | None = None) -> list[Move]:
    """Returns how each written stream moved. Raises Conflict if one moved meanwhile, or if
    the command's id is taken."""
    room = work.peek(ROOM).id
    versions = {event.stream: event.version for event in work.appended}
    heads = {stream: opened.head for stream, opened in work.opened.items()}
    # In step with the wall clock, in microseconds, for as long as that clock moves forward.
    logical_time = max([work.now_ms * 1000, *(head.logical_time + 1 for head in heads.values())])
    author = Author(work.actor.staff, work.actor.name, work.actor.role)

    chained: list[Chained] = []
    alongside: list[Callable[[], object]] = []
    for position, (stream, version, event, state) in enumerate(work.appended):
        committed_with = versions
        if position and len(versions) > WIDE_COMMIT:
            committed_with = {one: versions[one] for one in (work.appended[0].stream, stream)}
        body = Body(
            room=room,
            stream=stream,
            version=version,
            type=type_name(type(event)),
            schema=event.schema,
            server_time_ms=work.now_ms,
            device_time_ms=device_time_ms,
            by=author,
            device=work.actor.device,
            source=work.source,
            command=command,
            position=position,
            committed_with=committed_with,
            logical_time=logical_time,
            payload=encode_payload(event),
            previous=heads[stream].hash,
        )
        # What could not be read back must never be stored: the log cannot be mended afterwards.
        msgspec.json.decode(body.payload, type=type(event))
        text = msgspec.json.encode(body)
        record = Record(body, event, digest(text))
        play_version = version if event.changes_play else heads[stream].play_version
        heads[stream] = Head(version, record.hash, logical_time, play_version)
        chained.append(Chained(body, text, record.hash))
        alongside += projecting.rows_after(work.opened[stream].kind, record, state)

    for stream in versions:
        opened = work.opened[stream]
        alongside += projecting.timers_after(opened.kind, stream, opened.found, opened.state)
    moves = [Move(stream, opened.head, heads[stream]) for stream, opened in work.opened.items() if opened.guarded]
    receipt = ReceiptRow(command, name, work.actor.staff, _json(answer), _json(versions))
    append(moves, chained, receipt, alongside + work.side_writes)
    for stream in versions:
        states.remember(stream, heads[stream], work.opened[stream].state)
    return [Move(stream, work.opened[stream].head, heads[stream]) for stream in versions]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
