"""A charity night's gifts, in a stream that has the tournament's id, and what the night has raised."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Count, Event, Frozen, Id, Name, Reason, Refusal, message
from room.kernel.rules.words import Words
from room.money.rules.drawer import PaymentMethod
from room.money.rules.tenders import Split, Tender, paid_with, tenders, told_tenders
from tournaments.rules.deductions import staff_share_cents
from tournaments.rules.setup import Price
from tournaments.rules.standings import once_a_state, pool_cents
from tournaments.rules.state import Tournament

MAX_GIFTS = 2_000

GiftKind = Literal["donation", "sponsorship", "auction", "raffle"]


class RecordGift(Command, tag="charity.record_gift"):
    tournament: Id
    kind: GiftKind
    # The donor or the sponsor, the lot, or the raffle.
    name: Name
    amount_cents: Price
    method: PaymentMethod = "cash"
    split: Split = ()
    # That a sponsorship pays for.
    seats: Annotated[int, Meta(ge=0, le=1_000)] = 0


class VoidGift(Command, tag="charity.void_gift"):
    tournament: Id
    gift: Count
    reason: Reason


class Gift(Frozen):
    number: int
    kind: GiftKind
    name: str
    amount_cents: int
    method: PaymentMethod
    split: Split
    seats: int
    at_ms: int

    @property
    def tenders(self) -> tuple[Tender, ...]:
        return tenders(self.amount_cents, self.method, self.split)


class GiftRecorded(Event, tag="charity.gift_recorded"):
    gift: Gift
    # The tournament's.
    night: str


class GiftVoided(Event, tag="charity.gift_voided"):
    is_correction = True

    gift: Gift
    reason: str


class Charity(Frozen):
    name: str = ""
    recorded: int = 0
    # Those that stand.
    gifts: tuple[Gift, ...] = ()

    def given_cents(self, kind: GiftKind) -> int:
        return sum(gift.amount_cents for gift in self.gifts if gift.kind == kind)

    def seats_of(self, sponsor: str) -> int:
        return sum(gift.seats for gift in self.gifts if gift.name == sponsor)


class Proceeds(Frozen):
    """Money alone: a seat that a sponsor or the house covers brings none of its own, and nor does a voucher."""

    # What players paid for entries, rebuys and add-ons, without the house's fees and the bounties.
    entries_cents: int
    sponsorships_cents: int
    donations_cents: int
    auctions_cents: int
    raffles_cents: int
    # These three are taken off.
    vouchers_cents: int
    prizes_cents: int
    staff_cents: int

    @property
    def raised_cents(self) -> int:
        gifts = self.sponsorships_cents + self.donations_cents + self.auctions_cents + self.raffles_cents
        return self.entries_cents + gifts - self.vouchers_cents - self.prizes_cents - self.staff_cents


EVENTS = get_args(GiftRecorded | GiftVoided)


def record(charity: Charity, t: Tournament, command: RecordGift, now_ms: int) -> GiftRecorded:
    if not t.setup.cause:
        raise Refusal("not_offered.charity", tournament=t.name)
    if len(charity.gifts) >= MAX_GIFTS:
        raise Refusal("too_many.gifts", most=MAX_GIFTS)
    seats = command.seats * (command.kind == "sponsorship")
    if not (command.amount_cents or seats):
        raise Refusal("bad_amount.gift")
    method, split = paid_with(command.amount_cents, command.method, command.split)
    gift = Gift(
        charity.recorded + 1, command.kind, command.name.strip(), command.amount_cents, method, split, seats, now_ms
    )
    return GiftRecorded(gift, t.name)


def void(charity: Charity, command: VoidGift) -> GiftVoided:
    gift = next((gift for gift in charity.gifts if gift.number == command.gift), None)
    if gift is None:
        raise Refusal("not_found.gift")
    return GiftVoided(gift, command.reason)


def seats_taken(t: Tournament, sponsor: str) -> int:
    return sum(sale.sponsor == sponsor for entry in t.entries.values() for sale in entry.sales)


def _in_vouchers(parts: tuple[Tender, ...]) -> int:
    return sum(part.cents for part in parts if part.method == "voucher")


@once_a_state
def _vouchers_cents(t: Tournament) -> int:
    """A voucher pays the house's fees first."""
    sales = (sale for entry in t.entries.values() for sale in entry.sales)
    return sum(max(_in_vouchers(sale.tenders) - sale.fee_cents - sale.hospitality_cents, 0) for sale in sales)


def proceeds(charity: Charity, t: Tournament) -> Proceeds:
    took = t.takings
    return Proceeds(
        entries_cents=took.revenue_cents - took.covered_cents,
        sponsorships_cents=charity.given_cents("sponsorship"),
        donations_cents=charity.given_cents("donation"),
        auctions_cents=charity.given_cents("auction") + took.auctions_cents,
        raffles_cents=charity.given_cents("raffle"),
        vouchers_cents=_vouchers_cents(t) + sum(_in_vouchers(gift.tenders) for gift in charity.gifts),
        prizes_cents=0 if t.phase == "cancelled" else pool_cents(t),
        staff_cents=staff_share_cents(t),
    )


def begin(event: GiftRecorded) -> Charity:
    return evolve(Charity(), event)


def evolve(charity: Charity, event: GiftRecorded | GiftVoided) -> Charity:
    if isinstance(event, GiftRecorded):
        return Charity(event.night, event.gift.number, (*charity.gifts, event.gift))
    return replace(charity, gifts=tuple(gift for gift in charity.gifts if gift != event.gift))


def describe(charity: Charity, event: GiftRecorded | GiftVoided, words: Words) -> str:
    gift = event.gift
    what = message(f"gift.{gift.kind}", name=gift.name)
    if isinstance(event, GiftVoided):
        return words.say(message("gift.voided", what=what, cents=gift.amount_cents, reason=event.reason))
    told = {"what": what, "cents": gift.amount_cents, "method": told_tenders(gift.method, gift.split)}
    return words.say(message("gift.with_seats" if gift.seats else "gift.recorded", count=gift.seats, **told))
