"""The one way to write game state: authorise, load, decide, then append and project in one transaction."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Annotated, Any, NamedTuple
from uuid import uuid4

import msgspec
from django.db import transaction
from msgspec import Meta

from room.kernel.commit import check_invariants, commit
from room.kernel.features import Handler
from room.kernel.log import store
from room.kernel.log.appending import Move
from room.kernel.registry import registry
from room.kernel.rules.messages import Command, Count, Frozen, Refusal, Strict, TimeMs, message, type_name
from room.kernel.rules.record import Source
from room.kernel.rules.roles import Actor, admit, keep_to_own_record
from room.kernel.work import REAL_WORLD, Assent, Caller, Work, World

MAX_ATTEMPTS = 20
MAX_CHANGES_LISTED = 200

CommandId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{8,64}$")]


class Saw(Strict):
    """What the sender saw: the stream's version, or the id of their own command that this one follows."""

    version: Count | None = None
    after: CommandId | None = None


class Envelope(Frozen):
    command: Command
    id: str = msgspec.field(default_factory=lambda: uuid4().hex)
    saw: Saw | None = None
    device_time_ms: TimeMs | None = None
    source: Source = "live"
    # Decide and answer, but record nothing.
    preview: bool = False
    # What the handler's `prepare` made of the command.
    prepared: tuple[Any, ...] = ()
    assent: Assent | None = None


class Outcome(Frozen):
    answer: Any
    versions: dict[str, int]
    repeated: bool = False
    # For a preview: all that the command would record, a sentence each.
    changes: list[str] = []


class Done(NamedTuple):
    outcome: Outcome
    # What this sending wrote: nothing, for a repeat or a preview.
    moves: Sequence[Move] = ()


class Stale(Refusal):
    def __init__(self, kind: str, id: str) -> None:
        super().__init__("stale", kind=kind)
        self.kind = kind
        self.id = id


def execute(envelope: Envelope, caller: Caller, world: World = REAL_WORLD) -> Outcome:
    """Raises Refusal, in which case nothing was appended."""
    return carry_out(prepared(envelope, caller, world), caller, world).outcome


def handler_of(envelope: Envelope) -> Handler:
    return registry.handlers[type_name(type(envelope.command))]


def prepared(envelope: Envelope, caller: Caller, world: World = REAL_WORLD) -> Envelope:
    """Does a command's slow work, outside any transaction, and only for someone who may give it."""
    handler = handler_of(envelope)
    if handler.prepare is None or envelope.prepared:
        return envelope
    admit(Work(caller, world).actor, handler.roles, handler.table_of(envelope.command), writing=True)
    return msgspec.structs.replace(envelope, prepared=(handler.prepare(envelope.command),))


def carry_out(envelope: Envelope, caller: Caller, world: World = REAL_WORLD) -> Done:
    database = store.database()
    # On PostgreSQL each read sees the latest commit, in a transaction or not, so only the writes need one.
    # On SQLite a transaction keeps every other command waiting.
    bare = (database.vendor == "postgresql" or handler_of(envelope).takes_long) and not database.in_atomic_block
    for attempt in range(MAX_ATTEMPTS):
        try:
            with nullcontext() if bare else transaction.atomic():
                return _attempt(envelope, caller, world, again=attempt > 0)
        except store.Conflict:
            continue
    raise Refusal("busy")


def _attempt(envelope: Envelope, caller: Caller, world: World, *, again: bool) -> Done:
    command = envelope.command
    name = type_name(type(command))
    handler = registry.handlers[name]
    tapped = [handler.saw.stream(getattr(command, handler.saw.name))] if handler.saw else []
    work = Work(caller, world, envelope.source, ["room", *tapped], envelope.device_time_ms)
    work.previewing, work.assent = envelope.preview, envelope.assent or work.assent
    admit(work.actor, handler.roles, handler.table_of(command), writing=True)
    keep_to_own_record(work.actor, command)
    # A tap that was sent before is found out below, as stale or by its receipt, so most need not ask.
    if (again or not handler.saw) and (first := _first_outcome(envelope, handler, work.actor)):
        return Done(first)

    try:
        if handler.saw:
            _check_what_was_seen(work, handler, envelope)
        answer = handler.run(work, command, *envelope.prepared)
        work.react()
        for guard in registry.guards:
            guard(work)
    except Refusal:
        # On PostgreSQL another process can commit between two of this command's reads.
        if _read_across_a_commit(work):
            raise store.Conflict(name) from None
        if first := _first_outcome(envelope, handler, work.actor):
            return Done(first)
        raise
    check_invariants(work)
    if envelope.preview or not (work.appended or work.side_writes):
        return Done(_first_outcome(envelope, handler, work.actor) or Outcome(answer, {}, changes=_changes(work)))

    moves = commit(work, envelope.id, name, answer, envelope.device_time_ms)
    return Done(Outcome(answer, {move.stream: move.new.version for move in moves}), moves)


def _changes(work: Work) -> list[str]:
    words, changes = work.words(), []
    before = {stream: opened.found for stream, opened in work.opened.items()}
    for stream, _, event, after in work.appended[:MAX_CHANGES_LISTED]:
        state = after if before[stream] is None else before[stream]
        changes.append(work.opened[stream].kind.describe(state, event, words))
        before[stream] = after
    if more := len(work.appended) - len(changes):
        changes.append(words.say(message("list.more_changes", count=more)))
    return changes


def _first_outcome(envelope: Envelope, handler: Handler, actor: Actor) -> Outcome | None:
    rows = store.query("SELECT type, staff, answer, versions FROM log_receipt WHERE command = %s", envelope.id)
    if not rows:
        return None
    name, staff, answer, versions = rows[0]
    if name != type_name(handler.command_type):
        raise Refusal("id_reused")
    # A relief dealer's tablet may resend the last dealer's tap, but nobody reads another's answer.
    first_answer = msgspec.json.decode(answer, type=handler.answer_type) if staff == actor.staff else None
    return Outcome(first_answer, msgspec.json.decode(versions), repeated=True)


def _check_what_was_seen(work: Work, handler: Handler, envelope: Envelope) -> None:
    kind, saw = handler.saw, envelope.saw
    assert kind is not None
    id = getattr(envelope.command, kind.name)
    work.state(kind, id)
    if saw is None and work.actor.role == "system":
        return
    if saw is None or (saw.version is None) == (saw.after is None):
        raise Refusal("saw_missing", kind=kind.name)
    seen = saw.version
    if seen is None:
        rows = store.query("SELECT versions FROM log_receipt WHERE command = %s", saw.after)
        seen = msgspec.json.decode(rows[0][0]).get(kind.stream(id)) if rows else None
    head = work.opened[kind.stream(id)].head
    if seen is None or not head.play_version <= seen <= head.version:
        raise Stale(kind.name, id)


def _read_across_a_commit(work: Work) -> bool:
    heads = store.heads([stream for stream, opened in work.opened.items() if opened.guarded])
    return any(head != work.opened[stream].head for stream, head in heads.items())
