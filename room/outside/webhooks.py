"""The owner's commands about webhooks."""

import secrets
from base64 import b64encode
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta

from room.kernel.rules.messages import Command, Frozen, Id, Name, Refusal
from room.kernel.work import Work
from room.outside.models import Delivery, WebhookAddress
from room.outside.outbox import enqueue
from room.outside.rules.outside import Topic, Webhook, WebhookPrompted, WebhookRemoved, WebhookSet
from room.outside.streams import OUTSIDE

MOST_WEBHOOKS = 10


class SetWebhook(Command, tag="webhook.set"):
    name: Name
    url: Annotated[str, Meta(max_length=2000)]
    topics: Annotated[tuple[Topic, ...], Meta(min_length=1, max_length=3)]
    # The one to change. It keeps its secret, and what is waiting goes to the new address.
    webhook: Id | None = None


class RemoveWebhook(Command, tag="webhook.remove"):
    webhook: Id


class PingWebhook(Command, tag="webhook.test"):
    webhook: Id


class RetryWebhook(Command, tag="webhook.retry"):
    webhook: Id
    # Gives up the oldest delivery, which the receiver will never take, so that the others can go.
    skip: Annotated[str, Meta(pattern=r"^\w{1,40}$")] | None = None


class WebhookId(Frozen):
    webhook: str


def _host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        plain = url.isascii() and url.isprintable() and " " not in url and "@" not in parts.netloc
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname.encode("idna").decode()
    except ValueError:
        pass
    raise Refusal("bad_address.webhook", field="url")


def _require(work: Work, id: str) -> None:
    if id not in work.state(OUTSIDE).webhooks:
        raise Refusal("not_found.webhook")


def set_webhook(work: Work, command: SetWebhook) -> WebhookId:
    id, url = command.webhook or work.new_id(), command.url.strip()
    if command.webhook:
        _require(work, id)
        work.alongside(lambda: WebhookAddress.objects.filter(webhook=id).update(url=url))
    elif len(work.state(OUTSIDE).webhooks) >= MOST_WEBHOOKS:
        raise Refusal("too_many.webhooks", most=MOST_WEBHOOKS)
    else:
        work.alongside(WebhookAddress(id, url, f"whsec_{b64encode(secrets.token_bytes(32)).decode()}").save)
    terms = Webhook(command.name.strip(), _host_of(url), tuple(sorted(set(command.topics))))
    work.append(OUTSIDE, "", WebhookSet(id, terms))
    return WebhookId(id)


def remove(work: Work, command: RemoveWebhook) -> None:
    _require(work, command.webhook)
    work.append(OUTSIDE, "", WebhookRemoved(command.webhook))
    work.alongside(WebhookAddress.objects.filter(webhook=command.webhook).delete)
    work.alongside(Delivery.objects.filter(webhook=command.webhook).delete)


def ping(work: Work, command: PingWebhook) -> None:
    _require(work, command.webhook)
    work.append(OUTSIDE, "", WebhookPrompted(command.webhook, "test"))
    enqueue(work, [command.webhook], "test", {})


def retry(work: Work, command: RetryWebhook) -> None:
    _require(work, command.webhook)
    oldest = Delivery.next_for(command.webhook)
    if oldest is None or command.skip not in (None, oldest.key):
        raise Refusal("not_found.delivery")
    row = Delivery.objects.filter(id=oldest.pk, status="waiting")
    work.append(OUTSIDE, "", WebhookPrompted(command.webhook, "skip" if command.skip else "retry"))
    work.alongside(lambda: row.update(due_ms=0, status="skipped" if command.skip else "waiting"))
