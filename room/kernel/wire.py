"""Commands, views and refusals as they travel. REST and the socket both read and answer through here."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from room.kernel.dispatch import CommandId, Envelope, Saw, Stale
from room.kernel.features import View
from room.kernel.registry import registry
from room.kernel.rendering import render
from room.kernel.rules.messages import Frozen, Refusal, Strict, TimeMs, say
from room.kernel.rules.misfits import misfit
from room.kernel.rules.record import Source
from room.kernel.rules.roles import Actor, admit, keep_to_own_record
from room.kernel.work import Assent, wall_clock_ms

T = TypeVar("T")

MAX_MESSAGE_BYTES = 256 * 1024

# The HTTP status of each code. Any other is a rule's own refusal.
STATUS_OF_A_RULE = 422
STATUS = {
    "malformed": 400,
    "unknown_command": 400,
    "saw_missing": 400,
    "signed_out": 401,
    "wrong_secret": 401,
    "forbidden": 403,
    "not_your_table": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "stale": 409,
    "busy": 409,
    "too_large": 413,
    "too_many_guesses": 429,
    "too_often": 429,
    "server_error": 500,
    "unavailable": 503,
}


class SentCommand(Strict):
    id: CommandId
    command: msgspec.Raw
    saw: Saw | None = None
    device_time_ms: TimeMs | None = None
    source: Source = "live"
    preview: bool = False
    # For a tap that a tablet kept: the `tap_signature` of the session in which it was made.
    tapped_by: Annotated[str, Meta(max_length=300)] | None = None
    assent: Assent | None = None


class _Typed(Frozen):
    type: str


class Problem(Frozen):
    code: str
    message: str
    values: dict[str, Any] = {}


def problem(refusal: Refusal) -> Problem:
    return Problem(refusal.code, refusal.message, dict(refusal.values))


class Refused(Frozen):
    error: Problem
    # For a stale command, the view of the stream as it is now.
    current: Any = None


def decode(data: bytes | msgspec.Raw, into: type[T], most_bytes: int = MAX_MESSAGE_BYTES) -> T:
    if len(data) > most_bytes:
        raise Refusal("too_large.message", most_kib=most_bytes // 1024)
    try:
        return msgspec.json.decode(data, type=into)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _malformed(error) from None


def read_envelope(sent: SentCommand) -> Envelope:
    name = decode(sent.command, _Typed).type
    handler = registry.handlers.get(name)
    if handler is None or not handler.on_the_wire:
        raise _unknown("command", name, [name for name, known in registry.handlers.items() if known.on_the_wire])
    command = decode(sent.command, handler.command_type)
    return Envelope(command, sent.id, sent.saw, sent.device_time_ms, sent.source, sent.preview, assent=sent.assent)


def read_params(params: Mapping[str, Any], into: type[T]) -> T:
    try:
        # Not strict, because a query string holds only text.
        return msgspec.convert(params, into, strict=False)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None


def read_view(actor: Actor, name: str, params: Mapping[str, Any]) -> tuple[View, Strict]:
    view = registry.views.get(name)
    if view is None:
        raise _unknown("view", name, list(registry.views))
    admit(actor, view.roles, None, writing=False)
    typed = read_params(params, view.params_type)
    admit(actor, view.roles, view.table_of(typed), writing=False)
    keep_to_own_record(actor, typed)
    return view, typed


def refused(refusal: Refusal) -> Refused:
    """Reads the database for a stale command."""
    current = None
    if isinstance(refusal, Stale) and (view := registry.views.get(refusal.kind)):
        current = render(view, read_params({refusal.kind: refusal.id}, view.params_type), wall_clock_ms()).data
    return Refused(problem(refusal), current)


def _malformed(error: Exception) -> Refusal:
    """Its `field` lets a form show the sentence beside what was typed."""
    if isinstance(error, RecursionError):
        return Refusal("malformed.nested")
    if not isinstance(error, msgspec.ValidationError):
        return Refusal("malformed.json")
    found = misfit(error)
    return Refusal("malformed.value", field=found.field, label=say(found.label), problem=say(found.problem))


def _unknown(what: str, name: str, known: list[str]) -> Refusal:
    if nearest := get_close_matches(name[:64], known, 1):
        return Refusal(f"unknown_{what}.misspelt", name=name[:64], nearest=nearest[0])
    return Refusal(f"unknown_{what}.name", name=name[:64])
