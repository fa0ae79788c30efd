"""What happens in a hand. Amounts are chips or cents, as the hand's stakes say."""

from typing import ClassVar, Literal

from hands.rules.hand.cards import Cards
from hands.rules.hand.commands import CardTrouble, KillCause, MisdealCause, Move, Said
from hands.rules.hand.lineup import Lineup, Post
from room.kernel.rules.messages import Event, Frozen, Text

Half = Literal["whole", "high", "low"]
DeathCause = Literal[KillCause, "absent", "penalty", "clock"]


class BetLevel(Frozen):
    """Where a round's betting stands. Amounts are totals for the street."""

    # The price to stay in.
    bet: int
    # The least bet or raise.
    raise_to: int
    # A wager of this much is a full one, and reopens the betting.
    full_at: int
    # The largest full bet or raise so far.
    step: int
    # Full bets and raises so far. The big blind is the first.
    wagers: int = 0


class PotShare(Frozen):
    seat: int
    amount: int
    half: Half = "whole"
    run: int = 0
    # Where the engine read the cards: "a flush, ace high", and the five that make it.
    holding: Text = ""
    best: Cards = ()


class SettledPot(Frozen):
    # Before levies: amount = levied + odd_chips + the shares.
    amount: int
    # Those who played for it to the end.
    seats: tuple[int, ...]
    shares: tuple[PotShare, ...]
    levied: int = 0
    odd_chips: int = 0


class LevyTaken(Frozen):
    kind: Literal["rake", "drop"]
    recipient: str
    amount: int


class HandEvent(Event, kw_only=True):
    # Set by the table on each event of a tap but the first, so that an undo takes back the whole tap.
    same_tap: bool = False


class HandCorrection(HandEvent):
    is_correction: ClassVar[bool] = True


class HandStarted(HandEvent, tag="hand.started"):
    lineup: Lineup
    # What each really paid, in order.
    posts: tuple[Post, ...]
    level: BetLevel
    # Who is to act, in order. Empty in stud, until the opener is known, and in a bomb pot.
    queue: tuple[int, ...]
    at_ms: int


class Folded(HandEvent, tag="hand.folded"):
    seat: int
    at_ms: int


class Checked(HandEvent, tag="hand.checked"):
    seat: int
    at_ms: int


class Called(HandEvent, tag="hand.called"):
    seat: int
    # Put in now, and in all on this street.
    paid: int
    to: int
    all_in: bool
    at_ms: int


class Raised(HandEvent, tag="hand.raised"):
    seat: int
    kind: Literal["bet", "raise", "bring_in", "complete"]
    paid: int
    to: int
    all_in: bool
    level: BetLevel
    at_ms: int


class BetReturned(HandEvent, tag="hand.bet_returned"):
    seat: int
    amount: int


class StreetBegan(HandEvent, tag="hand.street_began"):
    street: int
    level: BetLevel
    queue: tuple[int, ...]


class OpenerNamed(HandEvent, tag="hand.opener_named"):
    seat: int
    queue: tuple[int, ...]


class Drew(HandEvent, tag="hand.drew"):
    seat: int
    count: int


class ShowdownReached(HandEvent, tag="hand.showdown_reached"):
    # The order of showing.
    order: tuple[int, ...]
    # Someone is all-in, so every hand is turned up.
    all_in: bool


class RunsAgreed(HandEvent, tag="hand.runs_agreed"):
    times: int


class BlindsChopped(HandEvent, tag="hand.blinds_chopped"):
    returned: dict[int, int]


class BoardEntered(HandEvent, tag="hand.board_entered"):
    cards: Cards
    run: int


class UpCardsEntered(HandEvent, tag="hand.up_cards_entered"):
    seat: int
    cards: Cards


class CardsShown(HandEvent, tag="hand.cards_shown"):
    seat: int
    cards: Cards


class Mucked(HandEvent, tag="hand.mucked"):
    seat: int


class WinnersNamed(HandEvent, tag="hand.winners_named"):
    # 0 is the main pot.
    pot: int
    run: int
    winners: tuple[int, ...]
    low_winners: tuple[int, ...]


