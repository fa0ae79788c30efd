"""What the room has opened to other systems: API keys, webhooks and overlays. No secret and no full address is here."""

from typing import Literal, assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Event, Frozen
from room.kernel.rules.words import Words, counted, listed

Topic = Literal["results", "seat_calls", "jackpots"]


class Webhook(Frozen):
    name: str
    # An address's path and query can be a password.
    host: str
    topics: tuple[Topic, ...]


class Overlay(Frozen):
    table: str
    delay_s: int


class Outside(Frozen):
    # When each was made, by the member of staff that stands for it.
    keys: dict[str, int] = {}
    webhooks: dict[str, Webhook] = {}
    overlays: dict[str, Overlay] = {}


class ApiKeyMade(Event, tag="api_key.made"):
    staff: str
    at_ms: int


class ApiKeyRevoked(Event, tag="api_key.revoked"):
    staff: str


class WebhookSet(Event, tag="webhook.set"):
    webhook: str
    terms: Webhook


class WebhookRemoved(Event, tag="webhook.removed"):
    webhook: str


class WebhookPrompted(Event, tag="webhook.prompted"):
    webhook: str
    what: Literal["test", "retry", "skip"]


class OverlaySet(Event, tag="overlay.set"):
    overlay: str
    terms: Overlay


class OverlayEnded(Event, tag="overlay.ended"):
    overlay: str


OutsideEvent = ApiKeyMade | ApiKeyRevoked | WebhookSet | WebhookRemoved | WebhookPrompted | OverlaySet | OverlayEnded
EVENTS = get_args(OutsideEvent)


def evolve(outside: Outside, event: OutsideEvent) -> Outside:
    match event:
        case ApiKeyMade():
            return replace(outside, keys={**outside.keys, event.staff: event.at_ms})
        case ApiKeyRevoked():
            return replace(outside, keys={id: one for id, one in outside.keys.items() if id != event.staff})
        case WebhookSet():
            return replace(outside, webhooks={**outside.webhooks, event.webhook: event.terms})
        case WebhookRemoved():
            return replace(outside, webhooks={id: one for id, one in outside.webhooks.items() if id != event.webhook})
        case WebhookPrompted():
            return outside
        case OverlaySet():
            return replace(outside, overlays={**outside.overlays, event.overlay: event.terms})
        case OverlayEnded():
            return replace(outside, overlays={id: one for id, one in outside.overlays.items() if id != event.overlay})
    assert_never(event)


_PROMPTS = {"test": "is sent a test", "retry": "is tried again at once", "skip": "skips its oldest delivery"}


def describe(outside: Outside, event: OutsideEvent, words: Words) -> str:
    match event:
        case ApiKeyMade():
            return f"A key is made for {words.name('staff', event.staff)}."
        case ApiKeyRevoked():
            return f"{words.name('staff', event.staff)} is revoked."
        case WebhookSet():
            topics = listed([topic.replace("_", " ") for topic in event.terms.topics])
            return f"The webhook “{event.terms.name}” sends {topics} to {event.terms.host}."
        case WebhookRemoved():
            return f"The webhook “{outside.webhooks[event.webhook].name}” is removed."
        case WebhookPrompted():
            return f"The webhook “{outside.webhooks[event.webhook].name}” {_PROMPTS[event.what]}."
        case OverlaySet():
            delay = counted(event.terms.delay_s, "second")
            return f"An overlay shows {words.name('table', event.terms.table)}, {delay} late."
        case OverlayEnded():
            return f"An overlay of {words.name('table', outside.overlays[event.overlay].table)} is ended."
    assert_never(event)
