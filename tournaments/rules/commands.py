"""Everything that can be asked of a tournament.

A command with `override` may break a house rule, if the floor sends it and gives that reason.
"""

from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import Cents, Chips, Command, Count, Id, Note, Reason, Strict, TimeMs
from room.money.rules.drawer import PaymentMethod
from room.money.rules.tenders import Split
from tournaments.rules.concessions import Concession
from tournaments.rules.prizes import MAX_ENTRIES, Percent
from tournaments.rules.setup import MAX_STACK, Price, Stack, TournamentSetup
from tournaments.rules.state import DealMethod, Removal

MAX_TABLES = 2_000
MAX_ROW = 1_000

EntryNumber = Annotated[int, Meta(ge=1, le=10 * MAX_ENTRIES)]
EntryNumbers = Annotated[tuple[EntryNumber, ...], Meta(max_length=1_000)]
SeatNumber = Annotated[int, Meta(ge=1, le=10)]
SeatNumbers = Annotated[tuple[SeatNumber, ...], Meta(max_length=10)]
Tables = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class EntryChips(Strict):
    entry: EntryNumber
    chips: Chips


EntryChipsList = Annotated[tuple[EntryChips, ...], Meta(max_length=1_000)]


class CreateTournament(Command, tag="tournament.create"):
    house: Id
    # By default, the house's first event.
    setup: TournamentSetup | None = None
    # By default, whenever the director starts it.
    starts_at_ms: TimeMs | None = None
    league: Id | None = None
    # Tables to open now. Before the start, another opens whenever they are full, up to `max_tables`.
    tables: Tables = 1
    max_tables: Tables | None = None
    # Whether their hands are tapped on tablets.
    tapped: bool = True


class TournamentCommand(Command):
    tournament: Id


class TournamentPlan(Strict):
    setup: TournamentSetup
    starts_at_ms: TimeMs | None = None
    league: Id | None = None
    max_tables: Tables | None = None


class EditTournament(TournamentCommand, tag="tournament.edit"):
    """States the whole plan again: a start time, a league or a limit that is left out is taken away."""

    setup: TournamentSetup
    starts_at_ms: TimeMs | None = None
    league: Id | None = None
    max_tables: Tables | None = None
    # The plan that the editor began from. With it, whatever someone else has changed meanwhile stays.
    based_on: TournamentPlan | None = None


class StartTournament(TournamentCommand, tag="tournament.start"):
    # Keep tables that the field does not need yet, for late entries.
    keep_tables: bool = False
    override: Reason | None = None


class CancelTournament(TournamentCommand, tag="tournament.cancel"):
    reason: Reason


class Announce(TournamentCommand, tag="tournament.announce"):
    text: Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class UndoTournamentStep(TournamentCommand, tag="tournament.undo"):
    version: Count
    reason: Reason
    # Needed once a hand has been dealt on top of the step.
    by_ruling: bool = False


class PauseClock(TournamentCommand, tag="tournament.pause_clock"):
    pass


class ResumeClock(TournamentCommand, tag="tournament.resume_clock"):
    pass


class SetLevelClock(TournamentCommand, tag="tournament.set_clock"):
    # Of the structure, from 0, with breaks counted.
    row: Annotated[int, Meta(ge=0, le=MAX_ROW)]
    # By default, all of that row.
    left_ms: Annotated[int, Meta(ge=1_000, le=86_400_000)] | None = None


class AdvanceLevelClock(TournamentCommand, tag="tournament.advance_clock"):
    pass


class SetHardStop(TournamentCommand, tag="tournament.set_hard_stop"):
    hard_stop_ms: TimeMs | None
    reason: Reason


class EnterTournament(TournamentCommand, tag="tournament.enter"):
    """A first entry, a late one, an alternate or a re-entry: the tournament knows which."""

    player: Id
    method: PaymentMethod = "cash"
    paid_by: Id | None = None
    # Paid for, and not here yet: the stack is seated and blinded off.
    prepaid: bool = False
    bonus: bool = False
    # By default, whether the player has a league ID on file.
    league_id_shown: bool | None = None
    needs_access: bool = False
    override: Reason | None = None
    # In place of `method`. Its parts add up to all that is bought, with any bonus chips.
    split: Split = ()
    # It pays what it can of the entry. `method` or `split` is then for the rest.
    ticket: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    concession: Concession | None = None