class BettingNotRecorded(HandEvent, tag="hand.betting_not_recorded"):
    """The rest of the betting is not known: only what each player still in had put in by its end."""

    put_in: dict[int, int]
    # Those who put in less than the winner and still had chips.
    folded: tuple[int, ...]
    # It reached at least this street.
    street: int


class HandSettled(HandEvent, tag="hand.settled"):
    # The main pot first.
    pots: tuple[SettledPot, ...]
    levies: tuple[LevyTaken, ...]
    # Left over from splits, and out of play.
    odd_chips: int
    stacks: dict[int, int]
    showdown: bool
    boards: tuple[Cards, ...]
    shown: dict[int, Cards]

    schema = 2


class OutOfTurnHeld(HandEvent, tag="hand.out_of_turn_held"):
    seat: int
    move: Move
    to: int
    # The bet when they acted, and those whom they skipped.
    facing: int
    skipped: tuple[int, ...]


class OutOfTurnRuled(HandEvent, tag="hand.out_of_turn_ruled"):
    seat: int
    binds: bool


class ChipsRuled(HandEvent, tag="hand.chips_ruled"):
    """The action follows as its own event. After "call_or_fold" the chips stay in, and the floor chooses."""

    seat: int
    chips: tuple[int, ...]
    then: tuple[int, ...]
    said: Said
    amount: int
    ruling: Literal["check", "call", "raise", "call_or_fold"]
    # The player's total for the street, by this ruling.
    to: int
    rule: Text

    schema = 2


class CardsReported(HandEvent, tag="hand.cards_reported"):
    trouble: CardTrouble
    seat: int | None
    cards: Cards
    note: str
    # What the house has the dealer do.
    procedure: Text
    # The player may no longer bet or raise.
    passive: bool = False
    # The floor should consider a penalty once the hand is over.
    penalty_due: bool = False
    # This many board cards stand; any entered beyond them are dealt again.
    board_stands: int | None = None

    schema = 2


class HandKilled(HandEvent, tag="hand.killed"):
    seat: int
    cause: DeathCause
    at_ms: int
    reason: Text = ""
    # A raise that nobody had called, and the betting without it.
    returned: int = 0
    level: BetLevel | None = None

    schema = 2


class HandRevived(HandCorrection, tag="hand.revived"):
    seat: int
    reason: Text
    was: Literal["folded", "dead", "mucked"]
    queue: tuple[int, ...]

    schema = 2


class ClockCalled(HandEvent, tag="hand.clock_called"):
    seat: int
    by: int | None
    countdown_at_ms: int
    ends_at_ms: int
    # Given when the floor set the time itself.
    reason: str = ""


class ClockRanOut(HandEvent, tag="hand.clock_ran_out"):
    seat: int


class ActionForced(HandCorrection, tag="hand.action_forced"):
    """The action follows as its own event."""

    seat: int
    reason: str
    # What the rules would have said.
    rule: Text

    schema = 2


class BetCorrected(HandCorrection, tag="hand.bet_corrected"):
    reason: str
    street: int
    # Each changed total for that street.
    before: dict[int, int]
    after: dict[int, int]
    level: BetLevel


class MisdealDeclared(HandCorrection, tag="hand.misdeal_declared"):
    cause: MisdealCause
    before: dict[int, int]
    stacks: dict[int, int]


class HandVoided(HandCorrection, tag="hand.voided"):
    reason: Text
    before: dict[int, int]
    stacks: dict[int, int]
    # It was played out on the felt, and a count of the table follows in place of its result.
    unrecorded: bool = False

    schema = 2


# Each carries every seat's final `stacks`.
Ending = HandSettled | MisdealDeclared | HandVoided

HAND_EVENTS: tuple[type[HandEvent], ...] = (
    *(HandStarted, Folded, Checked, Called, Raised, BetReturned, StreetBegan, OpenerNamed, Drew),
    *(ShowdownReached, RunsAgreed, BlindsChopped, BoardEntered, UpCardsEntered, CardsShown, Mucked, WinnersNamed),
    BettingNotRecorded,
    *(HandSettled, OutOfTurnHeld, OutOfTurnRuled, ChipsRuled, CardsReported, HandKilled, HandRevived),
    *(ClockCalled, ClockRanOut, ActionForced, BetCorrected, MisdealDeclared, HandVoided),
)
