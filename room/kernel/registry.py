"""The features that settings list, indexed for looking up."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import django
from django.apps import apps
from django.conf import settings
from django.utils.module_loading import import_string

from room.kernel.features import Feature, Handler, Listener, RuleSection, View
from room.kernel.rules.messages import Event, type_name
from room.kernel.rules.record import Body, Record, decode_body, decode_payload
from room.kernel.rules.streams import StreamKind, split_stream
from room.kernel.streams import ROOM

T = TypeVar("T")


def load_django() -> None:
    """Touches no database."""
    if not apps.models_ready:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "room.settings")
        django.setup()


def by_name(entries: Iterable[T], name_of: Callable[[T], str]) -> dict[str, T]:
    named: dict[str, T] = {}
    for entry in entries:
        if named.setdefault(name_of(entry), entry) != entry:
            raise ValueError(f"{name_of(entry)} is declared twice")
    return named


def _by_event(listeners: Iterable[Listener]) -> dict[type[Event], list[Callable[..., None]]]:
    found: dict[type[Event], list[Callable[..., None]]] = {}
    for listener in listeners:
        for event_type in listener.events:
            found.setdefault(event_type, []).append(listener.run)
    return found


class Registry:
    """Each index is made when it is first asked for, since the features import the kernel."""

    @cached_property
    def features(self) -> Sequence[Feature]:
        load_django()
        return [import_string(path) for path in settings.FEATURES]

    @cached_property
    def kinds(self) -> dict[str, StreamKind[Any]]:
        return by_name([ROOM, *(kind for each in self.features for kind in each.streams)], lambda kind: kind.name)

    @cached_property
    def events(self) -> dict[str, type[Event]]:
        return by_name((event for kind in self.kinds.values() for event in kind.events), type_name)

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        handlers = (handler for each in self.features for handlers in each.commands for handler in handlers)
        return by_name(handlers, lambda handler: type_name(handler.command_type))

    @cached_property
    def views(self) -> dict[str, View]:
        return by_name((view for each in self.features for view in each.views), lambda view: view.name)

    @cached_property
    def reactions(self) -> dict[type[Event], list[Callable[..., None]]]:
        return _by_event(reaction for each in self.features for reaction in each.reactions)

    @cached_property
    def guards(self) -> list[Callable[[Any], None]]:
        return [guard for each in self.features for guard in each.guards]

    @cached_property
    def projectors(self) -> dict[type[Event], list[Callable[..., None]]]:
        return _by_event(projector for each in self.features for projector in each.projectors)

    @cached_property
    def rule_sections(self) -> dict[str, RuleSection]:
        return by_name((section for each in self.features for section in each.rule_sections), lambda one: one.name)


registry = Registry()


def kind_of(stream: str) -> StreamKind[Any]:
    return registry.kinds[split_stream(stream)[0]]


def event_in(body: Body) -> Event:
    return decode_payload(body, registry.events[body.type])


def read_record(text: str | bytes, hash: str) -> Record:
    body = decode_body(text)
    return Record(body, event_in(body), hash)
