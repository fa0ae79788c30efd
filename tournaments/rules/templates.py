"""Saved set-ups. A tournament copies the one it uses, so editing a template never changes an event."""

from typing import assert_never, get_args

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Command, Event, Frozen, Id, Refusal
from room.kernel.rules.words import Words
from tournaments.rules.setup import TournamentSetup, check_setup

MAX_TEMPLATES = 200


class Template(Frozen):
    house: str
    setup: TournamentSetup
    league: str | None


class Templates(Frozen):
    saved: dict[str, Template] = {}


class SaveTemplate(Command, tag="template.save"):
    """A template goes by its set-up's name."""

    house: Id
    setup: TournamentSetup
    league: Id | None = None
    # The template to replace. Left out, this is a new one.
    template: Id | None = None


class RemoveTemplate(Command, tag="template.remove"):
    template: Id


class TemplateSaved(Event, tag="template.saved"):
    template: str
    house: str
    setup: TournamentSetup
    league: str | None


class TemplateRemoved(Event, tag="template.removed"):
    template: str


TemplateEvent = TemplateSaved | TemplateRemoved
EVENTS = get_args(TemplateEvent)


def save(templates: Templates, command: SaveTemplate, new_id: str) -> TemplateSaved:
    check_setup(command.setup)
    if command.template:
        _check_exists(templates, command.template)
    elif len(templates.saved) >= MAX_TEMPLATES:
        raise Refusal("too_many.templates", most=MAX_TEMPLATES)
    name = command.setup.name
    for id, other in templates.saved.items():
        if id != command.template and other.setup.name.strip().casefold() == name.strip().casefold():
            raise Refusal("name_taken.template", name=name)
    return TemplateSaved(command.template or new_id, command.house, command.setup, command.league)


def remove(templates: Templates, command: RemoveTemplate) -> TemplateRemoved:
    _check_exists(templates, command.template)
    return TemplateRemoved(command.template)


def _check_exists(templates: Templates, id: str) -> None:
    if id not in templates.saved:
        raise Refusal("not_found.template")


def evolve(templates: Templates, event: TemplateEvent) -> Templates:
    match event:
        case TemplateSaved():
            return Templates({**templates.saved, event.template: Template(event.house, event.setup, event.league)})
        case TemplateRemoved():
            return Templates({id: kept for id, kept in templates.saved.items() if id != event.template})
    assert_never(event)


def describe(templates: Templates, event: TemplateEvent, words: Words) -> str:
    match event:
        case TemplateSaved():
            return phrase(
                "The template {name} is {which}.",
                name=event.setup.name,
                which=phrase("changed") if event.template in templates.saved else phrase("saved"),
            )
        case TemplateRemoved():
            return phrase("The template {name} is removed.", name=templates.saved[event.template].setup.name)
    assert_never(event)
