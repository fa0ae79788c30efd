"""A free, discounted or sponsored seat on a charity night, and who covers the pool's share of it."""

from typing import Literal

from msgspec.structs import replace

from room.kernel.rules.messages import Message, Name, Refusal, Strict, message
from tournaments.rules.setup import Price
from tournaments.rules.state import Sale, Tournament


class Concession(Strict):
    # With "nobody", the pool is smaller by as much.
    covered_by: Literal["house", "sponsor", "nobody"]
    # By default, all that can be taken off.
    off_cents: Price | None = None
    sponsor: Name | None = None


def conceded(t: Tournament, sale: Sale, concession: Concession | None) -> Sale:
    """The house forgoes its own charges first. A bounty is another player's to win, so someone must cover it."""
    if concession is None:
        return sale
    if not t.setup.cause:
        raise Refusal("not_offered.charity", tournament=t.name)
    if (concession.covered_by == "sponsor") != (concession.sponsor is not None):
        raise Refusal("bad_concession.sponsor")
    is_covered = concession.covered_by != "nobody"
    most = sale.amount_cents - sale.bounty_cents * (not is_covered)
    off = most if concession.off_cents is None else concession.off_cents
    if off > most:
        raise Refusal("bad_concession.amount", most_cents=most)
    fee = min(off, sale.fee_cents)
    hospitality = min(off - fee, sale.hospitality_cents)
    share = off - fee - hospitality
    sale = replace(sale, fee_cents=sale.fee_cents - fee, hospitality_cents=sale.hospitality_cents - hospitality)
    if is_covered:
        return replace(sale, waived_cents=off - share, covered_cents=share, sponsor=concession.sponsor or "")
    return replace(sale, waived_cents=off, price_cents=sale.price_cents - share)


def told_concession(sale: Sale) -> list[Message]:
    covered = message(
        "desk.sponsored" if sale.sponsor else "desk.covered", cents=sale.covered_cents, sponsor=sale.sponsor
    )
    return [message("desk.waived", cents=sale.waived_cents)] * bool(sale.waived_cents) + [covered] * bool(
        sale.covered_cents
    )
