"""A table's events in plain sentences."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import assert_never

from hands.rules.hand import engine
from hands.rules.hand.actions import HandAction
from hands.rules.hand.cards import spelled
from hands.rules.hand.events import HandEvent, HandStarted
from hands.rules.hand.sentences import account, in_brief
from hands.rules.table import events as e
from hands.rules.table.deal import hands_through
from hands.rules.table.settings import OFFENCE_NAMES, PenaltyKind
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Text, in_a_row, message
from room.kernel.rules.words import Words, counted, listed

CALL_NAMES: dict[e.CallReason, str] = {
    "pot": "A disputed pot",
    "amount": "The size of a bet",
    "out_of_turn": "Action out of turn",
    "exposed_card": "An exposed card",
    "misdeal": "A misdeal",
    "dead_hand": "A dead or mucked hand",
    "clock": "The clock",
    "chips": "Hidden or missing chips",
    "conduct": "A player's conduct",
    "other": "Something else",
}
_BUTTON_WAYS = {
    "drawn": "is drawn for",
    "first_seat": "starts at",
    "last_seat": "starts on the dealer's right, at",
    "high_card": "goes by high card to",
    "by_hand": "is placed at",
}


def penalty_words(kind: PenaltyKind, count: int) -> str:
    match kind:
        case "verbal" | "written":
            return f"a {kind} warning"
        case "hands" | "rounds" | "minutes":
            return f"{counted(count, kind[:-1])} away from the table"
        case "disqualification":
            return "disqualification"
        case "ban":
            return f"a ban of {counted(count, 'day')}" if count else "a ban"
    assert_never(kind)


def told(deal: Deal, words: Words, since: int = 0) -> list[tuple[int, str]]:
    return [(version, words.say(text)) for version, text in accounts(deal, words, since)]


def accounts(deal: Deal, words: Words, since: int = 0) -> list[tuple[int, Text]]:
    """The hand's standing events from that version on, each with its version."""
    words = naming(deal, words)
    return [
        (step.version, account(hand, step.event, words))
        for hand, step in hands_through(deal)
        if step.version >= since and isinstance(step.event, HandEvent)
    ]


def naming(deal: Deal, words: Words) -> Words:
    """Players go by the names that they were seated under, so that a sentence opens no other stream."""
    names = {dealt.player: dealt.name for dealt in deal.seats.values()}
    return Words(words.currency, words.time_zone, lambda kind, id: names.get(id) or words.name(kind, id))


def changes(table: Table, stacks: tuple[e.StackChange, ...], words: Words) -> str:
    return listed(
        [
            f"{each.name} from {table.spell(each.before, words.currency)} to {table.spell(each.after, words.currency)}"
            for each in stacks
            if each.before != each.after
        ]
    )


def differences(unit: str, before: Sequence[HandAction], after: Sequence[HandAction]) -> Text:
    parts = []
    for how, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if how != "equal":
            was, now = in_brief(before[start:end], unit), in_brief(after[new_start:new_end], unit)
            parts.append(message(f"mended.{how}", was=was, now=now))
    return in_a_row(parts) or message("mended.same")


def _caught_up(table: Table, event: e.TableCaughtUp, words: Words) -> Text:
    missed = message(
        "caught_up.unknown" if event.hands_missed is None else "caught_up.missed", count=event.hands_missed or 0
    )
    parts = [missed, message("caught_up.button", seat=event.button)] if event.button else [missed]
    moved = changes(table, event.stacks, words)
    parts.append(message("caught_up.counted" if moved else "caught_up.same", changes=moved))
    if event.worked_out:
        parts.append(message("caught_up.worked_out", seat=event.worked_out))
    return in_a_row(parts)


def _quoting(note: str) -> str:
    return f": “{note}”" if note else "."


