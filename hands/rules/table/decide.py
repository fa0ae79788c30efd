"""What a dealer's tap comes to. Rulings are in `rulings.py` and `corrections.py`."""

from collections.abc import Mapping, Sequence

from hands.rules.hand import engine
from hands.rules.hand.commands import HandCommand, Muck
from hands.rules.table import commands as c
from hands.rules.table import floor, notes, penalties, recounts, seating
from hands.rules.table.catching_up import catch_up
from hands.rules.table.dealing import one_tap
from hands.rules.table.state import Table
from room.kernel.rules.messages import Event, Moment, Refusal

MAX_EVENTS_A_HAND = 2_000

BetweenTaps = (
    c.PlaceButton
    | c.SwitchTapping
    | c.RecountStack
    | c.ReportHiddenChips
    | c.UndoNote
    | c.CatchUp
    | c.MarkAway
    | c.MarkBack
    | c.ReportDodgedBlind
    | c.CallFloor
    | c.CloseFloorCall
    | c.GivePenalty
    | c.LiftPenalty
)


def play(table: Table, command: HandCommand, moment: Moment) -> list[Event]:
    deal = table.deal
    if deal is None or table.closed or not deal.takes_taps:
        raise Refusal("no_hand")
    if len(deal.played) >= MAX_EVENTS_A_HAND:
        raise Refusal("too_many.events", most=MAX_EVENTS_A_HAND)
    if isinstance(command, Muck) and table.hands_must_be_tabled:
        raise Refusal("must_table")
    events = one_tap(engine.decide(deal.hand, command, moment))
    return [*events, *floor.called_by(table, events, moment)]


def decide(
    table: Table, command: BetweenTaps, moment: Moment, allowances: Mapping[int, int] = recounts.NO_ALLOWANCES
) -> Sequence[Event]:
    """`allowances` are the host's: how short each seat may be counted with no variance."""
    seating.require_open(table)
    match command:
        case c.PlaceButton():
            return [seating.place_button(table, command.seat, command.reason)]
        case c.SwitchTapping():
            return [seating.switch_tapping(table, command.tapped)]
        case c.RecountStack():
            return recounts.recount(table, command, moment, allowances)
        case c.ReportHiddenChips():
            return [recounts.hidden_chips(table, command)]
        case c.CatchUp():
            return catch_up(table, command, moment, allowances)
        case c.UndoNote():
            return notes.undo_note(table, command)
        case c.MarkAway():
            return [penalties.go_away(table, command, moment)]
        case c.MarkBack():
            return [penalties.come_back(table, command)]
        case c.ReportDodgedBlind():
            return penalties.dodge_blind(table, command, moment)
        case c.CallFloor():
            return [floor.call(table, command, moment)]
        case c.CloseFloorCall():
            return [floor.close_call(table, command)]
        case c.GivePenalty():
            return penalties.give(table, command, moment)
        case c.LiftPenalty():
            return [penalties.lift(table, command, moment)]
