"""How a feature describes itself. Each builds one `Feature` in its `feature.py`, and settings list them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from room.kernel.reports import Reports
from room.kernel.rules.messages import Command, Event, Strict
from room.kernel.rules.roles import AT_ONE_TABLE, Roles
from room.kernel.rules.streams import StreamKind


def _id_in(asked: Command | Strict, about: StreamKind[Any] | None) -> str | None:
    return getattr(asked, about.name, None) if about else None


@dataclass(frozen=True)
class Handler:
    command_type: type[Command]
    run: Callable[..., Any]
    roles: Roles
    saw: StreamKind[Any] | None
    answer_type: Any
    on_the_wire: bool
    about: StreamKind[Any] | None = None
    prepare: Callable[[Any], Any] | None = None
    takes_long: bool = False

    def table_of(self, command: Command) -> str | None:
        return _id_in(command, self.about) if self.about and self.about.has_tablets else None


def command(
    run: Callable[..., Any],
    *commands: type[Command],
    roles: Roles,
    about: StreamKind[Any],
    saw: bool = False,
    on_the_wire: bool = True,
    prepare: Callable[[Any], Any] | None = None,
    takes_long: bool = False,
) -> list[Handler]:
    """`run(work, command)` handles these commands, by default those of its annotation, and returns the answer.

    `about` is the kind of stream that they are given for; a field of the kind's name says which one. A dealer may
    give only those about their own table. With `saw`, the sender must name what they saw of that stream. A command
    that only one of our own routes may put together is not `on_the_wire`. Slow work that needs no state, such as
    parsing a file, goes in `prepare(command)`: no tap waits for it, and `run` gets its result as a third argument.
    One that `takes_long` to decide does so beside the taps, which then wait only while its events are stored.
    """
    hints = get_type_hints(run)
    commands = commands or get_args(hints["command"]) or (hints["command"],)
    if roles & AT_ONE_TABLE and not about.has_tablets:
        raise ValueError(f"Dealers may give {commands[0].__name__}, so it must be about a table.")
    if (saw or roles & AT_ONE_TABLE) and not all(about.name in each.__struct_fields__ for each in commands):
        raise ValueError(f"The commands of {run.__name__} must say which {about.name} they are about.")
    if "player" in roles and not all("player" in each.__struct_fields__ for each in commands):
        raise ValueError(f"Players may give {commands[0].__name__}, so it must say which player it is for.")
    on_the_wire = on_the_wire and bool(roles)
    seen = about if saw else None
    return [
        Handler(each, run, roles, seen, hints["return"], on_the_wire, about, prepare, takes_long) for each in commands
    ]


class NoParams(Strict):
    pass


@dataclass(frozen=True)
class View:
    name: str
    render: Callable[[Any, Any], Any]
    roles: Roles
    params_type: type[Strict]
    data_type: Any
    every_ms: int
    from_states: bool
    about: StreamKind[Any] | None = None

    def table_of(self, params: Strict) -> str | None:
        return _id_in(params, self.about) if self.about and self.about.has_tablets else None


def view(
    name: str,
    render: Callable[[Any, Any], Any],
    *,
    roles: Roles,
    about: StreamKind[Any] | None = None,
    every_ms: int = 0,
    from_states: bool = False,
) -> View:
    """`render(reader, params)` is served over REST and pushed over the socket.

    It is pushed again when a stream that it read changes, at most once in `every_ms`. All who watch it share one
    rendering, so it cannot depend on who asks. A dealer sees one that is `about` a table for their own table alone,
    and a player one that names a `player` for themselves alone.
    `from_states` says that it reads no projection, so that it may be drawn on the event loop.
    """
    hints = get_type_hints(render)
    return View(name, render, roles, hints["params"], hints["return"], every_ms, from_states, about)


@dataclass(frozen=True)
class Listener:
    events: tuple[type[Event], ...]
    run: Callable[..., None]

    def __call__(self, *arguments: Any) -> None:
        self.run(*arguments)


def on(*events: type[Event]) -> Callable[[Callable[..., None]], Listener]:
    """Makes a function a reaction or a projector, for its feature to list."""
    return lambda run: Listener(events, run)


class RuleSection(NamedTuple):
    """A table of a house's file, its title in the owner's form, and the type that it is read into."""

    name: str
    title: str
    settings: type[Strict]


@dataclass(frozen=True, kw_only=True)
class Feature:
    streams: Sequence[StreamKind[Any]] = ()
    commands: Sequence[Sequence[Handler]] = ()
    # `reaction(work, id, event)` adds its own events to the commit of another's, once the handler has returned.
    # Raising a Refusal refuses the whole command.
    reactions: Sequence[Listener] = ()
    # `guard(work)` sees a command whole, after every reaction. It may refuse it, or add events that nothing reacts to.
    guards: Sequence[Callable[[Any], None]] = ()
    # `projector(record, state_after)` writes rows for `record.body.stream` alone.
    projectors: Sequence[Listener] = ()
    views: Sequence[View] = ()
    reports: Sequence[Reports] = ()
    # What it does with money, as `room/money/bookkeeping.py` asks.
    bookkeeping: Sequence[Any] = ()
    rule_sections: Sequence[RuleSection] = ()
    # The module with its own `urlpatterns`, as Django's `include` takes it. Only a server loads it.
    routes: str | None = None
    # The TOML files that hold the sentence of each of its messages.
    messages: Sequence[Path] = ()
