"""Who signed in, who failed to, and which codes were handed out."""

from typing import Literal, assert_never, get_args

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Event, Frozen
from room.kernel.rules.words import Words

Way = Literal["password", "pin", "code"]


class Access(Frozen):
    """This stream is only read, never decided on."""


class SignedIn(Event, tag="access.signed_in"):
    staff: str
    way: Way
    address: str


class SignInFailed(Event, tag="access.sign_in_failed"):
    # None for an unknown name, which is not kept: people type passwords into the wrong box.
    staff: str | None
    way: Way
    address: str


class SignedOut(Event, tag="access.signed_out"):
    staff: str


class PairingCodeIssued(Event, tag="access.pairing_code_issued"):
    table: str
    expires_at_ms: int


AccessEvent = SignedIn | SignInFailed | SignedOut | PairingCodeIssued
EVENTS = get_args(AccessEvent)

_WAYS = {"password": "a password", "pin": "a PIN", "code": "a one-use code"}


def describe(access: Access, event: AccessEvent, words: Words) -> str:
    match event:
        case SignedIn():
            return phrase(
                "{staff} signs in with {ways}, from {address}.",
                staff=words.name("staff", event.staff),
                ways=phrase(_WAYS[event.way]),
                address=event.address,
            )
        case SignInFailed():
            name = phrase(" as {staff}", staff=words.name("staff", event.staff)) if event.staff else ""
            return phrase(
                "Someone at {address} fails to sign in{name} with {ways}.",
                address=event.address,
                name=name,
                ways=phrase(_WAYS[event.way]),
            )
        case SignedOut():
            return phrase("{staff} signs out.", staff=words.name("staff", event.staff))
        case PairingCodeIssued():
            return phrase("A code is issued to pair a tablet to {table}.", table=words.name("table", event.table))
    assert_never(event)
