"""What the desk records: entries, and money in and out."""

from typing import Literal

from room.kernel.rules.messages import Event, Text
from tournaments.rules.state import PrizePayout, Sale

Withdrawal = Literal["refund", "void", "lapsed", "cancelled"]


class EntryMade(Event, tag="tournament.entry_made"):
    entry: int
    player: str
    name: str
    has_league_id: bool
    prepaid: bool
    needs_access: bool


class EntryWithdrawn(Event, tag="tournament.entry_withdrawn"):
    """The entry no longer counts in the field, and gets no place."""

    entry: int
    player: str
    cause: Withdrawal


class EntryRestored(Event, tag="tournament.entry_restored"):
    entry: int
    player: str


class EntryTransferred(Event, tag="tournament.entry_transferred"):
    entry: int
    player_before: str
    player: str
    name: str
    has_league_id: bool


class EntryRenamed(Event, tag="tournament.entry_renamed"):
    entry: int
    player: str
    name: str


class EntryMarked(Event, tag="tournament.entry_marked"):
    entry: int
    expected: bool
    locked: bool
    needs_access: bool
    has_league_id: bool


class SaleMade(Event, tag="tournament.sale_made"):
    entry: int
    player: str
    sale: Sale
    # Why it is keyed only now, for a sale that was paid for earlier.
    reason: str = ""


class SaleRefunded(Event, tag="tournament.sale_refunded"):
    """The money goes back the way it came, and the chips leave play."""

    entry: int
    player: str
    sale: Sale


class SaleVoided(Event, tag="tournament.sale_voided"):
    is_correction = True

    entry: int
    player: str
    sale: Sale
    reason: str


class PrizePaid(Event, tag="tournament.prize_paid"):
    entry: int
    player: str
    payout: PrizePayout


class PrizeTakenBack(Event, tag="tournament.prize_taken_back"):
    is_correction = True

    entry: int
    player: str
    payout: PrizePayout
    reason: Text

    schema = 2


DeskEvent = (
    EntryMade
    | EntryWithdrawn
    | EntryRestored
    | EntryTransferred
    | EntryRenamed
    | EntryMarked
    | SaleMade
    | SaleRefunded
    | SaleVoided
    | PrizePaid
    | PrizeTakenBack
)