class BuyTournamentChips(TournamentCommand, tag="tournament.buy"):
    entry: EntryNumber
    item: Literal["rebuy", "add_on", "bonus"]
    # 1 for the entry's first of that item. The same number is never sold twice.
    number: Count
    method: PaymentMethod = "cash"
    # A dealer names their own table.
    table: Id | None = None
    override: Reason | None = None
    split: Split = ()


class DeclineRebuy(TournamentCommand, tag="tournament.decline_rebuy"):
    entry: EntryNumber
    table: Id | None = None


class RefundEntry(TournamentCommand, tag="tournament.refund"):
    entry: EntryNumber
    override: Reason | None = None


class VoidSale(TournamentCommand, tag="tournament.void_sale"):
    """Voiding an entry's own receipt voids all that it bought."""

    entry: EntryNumber
    receipt: Count
    reason: Reason
    # True leaves the player their stack. False takes the chips back, and a player whom the sale brought back from a
    # bust is out as at that bust. By default, only a rebuy's player who has won chips since has played on.
    played_on: bool | None = None


class TransferEntry(TournamentCommand, tag="tournament.transfer"):
    entry: EntryNumber
    player: Id
    # Both players have signed the ticket.
    signed: bool
    override: Reason | None = None


class MarkEntry(TournamentCommand, tag="tournament.mark_entry"):
    """What is left out stays as it is."""

    entry: EntryNumber
    arrived: bool | None = None
    locked: bool | None = None
    needs_access: bool | None = None
    league_id_shown: bool | None = None
    override: Reason | None = None


class AddTournamentTable(TournamentCommand, tag="tournament.add_table"):
    # By default, as at the table that opened last.
    tapped: bool | None = None


class ArrangeTournamentTable(TournamentCommand, tag="tournament.arrange_table"):
    table: Id
    unusable: SeatNumbers = ()
    accessible: SeatNumbers = ()
    may_halt: bool = True


class ChooseTournamentGame(TournamentCommand, tag="tournament.choose_game"):
    table: Id
    # Which of the set-up's games, from 0.
    game: Count


class KeepApart(TournamentCommand, tag="tournament.keep_apart"):
    entry: EntryNumber
    other: EntryNumber
    apart: bool = True


class SeatAlternate(TournamentCommand, tag="tournament.seat_alternate"):
    entry: EntryNumber
    override: Reason | None = None


class MoveEntry(TournamentCommand, tag="tournament.move"):
    """A player in a hand moves when it ends. Into a seat that is taken, the two players change places."""

    entry: EntryNumber
    to_table: Id
    # By default, the worst seat there.
    seat: SeatNumber | None = None
    swap: bool = False
    override: Reason | None = None


class BreakTournamentTable(TournamentCommand, tag="tournament.break_table"):
    table: Id
    override: Reason | None = None


class RedrawSeats(TournamentCommand, tag="tournament.redraw"):
    """At as few tables as will do. With one, that is the final table."""

    override: Reason | None = None


class SetHandForHand(TournamentCommand, tag="tournament.set_hand_for_hand"):
    on: bool


class FinishRound(TournamentCommand, tag="tournament.finish_round"):
    """Says that a table without a tablet has finished this hand of hand-for-hand play; with no table, all such."""

    round: Count
    table: Id | None = None


class ReportedBust(Strict):
    entry: EntryNumber
    starting_stack: Chips | None = None
    by: EntryNumbers = ()


class RecordBusts(TournamentCommand, tag="tournament.record_busts"):
    """Those who busted in one hand that was not tapped. Among equals, list first whoever is nearest the button."""

    busts: Annotated[tuple[ReportedBust, ...], Meta(min_length=1, max_length=100)]
    table: Id | None = None


class RemoveEntry(TournamentCommand, tag="tournament.remove"):
    """Takes the player's chips out of play, and the player out of the tournament."""

    entry: EntryNumber
    cause: Removal
    # What was picked up, where the stack was counted just now.
    chips: Chips | None = None
    note: Note = ""
    override: Reason | None = None


