"""What may be asked to put a sale, a slip or a result right, at any later time."""

from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import Cents, Count, Id, Reason
from room.money.rules.drawer import PaymentMethod
from room.money.rules.tenders import Split
from tournaments.rules.commands import EntryNumber, TournamentCommand
from tournaments.rules.setup import Price


class CorrectSale(TournamentCommand, tag="tournament.correct_sale"):
    """What is left out stays as it is."""

    entry: EntryNumber
    receipt: Count
    reason: Reason
    amount_cents: Price | None = None
    method: PaymentMethod | None = None
    # Whose rebuy, add-on or bonus buy it really was.
    to_entry: EntryNumber | None = None
    split: Split = ()


class RecordMissedSale(TournamentCommand, tag="tournament.record_missed_sale"):
    """Paid for at the time, and never keyed."""

    entry: EntryNumber
    item: Literal["rebuy", "add_on", "bonus"]
    # 1 for the entry's first of that item.
    number: Count
    reason: Reason
    method: PaymentMethod = "cash"
    split: Split = ()


class CorrectPayout(TournamentCommand, tag="tournament.correct_payout"):
    entry: EntryNumber
    slip: Count
    method: PaymentMethod
    reason: Reason
    split: Split = ()


class CorrectEntrant(TournamentCommand, tag="tournament.correct_entrant"):
    entry: EntryNumber
    player: Id
    reason: Reason


class SwapPlaces(TournamentCommand, tag="tournament.swap_places"):
    """If one of the two is still in, the bust was recorded for the wrong player."""

    entry: EntryNumber
    other: EntryNumber
    reason: Reason
    # The place that the screen showed for `entry`, so that two people do not both swap them.
    place: Count | None = None


class CorrectPlace(TournamentCommand, tag="tournament.correct_place"):
    """Those in between each move by one."""

    entry: EntryNumber
    place: Count
    reason: Reason


class MoveBounty(TournamentCommand, tag="tournament.move_bounty"):
    entry: EntryNumber
    # Who really put that entry out. With nobody, first place takes the bounty.
    by: Annotated[tuple[EntryNumber, ...], Meta(max_length=10)]
    reason: Reason


class CorrectPrize(TournamentCommand, tag="tournament.correct_prize"):
    """The prizes must add up to the pool, so the difference goes to `other`, or comes from them."""

    entry: EntryNumber
    prize_cents: Cents
    other: EntryNumber
    reason: Reason


class CorrectCount(TournamentCommand, tag="tournament.correct_count"):
    """Of a bag, or of a stack at the finish."""

    entry: EntryNumber
    chips: Annotated[int, Meta(ge=1, le=10**15)]
    reason: Reason
