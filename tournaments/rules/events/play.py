"""What play does to the field and to the chips."""

from typing import Literal

from room.kernel.rules.messages import Event, Frozen, Text
from tournaments.rules.state import Bust, ChipCause, HandForHand

ColourUpMethod = Literal["race", "round_up", "face_value", "undone"]
TieBreaker = Literal["best_hand", "high_card", "draw", "undone"]


class EntryStack(Frozen):
    entry: int
    before: int
    after: int


class EntryBusted(Event, tag="tournament.entry_busted"):
    """Out of chips. The entry is not out until an EntryEliminated says so."""

    entry: int
    player: str
    bust: Bust


class BustRetracted(Event, tag="tournament.bust_retracted"):
    is_correction = True

    entry: int
    player: str
    before: Bust
    reason: Text

    schema = 2


class EntryRebought(Event, tag="tournament.entry_rebought"):
    """A rebuy put a player who had no chips back in play."""

    entry: int


class EntryEliminated(Event, tag="tournament.entry_eliminated"):
    entry: int
    player: str


class EntryReturned(Event, tag="tournament.entry_returned"):
    """An entry that was out is in again, with no seat yet."""

    entry: int
    player: str
    wild_card: Literal["draw", "auction"] | None = None


class TieBroken(Event, tag="tournament.tie_broken"):
    # The best first.
    entries: tuple[int, ...]
    by: TieBreaker


class TournamentChipsChanged(Event, tag="tournament.chips_changed"):
    """Chips enter or leave play."""

    cause: ChipCause
    stacks: tuple[EntryStack, ...]
    reason: str = ""


class TournamentStacksCounted(Event, tag="tournament.stacks_counted"):
    """What was on the felt. No chip enters or leaves play."""

    stacks: tuple[EntryStack, ...]
    # When someone counted them. 0 where they follow from a bust or an undo.
    at_ms: int = 0
    # Nobody counted: these are the chips that the last player at a table must have.
    assumed: bool = False


class TableColouredUp(Event, tag="tournament.table_coloured_up"):
    table: str
    chip_unit: int
    method: ColourUpMethod
    # Each entry's chips that made less than one new chip.
    odd: dict[int, int]
    stacks: tuple[EntryStack, ...]


class ChipInventoryCounted(Event, tag="tournament.inventory_counted"):
    when: Literal["opening", "closing"]
    # How many chips of each value.
    counts: dict[int, int]


class HandForHandSet(Event, tag="tournament.hand_for_hand_set"):
    """A round begins, or a table finishes it. With None, tables play at their own pace again."""

    hand_for_hand: HandForHand | None
    # The floor ended it.
    waived: bool = False


PlayEvent = (
    EntryBusted
    | BustRetracted
    | EntryRebought
    | EntryEliminated
    | EntryReturned
    | TieBroken
    | TournamentChipsChanged
    | TournamentStacksCounted
    | TableColouredUp
    | ChipInventoryCounted
    | HandForHandSet
)
