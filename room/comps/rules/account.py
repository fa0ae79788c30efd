"""One player's comp slips: what they spent, and what the floor gave them. Their time earns the rest."""

from typing import Annotated, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import MAX_AMOUNT, Command, Count, Event, Frozen, Id, Name, Reason, Refusal
from room.kernel.rules.words import Words

SomeCents = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]


class SpendComps(Command, tag="comps.spend"):
    player: Id
    amount_cents: SomeCents
    # As the slip shows it: "Restaurant".
    purpose: Name


class GiveComps(Command, tag="comps.give"):
    player: Id
    amount_cents: SomeCents
    reason: Reason


class VoidCompSlip(Command, tag="comps.void"):
    player: Id
    slip: Count
    reason: Reason


class CompSlip(Frozen):
    number: int
    at_ms: int
    # Below zero for comps that were spent.
    cents: int
    note: str
    by: str
    voided_ms: int | None = None


class CompAccount(Frozen):
    slips: tuple[CompSlip, ...] = ()


class CompSlipWritten(Event, tag="comp_account.slip_written"):
    player: str
    slip: CompSlip
    balance_cents: int


class CompSlipVoided(Event, tag="comp_account.slip_voided"):
    is_correction = True

    player: str
    slip: CompSlip
    reason: str


AccountEvent = CompSlipWritten | CompSlipVoided
EVENTS = get_args(AccountEvent)


def void(player: str, slip: CompSlip, reason: str, now_ms: int) -> CompSlipVoided:
    if slip.voided_ms is not None:
        raise Refusal("no_change.comp_slip", slip=slip.number)
    return CompSlipVoided(player, replace(slip, voided_ms=now_ms), reason)


def begin(event: AccountEvent) -> CompAccount:
    return evolve(CompAccount(), event)


def evolve(account: CompAccount, event: AccountEvent) -> CompAccount:
    match event:
        case CompSlipWritten():
            return CompAccount((*account.slips, event.slip))
        case CompSlipVoided():
            return CompAccount(tuple(event.slip if one.number == event.slip.number else one for one in account.slips))
    assert_never(event)


def describe(account: CompAccount, event: AccountEvent, words: Words) -> str:
    name, slip, amount = words.name("player", event.player), event.slip, words.money(abs(event.slip.cents))
    if isinstance(event, CompSlipVoided):
        what = phrase("get back") if slip.cents < 0 else phrase("lose")
        return phrase(
            "{name}'s comp slip {number} is void, and they {what} {amount}: “{reason}”",
            name=name,
            number=slip.number,
            what=what,
            amount=amount,
            reason=event.reason,
        )
    return phrase(
        "{name} {which} {amount} in comps, on slip {number}: “{note}”",
        name=name,
        which=phrase("spends") if slip.cents < 0 else phrase("is given"),
        amount=amount,
        number=slip.number,
        note=slip.note,
    )
