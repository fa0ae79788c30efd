"""Searches the log for the audit screen, newest first, and tells each event in a sentence."""

from collections.abc import Generator
from contextlib import closing
from typing import Annotated, Any

from msgspec import Meta

from room.audit import stored
from room.audit.choosing import companions
from room.audit.hooks import hand_of, hooks, place_of
from room.audit.reports.corrections import author, before_and_after
from room.audit.rules.audit import StreamName
from room.kernel.log import states, store
from room.kernel.registry import kind_of, read_record, registry
from room.kernel.rules.messages import MAX_TIME_MS, Frozen, Id, Strict, TimeMs
from room.kernel.rules.record import Record, Source
from room.kernel.rules.streams import split_stream
from room.kernel.rules.words import Words
from room.players.people import listed_records_of

PAGE = 50
# A page may come back short, with a cursor, rather than keep the server busy.
MOST_EVENTS_READ = 5_000
# More events than any hand has: a player's last action is this near the last event to name them.
_HAND_EVENTS = 300


class AuditPeriod(Strict):
    from_ms: TimeMs = 0
    until_ms: TimeMs = MAX_TIME_MS

    def condition(self) -> tuple[str, list[object]]:
        # Logical time is never behind the clock, and it has the index.
        sql = "logical_time >= %s AND server_time_ms >= %s AND server_time_ms < %s"
        return sql, [self.from_ms * 1000, self.from_ms, self.until_ms]


class LogSearch(AuditPeriod):
    player: Id | None = None
    staff: Id | None = None
    stream: StreamName | None = None
    # An event's type, or "corrections" for all of those.
    type: Annotated[str, Meta(pattern=r"^[a-z_.]{1,64}$")] | None = None
    # The `older` of the page before.
    before: Annotated[str, Meta(pattern=r"^[0-9]{1,18}-[0-9]{1,18}$")] | None = None


class ToldEvent(Frozen):
    stream: str
    version: int
    at_ms: int
    place: str
    author: str
    device: str | None
    source: Source
    sentence: str
    is_correction: bool
    before: str
    after: str
    # Where its replay is.
    table: str | None
    hand: int | None


class FoundEvents(Frozen):
    events: list[ToldEvent]
    older: str | None


def correction_types() -> set[str]:
    return {name for name, event_type in registry.events.items() if event_type in hooks().corrections}


def search(asked: LogSearch, words: Words) -> FoundEvents:
    """A page of the events that meet every condition."""
    stays = {player: _stays(player) for player in listed_records_of(asked.player)} if asked.player else {}
    found: list[ToldEvent] = []
    read, cursor = 0, None
    with closing(_candidates(asked, stays)) as candidates:
        for logical_time, row, text, hash in candidates:
            if len(found) == PAGE or read == MOST_EVENTS_READ:
                return FoundEvents(found, cursor)
            read, cursor = read + 1, f"{logical_time}-{row}"
            record = read_record(text, hash)
            if asked.player is None or any(_concerns(one, record, text, stays[one]) for one in stays):
                found.append(told(record, words))
    return FoundEvents(found, None)


def state_before(record: Record) -> Any:
    """For a stream's first event, the state after it."""
    state = states.state_at(record.body.stream, record.body.version - 1)
    return kind_of(record.body.stream).fold(None, record.event) if state is None else state


def told(record: Record, words: Words) -> ToldEvent:
    body, event, state = record.body, record.event, state_before(record)
    kind = kind_of(body.stream)
    hand = hand_of(kind.name, state, event)
    is_correction = type(event) in hooks().corrections
    before, after = before_and_after(event, state, words) if is_correction else ("", "")
    return ToldEvent(
        stream=body.stream,
        version=body.version,
        at_ms=body.server_time_ms,
        place=place_of(body.stream, state, words),
        author=author(body),
        device=words.name("device", body.device) if body.device else None,
        source=body.source,
        sentence=kind.describe(state, event, words),
        is_correction=is_correction,
        before=before,
        after=after,
        table=record.id if hand else None,
        hand=hand,
    )


def _stays(player: str) -> dict[str, range]:
    """The versions of each stream in which the player may act by their seat, unnamed."""
    sql = "SELECT stream, MIN(version), MAX(version) FROM log_event WHERE body LIKE %s GROUP BY stream"
    return {
        stream: range(first, last + _HAND_EVENTS)
        for stream, first, last in store.query(sql, f'%"{player}"%')
        if split_stream(stream)[0] in hooks().acting_players
    }


def _concerns(player: str, record: Record, text: str, stays: dict[str, range]) -> bool:
    body = record.body
    if record.id == player or f'"{player}"' in text:
        return True
    if body.stream not in stays:
        return False
    acting = hooks().acting_players[split_stream(body.stream)[0]]
    return body.version in stays[body.stream] and acting(state_before(record), record.event) == player


def _streams_of(subject: str) -> set[str]:
    """A cash table's money is in a stream of its own, under the table's id. A tournament's tables are part of it."""
    id = split_stream(subject)[1]
    tables = {stream for stream in companions({subject}) if kind_of(stream).has_tablets}
    own = {kind.stream(id) for kind in registry.kinds.values()} if id else {subject}
    return own | tables


def _candidates(asked: LogSearch, stays: dict[str, dict[str, range]]) -> Generator[tuple[Any, ...]]:
    conditions = [asked.condition()]
    if asked.staff:
        conditions.append(("staff = %s", [asked.staff]))
    if asked.stream:
        conditions.append(stored.one_of("stream", _streams_of(asked.stream)))
    if asked.type:
        conditions.append(stored.one_of("type", correction_types() if asked.type == "corrections" else {asked.type}))
    if asked.player:
        seated, streams = stored.one_of("stream", {stream for each in stays.values() for stream in each})
        sql = f"({'body LIKE %s OR stream LIKE %s OR ' * len(stays)}({seated} AND body LIKE %s))"
        named = [pattern for player in stays for pattern in (f'%"{player}"%', f"%:{player}")]
        conditions.append((sql, [*named, *streams, '%"payload":{"seat":%']))
    if asked.before:
        logical_time, row = map(int, asked.before.split("-"))
        conditions.append(("logical_time <= %s AND (logical_time < %s OR id < %s)", [logical_time, logical_time, row]))
    return stored.rows(
        f"SELECT logical_time, id, body, hash FROM log_event WHERE {' AND '.join(sql for sql, _ in conditions)}"
        f" ORDER BY logical_time DESC, id DESC LIMIT {MOST_EVENTS_READ + 1}",
        *(value for _, values in conditions for value in values),
    )
