"""A tap that a tablet kept while offline belongs to the dealer who made it, whoever is signed in when it is sent."""

from django.core import signing
from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import AT_ONE_TABLE, DEALING, Actor
from room.kernel.streams import ROOM
from room.kernel.work import Caller, Reader

GOOD_FOR_DAYS = 7


def tap_signature(actor: Actor, now_ms: int) -> str | None:
    """It opens nothing by itself: the tap still needs someone signed in at that table."""
    if not (actor.table and actor.role in DEALING):
        return None
    return signing.Signer(salt="tap").sign_object([actor.staff, actor.table, now_ms + GOOD_FOR_DAYS * 86_400_000])


def as_tapped(sender: Caller, signature: str | None) -> Caller:
    if signature is None:
        return sender

    def tapper(reader: Reader) -> Actor:
        actor = sender if isinstance(sender, Actor) else sender(reader)
        try:
            id, table, expires_ms = signing.Signer(salt="tap").unsign_object(signature)
        except signing.BadSignature:
            id, table, expires_ms = "", None, 0
        if id == actor.staff:
            return actor
        staff = reader.peek(ROOM).staff.get(id)
        if staff is None or table != actor.table or actor.role not in DEALING or reader.now_ms > expires_ms:
            raise Refusal("not_your_tap")
        return replace(actor, role=staff.role if staff.role in AT_ONE_TABLE else "dealer", name=staff.name, staff=id)

    return tapper
