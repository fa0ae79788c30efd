"""An undo can be undone, for as long as nothing else has been played."""

from hands.rules.hand.events import HandEvent, HandStarted
from hands.rules.table import floor
from hands.rules.table.events import ButtonMoved, TapRedone
from hands.rules.table.evolve import fold
from hands.rules.table.sentences import accounts
from hands.rules.table.state import Table, UndoneTap
from hands.rules.table.undo import stack_changes
from room.kernel.rules.messages import Event, Moment, Refusal, Text, in_a_row
from room.kernel.rules.words import Words


def next_redo(table: Table) -> UndoneTap | None:
    undone = table.undone[-1] if table.undone and not table.closed else None
    if undone is None or undone.after != table.last_played:
        return None
    if isinstance(start := undone.events[0], HandStarted):
        dealt = {seat: (start.lineup.players[seat], stack) for seat, stack in start.lineup.stacks.items()}
        if not dealt.items() <= {seat: (who.player, who.stack) for seat, who in table.seats.items()}.items():
            return None
    return undone


def events_of(undone: UndoneTap) -> list[Event]:
    moved = [ButtonMoved(undone.positions)] if undone.positions else []
    return [*moved, *(event for event in undone.events if isinstance(event, HandEvent))]


def what_it_did(table: Table, undone: UndoneTap, words: Words) -> Text:
    deal = fold(table, events_of(undone)).deal
    assert deal is not None
    return in_a_row(text for _, text in accounts(deal, words, table.version + 1))


def redo(table: Table, moment: Moment, words: Words) -> list[Event]:
    undone = next_redo(table)
    if undone is None:
        raise Refusal("nothing_to_redo")
    events = events_of(undone)
    after = fold(table, events)
    stacks = tuple(each for each in stack_changes(table, after, table.seats) if each.before != each.after)
    redone = TapRedone(after.hands_begun, len(events), what_it_did(table, undone, words), stacks)
    return [redone, *events, *floor.called_by(table, events, moment, cause=2)]