def describe(table: Table, event: e.TableEvent | HandEvent, words: Words) -> str:
    if isinstance(event, HandStarted):
        return engine.describe(engine.begin(event, table.rules.hand), event, words)
    if isinstance(event, HandEvent):
        assert table.deal is not None
        return engine.describe(table.deal.hand, event, naming(table.deal, words))

    def amount(value: int) -> str:
        return table.spell(value, words.currency)

    seated = table.seats.get(getattr(event, "seat", None) or 0)
    who = seated.name if seated else ""
    match event:
        case e.TableOpened():
            return f"{event.name} opens with {event.size} seats, under the rules of {event.rules.name.rstrip('.')}."
        case e.TableClosed():
            return f"{table.name} closes."
        case e.ChairsArranged():
            unusable = listed([f"seat {seat}" for seat in event.unusable])
            return f"{table.name} has {event.size} seats" + (f"; {unusable} cannot be used." if unusable else ".")
        case e.TappingSwitched():
            return "Hands are tapped from now on." if event.tapped else "Hands are no longer tapped."
        case e.SeatTaken():
            return f"{event.occupant.name} takes seat {event.seat} with {amount(event.occupant.stack)}."
        case e.SeatLeft():
            stack = amount(event.stack) if event.stack else "nothing"
            return f"{who} leaves seat {event.seat} with {stack} ({words.say(event.cause)})."
        case e.SeatSwitched():
            return f"{who} moves from seat {event.seat} to seat {event.to}."
        case e.ChipsAdded():
            return f"{who} gets {amount(event.amount)} ({words.say(event.cause)})."
        case e.ChipsRemoved():
            return f"{amount(event.amount)} is taken from {who} ({words.say(event.cause)})."
        case e.StacksCounted():
            return f"Stacks are counted: {changes(table, event.stacks, words) or 'no change'}."
        case e.StackRecounted():
            difference = f"{amount(abs(event.after - event.before))} {'more' if event.after > event.before else 'less'}"
            return (
                f"{who} is recounted at {amount(event.after)}, {difference} than recorded: “{words.say(event.reason)}”"
            )
        case e.HiddenChipsFound():
            moved = changes(table, event.stacks, words)
            return (
                f"{amount(event.amount)} in hidden chips is found at seat {event.seat}. {words.say(event.reason)}"
                + (f" That takes {moved}." if moved else "")
            )
        case e.ButtonPlaced():
            card = f", with the {spelled([event.draws[-1][event.seat]])}" if event.draws else ""
            return f"The button {_BUTTON_WAYS[event.how]} seat {event.seat}{card}{_quoting(event.reason)}"
        case e.ButtonMoved():
            dead = "" if event.positions.button in table.seats else ", dead"
            return f"The button is on seat {event.positions.button}{dead}."
        case e.TapUndone() | e.NoteUndone():
            return f"Undone: {words.say(event.reason)}"
        case e.TapRedone():
            return f"Done again: {words.say(event.reason)}"
        case e.HandMended():
            return words.say(
                message("mended.by_dealer", hand=event.hand, changes=differences(table.unit, event.before, event.after))
            )
        case e.TableCaughtUp():
            return words.say(_caught_up(table, event, words))
        case e.PenaltyHandOwed():
            return f"Hand {event.hand} is void, so {who} still has it to sit out."
        case e.PlayRetracted():
            return f"The floor takes back {counted(len(event.retracts), 'event')} of hand {event.hand}."
        case e.HandHeld():
            return f"Hand {event.result.number} ends with a pot unawarded."
        case e.HandCorrected():
            return f"Hand {event.after.number} is {'void' if event.after.void else 'corrected'}."
        case e.ChipsRestored():
            where = "" if event.table == table.id else f" at {words.name('table', event.table)}"
            verb = "gets" if event.amount > 0 else "pays back"
            return f"{who} {verb} {amount(abs(event.amount))} from hand {event.hand}{where}."
        case e.RulingMade():
            late = ", after disputes had closed" if event.override else ""
            return f"The floor rules on hand {event.hand}{late}. {words.say(event.finding)} “{event.reason}”"
        case e.PlayerWentAway():
            return f"{who} is away{', with the floor’s leave' if event.has_leave else ''}."
        case e.PlayerCameBack():
            return f"{who} is back."
        case e.OccupantRenamed():
            return f"{who} is now shown as {event.name}."
        case e.BlindDodged():
            return f"{who} dodged a blind{', and posts both in the next hand' if event.owes_blinds else ''}."
        case e.PenaltyGiven():
            offence = OFFENCE_NAMES[event.offence].lower()
            return f"{who} is given {penalty_words(event.kind, event.count)} for {offence}: “{event.reason}”"
        case e.PenaltyBegan():
            return f"The minutes away start for {who}."
        case e.PenaltyLifted():
            return f"The penalty on {who} is lifted: “{event.reason}”"
        case e.PenaltyWithdrawn():
            what, name = penalty_words(event.kind, event.count), who or words.name("player", event.player)
            return f"The floor withdraws {what}, given to {name} by mistake: “{event.reason}”"
        case e.FloorCalled():
            about = CALL_NAMES[event.about].lower() + (f", at seat {event.seat}" if event.seat else "")
            return f"The floor is called about {about}{_quoting(words.say(event.note))}"
        case e.FloorCallClosed():
            return f"The floor call is closed{_quoting(words.say(event.note))}"
    assert_never(event)
