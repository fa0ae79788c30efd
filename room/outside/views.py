from django.conf import settings

from hands.streams import TABLE
from room.kernel.features import NoParams
from room.kernel.rules.messages import MAX_TIME_MS, Count, Frozen, Id, Strict
from room.kernel.rules.roles import StaffRole
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from room.outside.models import Delivery, WebhookAddress
from room.outside.overlay import key_of
from room.outside.rules.outside import Topic
from room.outside.streams import OUTSIDE
from room.staff.models import Session
from room.staff.streams import ACCESS

PAGE = 20
REFRESH_MS = 2_000


class ApiKeyListed(Frozen):
    key: str
    name: str
    role: StaffRole
    made_ms: int
    # False once it has signed itself out, or been taken off the staff.
    works: bool


class WebhookListed(Frozen):
    webhook: str
    name: str
    url: str
    secret: str
    topics: tuple[Topic, ...]


class DeliveriesParams(Strict):
    webhook: Id
    offset: Count = 0


class DeliveryListed(Frozen):
    key: str
    type: str
    at_ms: int
    status: str
    attempts: int
    tried_ms: int | None
    due_ms: int
    answer: int | None
    failure: str


class Deliveries(Frozen):
    waiting: int
    next: DeliveryListed | None
    # The latest first.
    deliveries: list[DeliveryListed]
    total: int
    page_size: int


class OverlayListed(Frozen):
    overlay: str
    table: str
    table_name: str
    delay_s: int
    # Only a path, where the room has no public address.
    link: str


def api_keys(reader: Reader, params: NoParams) -> list[ApiKeyListed]:
    """The keys that have not been revoked."""
    reader.watch(ACCESS)
    staff, keys = reader.peek(ROOM).staff, reader.peek(OUTSIDE).keys
    live = set(Session.objects.filter(staff__in=keys, expires_ms=MAX_TIME_MS).values_list("staff", flat=True))
    return [ApiKeyListed(id, staff[id].name, staff[id].role, made_ms, id in live) for id, made_ms in keys.items()]


def webhooks(reader: Reader, params: NoParams) -> list[WebhookListed]:
    """Each webhook, with its address and the secret that signs for it."""
    listed, rows = reader.peek(OUTSIDE).webhooks, WebhookAddress.objects.in_bulk()
    return [WebhookListed(id, one.name, rows[id].url, rows[id].secret, one.topics) for id, one in listed.items()]


def deliveries(reader: Reader, params: DeliveriesParams) -> Deliveries:
    """One webhook's delivery log. No stream holds it, so it is pushed every two seconds."""
    reader.stale_at(reader.now_ms + REFRESH_MS)
    rows = (
        Delivery.objects.filter(webhook=params.webhook).order_by("-id").values_list(*DeliveryListed.__struct_fields__)
    )
    waiting = rows.filter(status="waiting")
    oldest = waiting.last()
    page = [DeliveryListed(*row) for row in rows[params.offset : params.offset + PAGE]]
    return Deliveries(waiting.count(), DeliveryListed(*oldest) if oldest else None, page, rows.count(), PAGE)


def overlays(reader: Reader, params: NoParams) -> list[OverlayListed]:
    """Each overlay, with its link."""
    return [
        OverlayListed(
            id,
            one.table,
            reader.peek(TABLE, one.table).name,
            one.delay_s,
            f"{settings.PUBLIC_URL}/overlay#{key_of(reader, id)}",
        )
        for id, one in reader.peek(OUTSIDE).overlays.items()
    ]
