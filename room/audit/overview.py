"""The audit screen's wider questions: the room at one moment, who corrected what, variances and leads."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, Literal

from room.audit import stored
from room.audit.hooks import GameSummary, Lead, hand_of, hooks, place_of
from room.audit.reports.corrections import variance
from room.audit.search import AuditPeriod, ToldEvent, correction_types, state_before, told
from room.kernel.log import states, store
from room.kernel.registry import read_record, registry
from room.kernel.rules.messages import Frozen, Refusal, type_name
from room.kernel.rules.record import Record
from room.kernel.rules.streams import split_stream
from room.kernel.rules.words import Words

MOST_GLANCES = 300
MOST_COUNTS = 5_000
MOST_EVENTS_FOR_LEADS = 500_000
MOST_LEADS = 100
# A game that nobody closed and nobody has touched for this long is no longer part of the room.
_FORGOTTEN_MS = 60 * 24 * 3_600_000


class StreamAtMoment(Frozen):
    stream: str
    version: int
    glance: GameSummary
    table: str | None
    hand: int | None


class RoomAtMoment(Frozen):
    streams: list[StreamAtMoment]
    cut_short: bool


class StaffCorrections(Frozen):
    staff: str | None
    name: str
    events: int
    corrections: int
    by_type: dict[str, int]


class UnexplainedVariance(Frozen):
    place: str
    of: str
    amount: int
    unit: Literal["chips", "cents"]
    counts: list[ToldEvent]


def room_at(at_ms: int, words: Words) -> RoomAtMoment:
    found: list[StreamAtMoment] = []
    for kind, summary_at in hooks().summaries.items():
        sql = (
            "SELECT name FROM log_stream JOIN log_event first ON first.stream = name AND first.version = 1"
            " WHERE kind = %s AND first.server_time_ms <= %s AND log_stream.logical_time >= %s"
            " ORDER BY first.logical_time, name"
        )
        for (stream,) in store.query(sql, kind, at_ms, (at_ms - _FORGOTTEN_MS) * 1000):
            if len(found) == MOST_GLANCES:
                return RoomAtMoment(found, True)
            sql = (
                "SELECT version FROM log_event WHERE stream = %s AND server_time_ms <= %s ORDER BY version DESC LIMIT 1"
            )
            version = store.query(sql, stream, at_ms)[0][0]
            state = states.state_at(stream, version)
            if summary := summary_at(state, words, at_ms):
                hand = hand_of(kind, state, None)
                found.append(StreamAtMoment(stream, version, summary, split_stream(stream)[1] if hand else None, hand))
    return RoomAtMoment(found, False)


def corrections_by_staff(period: AuditPeriod, words: Words) -> list[StaffCorrections]:
    """How many corrections each member of staff made, beside all that they recorded."""
    condition, values = period.condition()
    counts: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    sql = f"SELECT staff, type, COUNT(*) FROM log_event WHERE {condition} GROUP BY staff, type"
    for staff, type, count in store.query(sql, *values):
        counts[staff][type] = count
    corrections, rows = correction_types(), []
    # One ruling or undo can be several events: the hand's, the table's, a jackpot's.
    typed, values_typed = stored.one_of("type", corrections)
    sql = f"SELECT staff, COUNT(DISTINCT command) FROM log_event WHERE {condition} AND {typed} GROUP BY staff"
    made = dict(store.query(sql, *values, *values_typed))
    for staff, types in counts.items():
        if by_type := {type: count for type, count in types.most_common() if type in corrections}:
            name = words.name("staff", staff) if staff else "Cardspeak"
            rows.append(StaffCorrections(staff, name, types.total(), made[staff], by_type))
    return sorted(rows, key=lambda row: (-row.corrections, row.name))


def unexplained_variances(period: AuditPeriod, words: Words) -> list[UnexplainedVariance]:
    """Counts that do not cancel out: 500 short at one seat and 500 over at the next is explained."""
    condition, values = period.condition()
    typed, types = stored.one_of("type", set(map(type_name, hooks().variances)))
    sql = f"SELECT body, hash FROM log_event WHERE {condition} AND {typed} ORDER BY logical_time, id LIMIT %s"
    rows = store.query(sql, *values, *types, MOST_COUNTS + 1)
    if len(rows) > MOST_COUNTS:
        raise Refusal("too_many.counts_in_days", most=MOST_COUNTS)
    groups: dict[tuple[str, str], UnexplainedVariance] = {}
    for record in (read_record(*row) for row in rows):
        stream, state = record.body.stream, state_before(record)
        if found := variance(record.event, state, words):
            was = groups.get((stream, found.of))
            amount, counts = (was.amount, was.counts) if was else (0, [])
            counts.append(told(record, words))
            place = place_of(stream, state, words)
            groups[stream, found.of] = UnexplainedVariance(place, found.of, amount + found.amount, found.unit, counts)
    return [group for group in reversed(groups.values()) if group.amount]


def leads(period: AuditPeriod, words: Words) -> list[Lead]:
    """Patterns of play for the floor to look at, each with its hands. None is a verdict."""
    condition, values = period.condition()
    sql = f"SELECT stream, MIN(version), MAX(version) FROM log_event WHERE {condition} GROUP BY stream ORDER BY stream"
    spans = [span for span in store.query(sql, *values) if split_stream(span[0])[0] in hooks().lead_finders]
    if sum(last - first + 1 for _, first, last in spans) > MOST_EVENTS_FOR_LEADS:
        raise Refusal("too_many.events_in_days", most=MOST_EVENTS_FOR_LEADS)
    return [lead for kind, find in hooks().lead_finders.items() for lead in find(_folded(kind, spans), words)][
        :MOST_LEADS
    ]


def _folded(kind: str, spans: list[tuple[Any, ...]]) -> Iterator[tuple[Record, Any]]:
    for stream, first, last in spans:
        if split_stream(stream)[0] == kind:
            state = states.state_at(stream, first - 1)
            for record in store.records(stream, first, last):
                state = registry.kinds[kind].fold(state, record.event)
                yield record, state
