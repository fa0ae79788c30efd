"""What is recorded of a cash table, beside the table's own stream of hands."""

from typing import get_args

from hands.cash.rules.books import ShiftBooks
from hands.cash.rules.settings import CashRules
from hands.cash.rules.sitters import ComingIn, Dues, HandEffect, HowJoined, KillButton, Reservation, Sitter
from hands.cash.rules.spread import Spread
from room.kernel.rules.messages import Event, Frozen, Text


class CashTableOpened(Event, tag="cash_table.opened"):
    table: str
    name: str
    game: str
    rules: CashRules
    spread: Spread
    seats: int
    shift: int
    tapped: bool
    must_move: bool
    at_ms: int
    hard_stop_ms: int | None


class CashTableAdjusted(Event, tag="cash_table.adjusted"):
    seats: int
    tapped: bool
    must_move: bool


class CashTableGameChanged(Event, tag="cash_table.game_changed"):
    """Every player agreed, and the floor approved."""

    game: str
    rules: CashRules
    spread: Spread


class CashTableClosed(Event, tag="cash_table.closed"):
    pass


class SitterJoined(Event, tag="cash_table.player_joined"):
    player: str
    sitter: Sitter
    how: HowJoined
    # Chips carried from another table. A buy-in is an event of its own.
    brought_cents: int = 0


class SitterMovedOut(Event, tag="cash_table.player_moved_out"):
    player: str
    to_table: str
    taken_cents: int


class SitterChangedSeat(Event, tag="cash_table.seat_changed"):
    player: str
    seat: int
    dues: Dues


class SeatReserved(Event, tag="cash_table.seat_reserved"):
    seat: int
    reservation: Reservation


class SitterRenamed(Event, tag="cash_table.sitter_renamed"):
    """In their seat, their reservation and their receipts of this shift."""

    player: str
    name: str


class SeatReleased(Event, tag="cash_table.seat_released"):
    seat: int


class ChipsBoxed(Event, tag="cash_table.chips_boxed"):
    player: str
    amount_cents: int


class ChipsUnboxed(Event, tag="cash_table.chips_unboxed"):
    player: str
    amount_cents: int


class CashBoughtIn(Event, tag="cash_table.bought_in"):
    receipt: int
    player: str
    amount_cents: int
    at_ms: int


class CashedOut(Event, tag="cash_table.cashed_out"):
    receipt: int
    player: str
    amount_cents: int
    # The stack on record before the chips were counted.
    stack_cents: int
    at_ms: int
    # Why the floor picked the chips up. The money is then kept at the desk for the player.
    picked_up_for: str | None = None


class CashBuyInVoided(Event, tag="cash_table.buy_in_voided"):
    is_correction = True

    receipt: int
    player: str
    amount_cents: int
    stack_cents_before: int
    stack_cents_after: int
    reason: str


class CashOutVoided(Event, tag="cash_table.cash_out_voided"):
    is_correction = True

    receipt: int
    player: str
    amount_cents: int
    reason: str


class CashReceiptCorrected(Event, tag="cash_table.receipt_corrected"):
    """Changes the money alone, for a player who has gone."""

    is_correction = True

    receipt: int
    player: str
    is_buy_in: bool
    amount_cents_before: int
    amount_cents_after: int
    reason: str


class CashChipsCrossed(Event, tag="cash_table.chips_crossed"):
    """A ruling on a hand reached a player who had since changed tables. Negative for chips that leave this one."""

    player: str
    other_table: str
    amount_cents: int


class TimeCollected(Event, tag="cash_table.time_collected"):
    paid_cents: dict[str, int]
    from_stacks: bool
    next_due_ms: int


class TimeGivenBack(Event, tag="cash_table.time_given_back"):
    is_correction = True

    paid_cents: dict[str, int]
    to_stacks: bool
    due_ms_before: int
    due_ms_after: int
    reason: str


class RakeBoxCounted(Event, tag="cash_table.rake_counted"):
    """The shift's rake so far, at a table where no hand records it."""

    rake_cents_before: int
    rake_cents_after: int


class ComingInChosen(Event, tag="cash_table.coming_in_chosen"):
    player: str
    coming_in: ComingIn
    straddles: bool


class DuesCorrected(Event, tag="cash_table.dues_corrected"):
    is_correction = True

    player: str
    dues_before: Dues
    dues_after: Dues
    kill_before: KillButton
    kill_after: KillButton
    reason: str


class CashRuleSetAside(Event, tag="cash_table.rule_set_aside"):
    is_correction = True

    player: str
    rules: tuple[Text, ...]
    reason: str

    schema = 2


class MixGameChosen(Event, tag="cash_table.game_chosen"):
    game: int
    hands: int
    chooser: int


class BombPotCalled(Event, tag="cash_table.bomb_pot_called"):
    """An ante of nothing calls it off."""

    ante_cents: int


class CashHandDealt(Event, tag="cash_table.hand_dealt"):
    hand: int
    effect: HandEffect


class CashHandTakenBack(Event, tag="cash_table.hand_taken_back"):
    hand: int
    effect: HandEffect
    # Misdealt or voided, as opposed to never started.
    void: bool


class CashHandCounted(Event, tag="cash_table.hand_counted"):
    hand: int
    rake_cents: int
    # Left over from split pots, where the house takes them out of play. They are booked with the rake.
    odd_cents: int
    kills: dict[str, KillButton]


class CashHandUncounted(Event, tag="cash_table.hand_uncounted"):
    hand: int
    rake_cents: int
    odd_cents: int
    kills: dict[str, KillButton]


class CarriedStack(Frozen):
    player: str
    name: str
    stack_cents: int


class CashShiftTurned(Event, tag="cash_table.shift_turned"):
    """The ended shift's books, and the balances that the next one opens with."""

    shift: int
    books: ShiftBooks
    stacks: tuple[CarriedStack, ...]
    on_felt_cents: int


SeatEvent = (
    SitterJoined
    | SitterRenamed
    | SitterMovedOut
    | SitterChangedSeat
    | SeatReserved
    | SeatReleased
    | ChipsBoxed
    | ChipsUnboxed
)
MoneyEvent = (
    CashBoughtIn
    | CashedOut
    | CashBuyInVoided
    | CashOutVoided
    | CashReceiptCorrected
    | CashChipsCrossed
    | TimeCollected
    | TimeGivenBack
    | RakeBoxCounted
    | CashShiftTurned
)
PlayEvent = (
    CashHandDealt
    | CashHandCounted
    | CashHandTakenBack
    | CashHandUncounted
    | ComingInChosen
    | DuesCorrected
    | MixGameChosen
    | BombPotCalled
)
SetUpEvent = CashTableOpened | CashTableAdjusted | CashTableGameChanged | CashTableClosed | CashRuleSetAside
CashTableEvent = PlayEvent | SeatEvent | MoneyEvent | SetUpEvent
EVENTS = get_args(CashTableEvent)
