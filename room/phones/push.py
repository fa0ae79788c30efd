"""Web Push (RFC 8030, 8291 and 8292). A notice is stored with its event, and sent after the commit."""

import logging
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPException
from typing import Annotated, Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from msgspec import Meta
from py_vapid import Vapid02

from room.kernel.log import store
from room.kernel.rules.language import language, speaking
from room.kernel.rules.messages import Message, Refusal, Strict
from room.kernel.streams import ROOM
from room.kernel.work import Reader, Work
from room.phones.models import PhoneToken, PushDue

logger = logging.getLogger(__name__)

# A call that comes later than this would send someone to a seat that has gone.
GOOD_FOR_MS = 10 * 60_000
RETRY_MS = 30_000
PATIENCE_S = 5
AT_ONCE = 16

_senders = ThreadPoolExecutor(AT_ONCE, "push")


class PushSubscription(Strict):
    endpoint: Annotated[str, Meta(max_length=2000, pattern=r"^[!-~]+$")]
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


@cache
def _private_key() -> ec.EllipticCurvePrivateKey:
    """From the room's secret, so that every process has the same one."""
    return ec.derive_private_key(
        int.from_bytes(salted_hmac("push", "", algorithm="sha256").digest()[:31]), ec.SECP256R1()
    )


def public_key() -> str:
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def subscribe(token_hash: str, asked: PushSubscription) -> None:
    """A phone names the address, so it must be a browser maker's: the server calls nowhere else."""
    if not re.match(settings.PUSH_SERVICES, asked.endpoint):
        raise Refusal("bad_subscription")
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(asked.p256dh))
    except ValueError:
        raise Refusal("bad_subscription") from None
    phone = PhoneToken.objects.filter(token_hash=token_hash)
    phone.update(push_endpoint=asked.endpoint, push_key=asked.p256dh, push_secret=asked.auth, push_language=language())


def unsubscribe(token_hash: str) -> None:
    PhoneToken.objects.filter(token_hash=token_hash).update(push_endpoint="", push_key="", push_secret="")


def queue(work: Work, tag: str, told: Mapping[str, Message]) -> None:
    """`told` is by player, under any of their records."""
    merged = "SELECT merged_into, player FROM room_playerlisting WHERE merged_into > '' AND player"
    by_kept = {**told, **{kept: told[record] for kept, record in store.query_among(merged, list(told))}}
    subscribed = "SELECT token_hash, player, push_language FROM phones_phonetoken WHERE push_endpoint > '' AND player"
    times = {"due_ms": work.now_ms, "expires_ms": work.now_ms + GOOD_FOR_MS}
    rows = []
    for token_hash, player, its_language in store.query_among(subscribed, list(by_kept)):
        with speaking(its_language):
            rows.append(PushDue(token_hash=token_hash, tag=tag, text=work.words().say(by_kept[player]), **times))
    if rows:
        outdated = PushDue.objects.filter(tag=tag, token_hash__in=[row.token_hash for row in rows])
        work.alongside(outdated.delete)
        work.alongside(lambda: PushDue.objects.bulk_create(rows))


def send_due(now_ms: int) -> None:
    """Any process may: whoever puts a notice's next try off has taken it."""
    due = store.query("SELECT id FROM phones_pushdue WHERE due_ms <= %s ORDER BY id LIMIT %s", now_ms, AT_ONCE)
    if not due:
        return
    take = "UPDATE phones_pushdue SET due_ms = %s WHERE id = %s AND due_ms <= %s"
    notices = list(
        PushDue.objects.filter(id__in=[id for (id,) in due if store.write(take, now_ms + RETRY_MS, id, now_ms)])
    )
    phones = PhoneToken.objects.exclude(push_endpoint="").in_bulk([notice.token_hash for notice in notices])
    title = Reader(now_ms).peek(ROOM).name
    sent = {
        notice.pk: _senders.submit(_send, phones[notice.token_hash], title, notice, now_ms)
        for notice in notices
        if notice.token_hash in phones and now_ms < notice.expires_ms
    }
    for notice in notices:
        status = sent[notice.pk].result() if notice.pk in sent else 200
        if status in (404, 410):
            unsubscribe(notice.token_hash)
        elif status >= 300:
            logger.warning("A push service answered %s.", status)
        if status < 500 and status != 429:
            notice.delete()


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any) -> None:
        return None


def _send(phone: PhoneToken, title: str, notice: PushDue, now_ms: int) -> int:
    """Gives the push service's status, or 503 if there was none."""
    body = http_ece.encrypt(
        msgspec.json.encode({"title": title, "text": notice.text, "tag": notice.tag}),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=_decoded(phone.push_key),
        auth_secret=_decoded(phone.push_secret),
    )
    service = urlsplit(phone.push_endpoint)
    claims = {"aud": f"{service.scheme}://{service.netloc}", "sub": _contact(), "exp": now_ms // 1000 + 3600}
    headers = Vapid02(_private_key(), conf={"no-strict": True}).sign(claims) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str((notice.expires_ms - now_ms) // 1000),
        "Urgency": "high",
    }
    try:
        with build_opener(_NoRedirects).open(Request(phone.push_endpoint, body, headers), timeout=PATIENCE_S) as answer:
            return int(answer.status)
    except HTTPError as error:
        with error:
            return error.code
    except (OSError, HTTPException):
        return 503


def _contact() -> str:
    """Whom a push service may ask about this sender."""
    url = settings.PLAYERS_URL
    return url if url.startswith("https://") else "mailto:nobody@example.org"