class ReinstateEntry(TournamentCommand, tag="tournament.reinstate"):
    """A ruling that brings a player back with `chips`. What does not come from other stacks is new to play."""

    entry: EntryNumber
    chips: Stack
    reason: Reason
    taken_from: EntryChipsList = ()


class BreakTie(TournamentCommand, tag="tournament.break_tie"):
    # The best first. With "draw", Cardspeak draws the order.
    entries: EntryNumbers
    by: Literal["best_hand", "high_card", "draw"]


class CountTournamentStacks(TournamentCommand, tag="tournament.count_stacks"):
    stacks: EntryChipsList
    table: Id | None = None
    override: Reason | None = None


class ColourUp(TournamentCommand, tag="tournament.colour_up"):
    # The smallest chip that stays.
    chip_unit: Annotated[int, Meta(ge=1, le=MAX_STACK)]
    # By default, every table that has smaller chips.
    table: Id | None = None
    # At a table without a tablet: what each player had over, in the chips that go.
    odd: EntryChipsList = ()
    # Who won a race dealt at the table. By default, Cardspeak draws it.
    winners: EntryNumbers | None = None


class ForfeitChips(TournamentCommand, tag="tournament.forfeit_chips"):
    """Of small chips found after a colour-up, whatever makes a chip still in play is kept."""

    entry: EntryNumber
    chips: Chips
    cause: Literal["small_chips", "out_of_view"]
    # The stack as the floor saw it, so that a second click takes nothing more.
    stack_before: Chips


class DenominationCount(Strict):
    value: Stack
    count: Annotated[int, Meta(ge=0, le=10_000_000)]


class CountChipInventory(TournamentCommand, tag="tournament.count_inventory"):
    when: Literal["opening", "closing"]
    counts: Annotated[tuple[DenominationCount, ...], Meta(min_length=1, max_length=20)]


class BagChips(TournamentCommand, tag="tournament.bag"):
    override: Reason | None = None


class ResumeTournament(TournamentCommand, tag="tournament.resume"):
    pass


class GiveWildCard(TournamentCommand, tag="tournament.give_wild_card"):
    """With an entry and a price, a seat sold at auction. With neither, Cardspeak draws among those who are out."""

    # 1 for the first wild card. The same number is never given twice.
    number: Count
    entry: EntryNumber | None = None
    auction_cents: Price | None = None
    method: PaymentMethod = "cash"
    override: Reason | None = None
    split: Split = ()


class StartChampionship(TournamentCommand, tag="tournament.start_championship"):
    override: Reason | None = None


class DealShare(Strict):
    entry: EntryNumber
    amount_cents: Cents


class AgreeDeal(TournamentCommand, tag="tournament.agree_deal"):
    """A chop ends the tournament, unless it leaves money to play for. Paying the bubble does not."""

    method: DealMethod
    consents: EntryNumbers
    # For a chop: what each player takes, as they were shown it.
    shares: Annotated[tuple[DealShare, ...], Meta(max_length=1_000)] = ()
    play_for_cents: Cents = 0
    # For paying the bubble: the new prize for each place still open, from first down.
    prizes_cents: Annotated[tuple[Cents, ...], Meta(max_length=1_000)] = ()
    override: Reason | None = None


class VoidDeal(TournamentCommand, tag="tournament.void_deal"):
    # 1 for the first deal. Only the latest can be voided.
    number: Count
    reason: Reason


class EndByChips(TournamentCommand, tag="tournament.end_by_chips"):
    override: Reason | None = None


class PayPrize(TournamentCommand, tag="tournament.pay"):
    """Pays all that the entry is owed, which must be `cents`."""

    entry: EntryNumber
    amount_cents: Cents
    signed: bool
    method: PaymentMethod = "cash"
    split: Split = ()
    # Both are kept back, and the method or the split pays the rest.
    withhold_percent: Percent = 0
    tip_cents: Cents = 0


class TakeBackPrize(TournamentCommand, tag="tournament.take_back_prize"):
    entry: EntryNumber
    slip: Count
    reason: Reason


class CloseTournamentTables(TournamentCommand, tag="tournament.close_tables"):
    """After the finish: the chips are collected, and the tables close for good."""
