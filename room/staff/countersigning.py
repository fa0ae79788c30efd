"""A second person's signature on someone else's command: a witness to a count, or to a shift's close.

The second person proves who they are at a route of its own, where wrong guesses are counted, and the
command carries the proof. A command could not count them, because a refusal writes nothing.
"""

from typing import Annotated

from django.core import signing
from msgspec import Meta

from room.kernel.rules.messages import Refusal
from room.kernel.streams import ROOM
from room.kernel.work import Work
from room.staff.rules.staff import member

GOOD_FOR_MS = 2 * 60_000

Countersignature = Annotated[str, Meta(max_length=300)]


def countersignature(signer: str, asked_by: str | None, now_ms: int) -> str:
    return signing.Signer(salt="countersign").sign_object([signer, asked_by, now_ms + GOOD_FOR_MS])


def countersigner(work: Work, proof: str) -> str:
    """The id of the member of staff who countersigned for this command's sender."""
    try:
        signer, asked_by, expires_ms = signing.Signer(salt="countersign").unsign_object(proof)
    except signing.BadSignature:
        signer, asked_by, expires_ms = "", None, 0
    if asked_by != work.actor.staff or work.now_ms > expires_ms or not member(work.peek(ROOM), signer).active:
        raise Refusal("not_countersigned")
    if signer == work.actor.staff:
        raise Refusal("same_signer.countersignature")
    return str(signer)
