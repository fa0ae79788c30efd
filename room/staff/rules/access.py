"""Who signed in, who failed to, and which codes were handed out."""

from typing import Literal, assert_never, get_args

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
            return f"{words.name('staff', event.staff)} signs in with {_WAYS[event.way]}, from {event.address}."
        case SignInFailed():
            name = f" as {words.name('staff', event.staff)}" if event.staff else ""
            return f"Someone at {event.address} fails to sign in{name} with {_WAYS[event.way]}."
        case SignedOut():
            return f"{words.name('staff', event.staff)} signs out."
        case PairingCodeIssued():
            return f"A code is issued to pair a tablet to {words.name('table', event.table)}."
    assert_never(event)
