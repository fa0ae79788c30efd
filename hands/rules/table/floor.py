"""Calling the floor, and the house's rule that bears on the call."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import get_type_hints

from msgspec import Meta

from hands.rules.hand.events import CardsReported, ChipsRuled, OutOfTurnHeld
from hands.rules.table.commands import CallFloor, CloseFloorCall
from hands.rules.table.events import CallReason, FloorCallClosed, FloorCalled, RulesAtTable
from hands.rules.table.seating import require_open
from hands.rules.table.sentences import CALL_NAMES
from hands.rules.table.state import Table
from room.kernel.rules.language import language, phrase
from room.kernel.rules.messages import Frozen, Message, Moment, Refusal, Strict, message, say

MAX_OPEN_CALLS = 20
_SETTINGS: dict[CallReason, tuple[str, ...]] = {
    "pot": ("disputes_close", "shows_first", "all_in_hands_tabled", "odd_chip"),
    "amount": ("minimum_raise_preflop", "minimum_raise_later", "string_bet"),
    "out_of_turn": ("out_of_turn",),
    "exposed_card": ("exposed_by_player", "first_cards_exposed_is_misdeal", "penalties_start"),
    "misdeal": ("misdeal_closes", "first_cards_exposed_is_misdeal", "four_card_flop"),
    "dead_hand": ("fold_with_no_bet", "absent_hand_dies", "absent_all_in_stays_live"),
    "clock": ("clock_seconds", "clock_countdown_seconds", "clock_called_by", "clock_out_with_no_bet"),
    "chips": ("hidden_chips_found_late", "dodged_blinds"),
    "conduct": ("penalties_start",),
    "other": ("disputes_close",),
}


class HouseRuleOn(Frozen):
    about: CallReason
    title: str
    # Where the house's rulebook says so; may be empty.
    clause: str
    lines: tuple[str, ...]


class OpenFloorCall(Frozen):
    about: CallReason
    note: str
    seat: int | None
    hand: int | None
    at_ms: int
    rule: HouseRuleOn
    # Names it, to close or answer it.
    version: int = 0


def call(table: Table, command: CallFloor, moment: Moment) -> FloorCalled:
    require_open(table)
    if command.seat is not None and command.seat > table.size:
        raise Refusal("no_such_seat.size", table=table.name, seats=table.size)
    if len(table.calls) >= MAX_OPEN_CALLS:
        raise Refusal("too_many.calls", table=table.name, most=MAX_OPEN_CALLS)
    if command.hand and command.hand > table.hands_begun:
        raise Refusal("no_such_hand.table", table=table.name, hand=command.hand)
    hand = command.hand or (table.deal.number if table.deal else None)
    return FloorCalled(command.about, command.note.strip(), command.seat, hand, moment.now_ms)


def close_call(table: Table, command: CloseFloorCall) -> FloorCallClosed:
    if not table.calls or command.call not in (None, *table.calls):
        raise Refusal("no_call", table=table.name)
    return FloorCallClosed(command.note.strip(), command.call)


def unasked(
    table: Table, about: CallReason, seat: int | None, note: Message, moment: Moment, *, cause: int = 1
) -> list[FloorCalled]:
    """`cause` is the place, among its command's events, of the one that raises it."""
    called = FloorCalled(
        about, note, seat, table.deal.number if table.deal else None, moment.now_ms, table.version + cause
    )
    return [called] if len(table.calls) < MAX_OPEN_CALLS else []


def ended_with(table: Table, undone: Collection[int]) -> list[FloorCallClosed]:
    return [FloorCallClosed("", version) for version, call in table.calls.items() if call.cause in undone]


def called_by(table: Table, events: Sequence[object], moment: Moment, *, cause: int = 1) -> list[FloorCalled]:
    """What the house penalises, or leaves to the floor, calls the floor by itself."""
    for event in events:
        if isinstance(event, CardsReported) and event.penalty_due:
            return unasked(table, "exposed_card", event.seat, message("call.exposed"), moment, cause=cause)
        if isinstance(event, ChipsRuled) and event.ruling == "call_or_fold":
            return unasked(table, "amount", event.seat, message("call.undercall"), moment, cause=cause)
        if isinstance(event, OutOfTurnHeld) and "out_of_turn" in table.rules.table.warned_first:
            return unasked(table, "out_of_turn", event.seat, message("call.out_of_turn"), moment, cause=cause)
    return []


def open_calls(table: Table) -> tuple[OpenFloorCall, ...]:
    """The oldest first."""
    return tuple(
        OpenFloorCall(it.about, say(it.note), it.seat, it.hand, it.at_ms, house_rule(table.rules, it.about), version)
        for version, it in sorted(table.calls.items())
    )


def open_call(table: Table) -> OpenFloorCall | None:
    """The latest."""
    return open_calls(table)[-1] if table.calls else None


def house_rule(rules: RulesAtTable, about: CallReason) -> HouseRuleOn:
    """Written from the settings themselves, so that it is true of a house that its owner has edited."""
    lines = (_line(rules.hand if hasattr(rules.hand, name) else rules.table, name) for name in _SETTINGS[about])
    return HouseRuleOn(about, phrase(CALL_NAMES[about]), getattr(rules.table.clauses, about, ""), tuple(lines))


def _line(section: Strict, name: str) -> str:
    notes, value = _notes(type(section), name), getattr(section, name)
    title = next(phrase(note.title) for note in notes if note.title)
    if isinstance(value, bool):
        whether = next(phrase(note.description) for note in notes if note.description)
        return phrase("{whether}: yes." if value else "{whether}: no.", whether=whether.rstrip("."))
    if isinstance(value, int):
        return phrase("{title}: {value} seconds.", title=title, value=value)
    label = next(phrase(note.extra_json_schema["labels"][value]) for note in notes if note.extra_json_schema)
    return f"{title}: {label if language() == 'de' else label[0].lower() + label[1:]}."


@cache
def _notes(section: type[Strict], name: str) -> tuple[Meta, ...]:
    notes: tuple[Meta, ...] = get_type_hints(section, include_extras=True)[name].__metadata__
    return notes
