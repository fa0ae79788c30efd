"""Sends the outbox: to each webhook one delivery at a time, oldest first, until the receiver takes it."""

import hmac
import socket
import ssl
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from typing import Literal
from urllib.parse import urlsplit

from room.kernel.dispatch import Envelope, Outcome
from room.kernel.log.store import Conflict
from room.kernel.rules.messages import Command, Frozen
from room.kernel.work import Work
from room.outside.models import Delivery, WebhookAddress

TIMEOUT_S = 10.0
# No other process tries the delivery meanwhile, and one that dies holds it no longer.
CLAIM_MS = 60_000
FIRST_WAIT_MS = 5_000
LONGEST_WAIT_MS = 10 * 60_000
KEPT_MS = 30 * 86_400_000

Failure = Literal["", "unreachable", "certificate", "no_answer"]


class BeginDelivery(Command, tag="webhook.begin_delivery"):
    webhook: str


class EndDelivery(Command, tag="webhook.end_delivery"):
    delivery: int
    answer: int | None
    failure: Failure = ""


class DeliveryBegun(Frozen):
    delivery: int


def begin(work: Work, command: BeginDelivery) -> DeliveryBegun | None:
    oldest = Delivery.next_for(command.webhook)
    if oldest is None or oldest.due_ms > work.now_ms:
        return None
    row = Delivery.objects.filter(id=oldest.pk, attempts=oldest.attempts)

    def claim() -> None:
        if not row.update(attempts=oldest.attempts + 1, due_ms=work.now_ms + CLAIM_MS):
            raise Conflict(command.webhook)

    work.alongside(claim)
    return DeliveryBegun(oldest.pk)


def end(work: Work, command: EndDelivery) -> None:
    row = Delivery.objects.filter(id=command.delivery, status="waiting")
    attempts = row.values_list("attempts", flat=True).first() or 1
    due_ms = work.now_ms + min(FIRST_WAIT_MS << min(attempts - 1, 16), LONGEST_WAIT_MS)
    status = "delivered" if 200 <= (command.answer or 0) < 300 else "waiting"
    tried = {"tried_ms": work.now_ms, "answer": command.answer, "failure": command.failure}
    work.alongside(lambda: row.update(status=status, due_ms=due_ms, **tried))
    work.alongside(Delivery.objects.filter(at_ms__lt=work.now_ms - KEPT_MS).delete)


def webhooks_due(now_ms: int) -> list[str]:
    oldest = map(Delivery.next_for, WebhookAddress.objects.values_list("webhook", flat=True))
    return [one.webhook for one in oldest if one and one.due_ms <= now_ms]


def deliver_next(webhook: str, clock: Callable[[], int], send: Callable[[Envelope], Outcome]) -> bool:
    """Whether there was one to try. It waits for the receiver in no transaction, so give it a thread of its own."""
    begun = send(Envelope(BeginDelivery(webhook))).answer
    delivery = begun and Delivery.objects.filter(id=begun.delivery).first()
    address = WebhookAddress.objects.filter(webhook=webhook).first()
    if not (delivery and address):
        return False
    body = delivery.body.encode()
    headers = signed(address.secret, delivery.key, clock() // 1000, body)
    send(Envelope(EndDelivery(delivery.pk, *_post(address.url, body, headers))))
    return True


def signed(secret: str, key: str, at_s: int, body: bytes) -> dict[str, str]:
    signature = hmac.digest(b64decode(secret.removeprefix("whsec_")), f"{key}.{at_s}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Cardspeak",
        "Webhook-Id": key,
        "Webhook-Timestamp": str(at_s),
        "Webhook-Signature": f"v1,{b64encode(signature).decode()}",
    }


def _post(url: str, body: bytes, headers: dict[str, str]) -> tuple[int | None, Failure]:
    """`http.client` follows no redirect and takes no proxy. The answer's body is never read."""
    parts = urlsplit(url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(kind(parts.netloc, timeout=TIMEOUT_S)) as connection:
        try:
            connection.connect()
        except OSError as error:
            return None, "certificate" if isinstance(error, ssl.SSLError) else "unreachable"
        # The socket's own timeout starts again with every byte.
        deadline = Timer(TIMEOUT_S, _hang_up, [connection.sock])
        deadline.start()
        try:
            connection.request("POST", (parts.path or "/") + f"?{parts.query}" * bool(parts.query), body, headers)
            with connection.getresponse() as response:
                return response.status, ""
        except (OSError, HTTPException):
            return None, "no_answer"
        finally:
            deadline.cancel()


def _hang_up(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
