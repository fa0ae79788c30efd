"""What the room lets phones do, and how many strangers have signed up lately."""

from typing import assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Command, Event, Frozen, Refusal, message
from room.kernel.rules.words import Words

SIGN_UPS_A_DAY = 200
DAY_MS = 86_400_000


class PhonePolicy(Frozen):
    sign_ups: bool = False
    on_receipts: bool = False
    signed_up_ms: tuple[int, ...] = ()


class SetPhonePolicy(Command, tag="phone_policy.set"):
    sign_ups: bool
    on_receipts: bool


class PhonePolicySet(Event, tag="phone_policy.set"):
    sign_ups: bool
    on_receipts: bool


class StrangerSignedUp(Event, tag="phone_policy.stranger_signed_up"):
    player: str
    at_ms: int


PolicyEvent = PhonePolicySet | StrangerSignedUp
EVENTS = get_args(PolicyEvent)


def evolve(policy: PhonePolicy, event: PolicyEvent) -> PhonePolicy:
    match event:
        case PhonePolicySet():
            return replace(policy, sign_ups=event.sign_ups, on_receipts=event.on_receipts)
        case StrangerSignedUp():
            return replace(policy, signed_up_ms=(*policy.signed_up_ms, event.at_ms)[-SIGN_UPS_A_DAY:])
    assert_never(event)


def set_policy(policy: PhonePolicy, command: SetPhonePolicy) -> PhonePolicySet:
    if (policy.sign_ups, policy.on_receipts) == (command.sign_ups, command.on_receipts):
        raise Refusal("no_change.nothing")
    return PhonePolicySet(command.sign_ups, command.on_receipts)


def require_sign_ups(policy: PhonePolicy, now_ms: int) -> None:
    if not policy.sign_ups:
        raise Refusal("no_sign_ups")
    if len(policy.signed_up_ms) == SIGN_UPS_A_DAY and now_ms < policy.signed_up_ms[0] + DAY_MS:
        raise Refusal("too_often.sign_ups")


def describe(policy: PhonePolicy, event: PolicyEvent, words: Words) -> str:
    match event:
        case PhonePolicySet():
            parts = [
                message("phone.sign_ups_on" if event.sign_ups else "phone.sign_ups_off"),
                message("phone.receipts_on" if event.on_receipts else "phone.receipts_off"),
            ]
            return words.say(message("list.sentences", parts=parts))
        case StrangerSignedUp():
            return words.say(message("phone.signed_up", name=words.name("player", event.player)))
    assert_never(event)
