"""The one way to count money: an opening count, movements, a closing count, its variance, and a second signature.

The desk's drawers, the cash room's shifts and the jackpots each keep their own events, and are all counted by this.
"""

from room.kernel.rules.messages import Frozen, Message, Refusal, message
from room.kernel.rules.roles import Actor


class Till(Frozen):
    """The cash that one drawer, shift or jackpot should hold."""

    opening_cents: int
    in_cents: int
    out_cents: int

    @property
    def expected_cents(self) -> int:
        return self.opening_cents + self.in_cents - self.out_cents

    def variance_cents(self, counted_cents: int, shown_cents: int | None = None) -> int:
        """Over is above zero. `shown_cents` is what the screen expected, so that a late payment is noticed."""
        if shown_cents not in (None, self.expected_cents):
            raise Refusal("drawer_moved")
        return counted_cents - self.expected_cents


class CountingRules(Frozen):
    """The room's choices, for drawers and shifts alike."""

    # What a count should find is shown only once it is recorded.
    blind: bool = False
    # A cash shift stands only once a second person signs it.
    second_signature: bool = True


class Signer(Frozen):
    staff: str
    name: str


def signer(actor: Actor) -> Signer:
    if actor.staff is None:
        raise Refusal("signer_needed")
    return Signer(actor.staff, actor.name)


def require_another(counter: str | None, second: Signer) -> None:
    if second.staff == counter:
        raise Refusal("same_signer.count", name=second.name)


def variance(cents: int, balanced: Message) -> Message:
    return message("variance.over" if cents > 0 else "variance.short", cents=abs(cents)) if cents else balanced
