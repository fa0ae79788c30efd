"""What a dealer or the floor can ask of a hand. One tap is one command."""

from typing import Annotated, Literal

from msgspec import Meta

from hands.rules.hand.cards import Card
from room.kernel.rules.messages import Chips, Command, Id, Note, Reason, Strict, TimeMs

SeatNumber = Annotated[int, Meta(ge=1, le=12)]
Seats = Annotated[tuple[SeatNumber, ...], Meta(max_length=12)]
SomeCards = Annotated[tuple[Card, ...], Meta(max_length=7)]
Run = Annotated[int, Meta(ge=0, le=3)]
ChipsOut = Annotated[tuple[Annotated[int, Meta(ge=1, le=10**10)], ...], Meta(max_length=200)]

# "raise" is a bet too, where there is none yet.
Move = Literal["fold", "check", "call", "raise", "all_in"]
Said = Literal["nothing", "call", "raise", "all_in", "amount"]
CardTrouble = Literal[
    "exposed_by_player",
    "exposed_by_dealer",
    "first_card_exposed",
    "boxed_card",
    "four_card_flop",
    "premature_card",
    "wrong_card_count",
    "joker",
    "fouled_deck",
    "marked_cards",
]
MisdealCause = Literal[
    "cards_exposed", "boxed_cards", "wrong_card_count", "wrong_order", "wrong_button", "dealt_in", "dealt_out", "other"
]
KillCause = Literal["unprotected", "fouled", "left_the_table", "skipped", "other"]


class HandCommand(Command):
    table: Id


# An action at a later seat first passes those before it: they fold to a bet, and check if there is none.
# In stud, the first action of a street also says who opened it.


class Fold(HandCommand, tag="hand.fold"):
    seat: SeatNumber


class Check(HandCommand, tag="hand.check"):
    seat: SeatNumber


class Call(HandCommand, tag="hand.call"):
    seat: SeatNumber


class Raise(HandCommand, tag="hand.raise"):
    """Bet, raise or complete, to this total for the street."""

    seat: SeatNumber
    to: Chips


class AllIn(HandCommand, tag="hand.all_in"):
    seat: SeatNumber


class BringIn(HandCommand, tag="hand.bring_in"):
    seat: SeatNumber


class FoldTo(HandCommand, tag="hand.fold_to"):
    """Pass everyone up to this seat. If it has already acted, such as the raiser, that is everyone still to act."""

    seat: SeatNumber


class CheckRound(HandCommand, tag="hand.check_round"):
    pass


class NameOpener(HandCommand, tag="hand.name_opener"):
    seat: SeatNumber


class Draw(HandCommand, tag="hand.draw"):
    """Optional: how many cards a player took. 0 is standing pat."""

    seat: SeatNumber
    count: Annotated[int, Meta(ge=0, le=5)]


class ChopBlinds(HandCommand, tag="hand.chop_blinds"):
    pass


class RunIt(HandCommand, tag="hand.run_it"):
    times: Annotated[int, Meta(ge=2, le=4)] = 2


class EnterBoard(HandCommand, tag="hand.enter_board"):
    """The whole board so far, which replaces what was entered before."""

    cards: SomeCards
    run: Run = 0


class EnterUpCards(HandCommand, tag="hand.enter_up_cards"):
    """In stud, all of a player's face-up cards so far."""

    seat: SeatNumber
    cards: SomeCards


class ShowCards(HandCommand, tag="hand.show"):
    """A tabled hand: every one of its cards."""

    seat: SeatNumber
    cards: SomeCards


class Muck(HandCommand, tag="hand.muck"):
    seat: SeatNumber


class AwardPot(HandCommand, tag="hand.award"):
    """The winners of the pot that is next to be awarded. In hi-lo, no low winners means that there is no low."""

    winners: Seats
    low_winners: Seats = ()
    # The pot and the run that the screen asked about, so that a second tap cannot award the next.
    pot: Annotated[int, Meta(ge=0, le=11)] | None = None
    run: Run = 0


class SeatChips(Strict):
    seat: SeatNumber
    chips: Chips


class RecordResult(HandCommand, tag="hand.record_result"):
    """For a dealer who has fallen behind. A player who is in neither list has put in no more than is recorded."""

    winners: Seats
    # Each player's total for the whole hand; or what they have left, before the pot is pushed.
    put_in: Annotated[tuple[SeatChips, ...], Meta(max_length=12)] = ()
    stacks: Annotated[tuple[SeatChips, ...], Meta(max_length=12)] = ()
    # The hand went past its first round of betting, which a rake may depend on.
    flop: bool = False


class ActOutOfTurn(HandCommand, tag="hand.act_out_of_turn"):
    seat: SeatNumber
    move: Move
    to: Chips = 0


class PutOutChips(HandCommand, tag="hand.put_out_chips"):
    """What did those chips mean? Each chip's value, and what was said before they landed."""

    seat: SeatNumber
    chips: ChipsOut = ()
    said: Said = "nothing"
    # The number spoken, as spoken: 5 for "five".
    amount: Chips = 0
    # Chips that followed in a second motion.
    then: ChipsOut = ()


class ReportCards(HandCommand, tag="hand.report_cards"):
    trouble: CardTrouble
    seat: SeatNumber | None = None
    cards: SomeCards = ()
    # For marked cards, what is written on the seal.
    note: Note = ""


class DeclareMisdeal(HandCommand, tag="hand.declare_misdeal"):
    cause: MisdealCause = "other"


class KillHand(HandCommand, tag="hand.kill"):
    seat: SeatNumber
    cause: KillCause = "other"
    reason: Note = ""


class TakeBackFold(HandCommand, tag="hand.take_back_fold"):
    seat: SeatNumber


class CallClock(HandCommand, tag="hand.call_clock"):
    """On the player whose turn it is."""

    # The seat that asked for it; None if nobody says.
    by: SeatNumber | None = None


class RunOutClock(HandCommand, tag="hand.run_out_clock"):
    """Sent by the server when the clock that ends at this time has run out."""

    ends_at_ms: TimeMs


class ForceAction(HandCommand, tag="hand.force_action"):
    """Record an action that the rules forbid: a short raise, one over the limit, one when betting is closed."""

    seat: SeatNumber
    move: Move
    reason: Reason
    to: Chips = 0


class ForceClock(HandCommand, tag="hand.force_clock"):
    """The floor's own clock: at once, and as short as it likes."""

    seconds: Annotated[int, Meta(ge=1, le=600)]
    reason: Reason


class CorrectBet(HandCommand, tag="hand.correct_bet"):
    """Change the last bet, and every call of it. With no amount, a short raise is made up to the minimum."""

    reason: Reason
    to: Chips | None = None


class ReviveHand(HandCommand, tag="hand.revive"):
    seat: SeatNumber
    reason: Reason


class VoidHand(HandCommand, tag="hand.void"):
    """Every chip goes back, however far the hand has gone."""

    reason: Reason


DEALER_COMMANDS: tuple[type[HandCommand], ...] = (
    *(Fold, Check, Call, Raise, AllIn, BringIn, FoldTo, CheckRound, NameOpener, Draw, ChopBlinds, RunIt),
    *(EnterBoard, EnterUpCards, ShowCards, Muck, AwardPot, RecordResult),
    *(ActOutOfTurn, PutOutChips, ReportCards, DeclareMisdeal, KillHand, TakeBackFold, CallClock),
)
FLOOR_COMMANDS: tuple[type[HandCommand], ...] = (ForceAction, ForceClock, CorrectBet, ReviveHand, VoidHand)
