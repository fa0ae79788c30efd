"""A tournament's log as steps: what each command added to it."""

from itertools import groupby
from typing import cast

from hands.streams import TABLE
from room.kernel.rules.messages import Frozen, Refusal, Text, in_a_row
from room.kernel.rules.record import Record
from room.kernel.rules.streams import split_stream
from room.kernel.work import Reader
from tournaments.loading import TournamentWriter
from tournaments.rules.events import TournamentEvent
from tournaments.rules.events.night import LevelClockSet, TournamentStarted
from tournaments.rules.events.play import EntryBusted, EntryEliminated, TournamentStacksCounted
from tournaments.rules.events.seats import EntriesUnseated
from tournaments.rules.sentences import account
from tournaments.rules.state import Tournament
from tournaments.rules.undo import Step, why_it_stands
from tournaments.streams import TOURNAMENT

# Of one step. A cancellation has several for each entry.
MAX_SENTENCES = 12
_EVENTS_A_STEP = 5


class RecordedStep(Frozen):
    # The first of its events, which is what an undo names.
    version: int
    at_ms: int
    by: str
    sentences: list[str]
    is_correction: bool
    undone: bool
    # An undo may still be refused, if something later rests on the step.
    may_undo: bool


def _step(records: list[Record], sentences: list[Text]) -> Step:
    events = tuple(cast(TournamentEvent, record.event) for record in records)
    first = records[0].body
    by_the_clock = (
        first.by.role == "system" and isinstance(events[0], LevelClockSet) and events[0].cause in ("level", "hard_stop")
    )
    # A command sent to the tournament writes to it before it writes to any table.
    return Step(first.version, events, in_a_row(sentences[:2]), from_elsewhere=by_the_clock or first.position > 0)


def _described(reader: Reader, records: list[Record], t: Tournament | None) -> tuple[list[Text], Tournament]:
    words = reader.words()
    sentences: list[Text] = []
    # That a busted player's stack is zero and their seat empty goes without saying.
    has_bust = any(isinstance(record.event, EntryBusted | EntryEliminated) for record in records)
    for record in records:
        before, t = t, TOURNAMENT.fold(t, record.event)
        implied = has_bust and isinstance(record.event, TournamentStacksCounted | EntriesUnseated)
        if len(sentences) < MAX_SENTENCES and not implied:
            sentences.append(account(before or t, cast(TournamentEvent, record.event), words))
    assert t is not None
    return sentences, t


def recent_steps(reader: Reader, id: str, before: int | None = None, count: int = 30) -> list[RecordedStep]:
    """The latest first, of those whose version is below `before`."""
    now = reader.peek(TOURNAMENT, id)
    last = min(reader.version(TOURNAMENT, id), before - 1 if before else 10**12)
    commits = _commits(reader, id, last - count * _EVENTS_A_STEP, last)[-count:]
    t = reader.state_at(TOURNAMENT, id, commits[0][0].body.version - 1) if commits else None
    found = []
    for records in commits:
        sentences, t = _described(reader, records, t)
        first, is_correction = records[0].body, any(record.event.is_correction for record in records)
        may_undo = why_it_stands(now, _step(records, sentences)) is None
        undone, said = first.version in now.undone, list(map(reader.words().say, sentences))
        found.append(
            RecordedStep(first.version, first.server_time_ms, first.by.name, said, is_correction, undone, may_undo)
        )
    return found[::-1]


def _commits(reader: Reader, id: str, first: int, last: int) -> list[list[Record]]:
    """Whole commits, which cover those versions."""
    records = list(reader.records(TOURNAMENT, id, first, last))
    if not records:
        return []
    start, end = records[0].body, records[-1].body
    earlier = reader.records(TOURNAMENT, id, start.version - start.position, start.version - 1)
    later = reader.records(TOURNAMENT, id, end.version + 1, end.committed_with[end.stream])
    whole = [*(record for record in earlier if record.body.command == start.command), *records, *later]
    return [list(commit) for _, commit in groupby(whole, lambda record: record.body.command)]


def records_of_step(reader: Reader, id: str, version: int) -> list[Record]:
    reader.peek(TOURNAMENT, id)
    commits = _commits(reader, id, version, version)
    if not commits:
        raise Refusal("not_found.step")
    return commits[0]


def step_of(reader: Reader, records: list[Record]) -> tuple[Step, Tournament]:
    """With the tournament before it."""
    before = reader.state_at(TOURNAMENT, records[0].id, records[0].body.version - 1)
    sentences, after = _described(reader, records, before)
    return _step(records, sentences), before or after


def was_dealt_on(writer: TournamentWriter, records: list[Record]) -> bool:
    """Whether a hand has begun since, at a table that the step touched."""
    if any(isinstance(record.event, TournamentStarted) for record in records):
        return any(writer.felt(table).hands_begun for table in writer.t.tables)
    for stream, version in records[0].body.committed_with.items():
        kind, table = split_stream(stream)
        if kind == TABLE.name:
            then = writer.work.state_at(TABLE, table, version)
            if then and writer.felt(table).hands_begun > then.hands_begun:
                return True
    return False
