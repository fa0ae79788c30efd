"""Writes a command's events, with everything that follows from them, inside the caller's transaction."""

import msgspec

from room.log import folding, states, store
from room.log.store import Head
from room.rules.messages import BrokenInvariant, type_name
from room.rules.record import WIDE_COMMIT, Author, Body, Record, digest, encode_payload
from room.work import Work


def check_invariants(work: Work) -> None:
    adrift = 0
    for opened in work.opened.values():
        if opened.version > opened.head.version:
            if opened.kind.check:
                opened.kind.check(opened.state)
            adrift += opened.kind.received_by(opened.state) - opened.kind.received_by(opened.found)
    if adrift:
        raise BrokenInvariant(f"What these streams received and handed over differs by {adrift:,}.")


def commit(work: Work, room: str, command: str, device_time_ms: int | None) -> dict[str, int]:
    """Returns the version that each written stream reached. Raises Conflict if one moved meanwhile."""
    versions = {event.stream: event.version for event in work.appended}
    heads = {stream: opened.head for stream, opened in work.opened.items()}
    # In step with the wall clock, in microseconds, for as long as that clock moves forward.
    logical_time = max([work.now_ms * 1000, *(head.logical_time + 1 for head in heads.values())])
    author = Author(work.actor.staff, work.actor.name, work.actor.role)

    written: list[tuple[Record, bytes]] = []
    for position, (stream, version, event, _) in enumerate(work.appended):
        committed_with = versions
        if position and len(versions) > WIDE_COMMIT:
            committed_with = {name: versions[name] for name in (work.appended[0].stream, stream)}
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
        written.append((record, text))

    # One fixed order, so that two commands never wait for each other.
    for stream in sorted(work.opened):
        if work.opened[stream].guarded:
            store.move_head(stream, work.opened[stream].head, heads[stream])
    for (record, text), appended in zip(written, work.appended, strict=True):
        store.insert(record.body, text, record.hash)
        folding.project(work.opened[appended.stream].kind, record, appended.state)
    for stream in versions:
        opened = work.opened[stream]
        folding.project_timers(opened.kind, stream, opened.found, opened.state)
        states.remember(stream, heads[stream], opened.state)
    for write in work.side_writes:
        write()
    return versions
