"""Where every app declares its streams, commands, reactions, views and projections.

Modules and packages with the names in PARTS are imported from each installed app at start-up,
so a declaration needs no other wiring.
"""

import pkgutil
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar, get_type_hints

from room.rules.messages import Command, Event, Strict, type_name
from room.rules.record import Body, Record, decode_body, decode_payload
from room.rules.roles import Roles
from room.rules.streams import StreamKind, split_stream

PARTS = ("streams", "commands", "views", "projections", "reports")

F = TypeVar("F", bound=Callable[..., Any])
S = TypeVar("S")


@dataclass(frozen=True)
class Handler:
    command_type: type[Command]
    run: Callable[[Any, Any], Any]
    roles: Roles
    saw: StreamKind[Any] | None
    answer_type: Any
    on_the_wire: bool


@dataclass(frozen=True)
class View:
    name: str
    render: Callable[[Any, Any], Any]
    roles: Roles
    params_type: type[Strict]
    data_type: Any
    every_ms: int
    from_states: bool


class NoParams(Strict):
    pass


KINDS: dict[str, StreamKind[Any]] = {}
EVENTS: dict[str, type[Event]] = {}
HANDLERS: dict[str, Handler] = {}
VIEWS: dict[str, View] = {}
REACTIONS: defaultdict[type[Event], list[Callable[[Any, str, Any], None]]] = defaultdict(list)
PROJECTORS: defaultdict[type[Event], list[Callable[[Record, Any], None]]] = defaultdict(list)


def _add(table: dict[str, Any], name: str, entry: object) -> None:
    if table.setdefault(name, entry) is not entry:
        raise ValueError(f"{name} is declared twice")


def register_stream(kind: StreamKind[S]) -> StreamKind[S]:
    _add(KINDS, kind.name, kind)
    for event_type in kind.events:
        _add(EVENTS, type_name(event_type), event_type)
    return kind


def handles(
    *commands: type[Command], roles: Roles, saw: StreamKind[Any] | None = None, on_the_wire: bool = True
) -> Callable[[F], F]:
    """Declares `def handler(work, command) -> Answer | None`.

    With `saw`, the sender must name what they saw of that stream, whose id is the command's field of the
    same name: `saw=TABLE` reads `command.table`. A command that only one of our own routes may put together
    is not `on_the_wire`.
    """

    def declare(run: F) -> F:
        answer_type = get_type_hints(run)["return"]
        for command_type in commands:
            handler = Handler(command_type, run, roles, saw, answer_type, on_the_wire and bool(roles))
            _add(HANDLERS, type_name(command_type), handler)
        return run

    return declare


def reacts_to(*events: type[Event]) -> Callable[[F], F]:
    """Declares `def reaction(work, id, event)`, which adds its own events to the commit of another's.

    Reactions run once the handler has returned, in the order of the events. Raising a Refusal refuses
    the whole command.
    """

    def declare(react: F) -> F:
        for event_type in events:
            REACTIONS[event_type].append(react)
        return react

    return declare


def projects(*events: type[Event]) -> Callable[[F], F]:
    """Declares `def projector(record, state_after)`, which writes rows for `record.body.stream` alone."""

    def declare(project: F) -> F:
        for event_type in events:
            PROJECTORS[event_type].append(project)
        return project

    return declare


def view(name: str, *, roles: Roles, every_ms: int = 0, from_states: bool = False) -> Callable[[F], F]:
    """Declares `def render(reader, params) -> Data`, served over REST and pushed over the socket.

    It is pushed again when a stream that it read changes, at most once in `every_ms`. All who watch it
    share one rendering, so it cannot depend on who asks. `from_states` says that it reads no projection,
    so that it may be drawn on the event loop.
    """

    def declare(render: F) -> F:
        hints = get_type_hints(render)
        _add(VIEWS, name, View(name, render, roles, hints["params"], hints["return"], every_ms, from_states))
        return render

    return declare


def kind_of(stream: str) -> StreamKind[Any]:
    return KINDS[split_stream(stream)[0]]


def event_in(body: Body) -> Event:
    return decode_payload(body, EVENTS[body.type])


def read_record(text: str | bytes, hash: str) -> Record:
    body = decode_body(text)
    return Record(body, event_in(body), hash)


def discover(app: str) -> None:
    for part in PARTS:
        if find_spec(f"{app}.{part}") is not None:
            module = import_module(f"{app}.{part}")
            for found in pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}."):
                import_module(found.name)
