"""The floor's rulings that go back into a table's latest hand, and what all rulings share."""

from functools import reduce

from hands.rules.hand import commands as in_hand
from hands.rules.hand import engine
from hands.rules.hand.events import (
    ActionForced,
    BetCorrected,
    BetReturned,
    HandEvent,
    HandKilled,
    HandRevived,
    HandSettled,
    HandVoided,
    WinnersNamed,
)
from hands.rules.hand.state import Hand
from hands.rules.table import commands as c
from hands.rules.table import events as e
from hands.rules.table import undo
from hands.rules.table.deal import provisional, result_of, without
from hands.rules.table.dealing import one_tap
from hands.rules.table.evolve import fold
from hands.rules.table.sentences import naming, told
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Event, Moment, Refusal
from room.kernel.rules.words import Words, listed

VOID = "The hand is void, and every chip goes back."

Amendment = c.RuleAmount | c.RuleDead | c.RuleLive

# What each ruling is recorded as, and the kind of dispute whose clause it cites by default.
_KINDS: dict[type[c.Ruling], tuple[e.RulingKind, e.CallReason]] = {
    c.RuleRewind: ("rewind", "other"),
    c.RuleAmount: ("correct_amount", "amount"),
    c.RuleAction: ("force_action", "amount"),
    c.RuleDead: ("kill", "dead_hand"),
    c.RuleLive: ("revive", "dead_hand"),
    c.RuleVoid: ("void", "misdeal"),
    c.RuleWinners: ("award_again", "pot"),
    c.RuleHold: ("hold_pot", "pot"),
    c.RuleChips: ("move_chips", "pot"),
}


def is_late(table: Table, hand: int) -> bool:
    """Whether the house's window for disputing this hand has closed."""
    if table.deal is None or table.deal.number != hand:
        return True
    return table.rules.table.disputes_close == "hand_end" and table.running is None


def releases(table: Table, command: c.Ruling) -> bool:
    return isinstance(command, c.RuleWinners) and any(
        (it.hand, it.pot) == (command.hand, command.pot) for it in table.held
    )


def require_in_time(table: Table, command: c.Ruling) -> None:
    if not 1 <= command.hand <= table.hands_begun:
        raise Refusal("no_such_hand", f"{table.name} has no hand {command.hand}.")
    if is_late(table, command.hand) and not command.override and not releases(table, command):
        when = "it ended" if table.rules.table.disputes_close == "hand_end" else "the next hand started"
        raise Refusal(
            "dispute_closed", f"Disputes over hand {command.hand} closed when {when}. The floor may override."
        )


def made(table: Table, command: c.Ruling, finding: str, stacks: tuple[e.StackChange, ...]) -> list[Event]:
    """The record of a ruling, given the table before it. It answers an open floor call."""
    kind, about = _KINDS[type(command)]
    release = releases(table, command)
    about = table.call.about if table.call and about == "other" else about
    rule = command.rule.strip() or getattr(table.rules.table.clauses, about, "") or "The floor's discretion"
    late = is_late(table, command.hand) and not release
    ruling = e.RulingMade("release_pot" if release else kind, command.hand, finding, command.reason, rule, late, stacks)
    return [ruling, e.FloorCallClosed("")] if table.call else [ruling]


def goes_back(table: Table, command: c.Ruling) -> bool:
    """Whether the ruling acts within the latest hand. Any other corrects a finished hand's result."""
    deal = table.deal
    if deal is None or deal.number != command.hand or deal.corrected:
        return False
    return deal.result is None or isinstance(command, c.RuleRewind | Amendment)


def rule(table: Table, command: c.Ruling, moment: Moment, words: Words) -> list[Event]:
    deal = table.deal
    assert deal is not None
    words = naming(deal, words)
    events: list[Event]
    match command:
        case c.RuleRewind():
            events, finding = _rewind(table, deal, command, moment, words)
        case c.RuleHold():
            events, finding = _hold(table, deal, command, moment, words)
        case c.RuleWinners() | c.RuleChips():
            raise Refusal("hand_under_way", f"Hand {deal.number} is not over. Rewind it, or let it finish first.")
        case _:
            versions, ruled, finding = amended(table, deal, command, moment, words)
            events = [*([undo.retract(table, versions, moment)] if versions else []), *ruled]
    after = fold(table, events)
    undo.require_solvent(after)
    return [*events, *made(table, command, finding, undo.stack_changes(table, after, deal.seats))]


def amended(
    table: Table, deal: Deal, command: c.Ruling, moment: Moment, words: Words
) -> tuple[list[int], list[HandEvent], str]:
    """What must be taken back for the ruling to bite, the events that follow from it, and its finding."""
    if deal.result and deal.result.void:
        raise Refusal("hand_void", f"Hand {deal.number} is void. Rewind it first.")
    versions = _settling(deal, names_too=not isinstance(command, c.RuleAmount)) if deal.result else []
    hand = without(deal, versions).hand if versions else deal.hand
    events = engine.decide(hand, _as_played(table.id, command), moment)
    finding = _finding(table, deal, hand, events, words)
    if versions and isinstance(command, c.RuleAmount):
        events += _same_winners(deal.hand, reduce(engine.evolve, events, hand), moment)
    return versions, one_tap(events), finding


def _same_winners(settled: Hand, hand: Hand, moment: Moment) -> list[HandEvent]:
    """A corrected amount changes what the winners are paid, not who they are, as long as the pots are the same."""
    assert settled.result is not None
    events: list[HandEvent] = []
    if [pot.seats for pot in engine.pots(hand)] == [pot.seats for pot in settled.result.pots]:
        for named in settled.named:
            due = None if hand.is_over else engine.options(hand).award
            if due and (due.pot, due.run) == (named.pot, named.run):
                awarded = engine.decide(hand, in_hand.AwardPot("", named.winners, named.low_winners), moment)
                events, hand = events + awarded, reduce(engine.evolve, awarded, hand)
    return events


def _finding(table: Table, deal: Deal, hand: Hand, events: list[HandEvent], words: Words) -> str:
    match events[0]:
        case BetCorrected(before=before, after=after):
            was, now = (table.spell(max(totals.values()), words.currency) for totals in (before, after))
            return f"The bet is {now}, not {was}, for {listed([deal.seats[seat].name for seat in after])}."
        case HandKilled(seat=seat, returned=returned):
            back = f" The uncalled {table.spell(returned, words.currency)} goes back." if returned else ""
            return f"The hand of {deal.seats[seat].name} is dead.{back}"
        case HandRevived(seat=seat):
            return f"The hand of {deal.seats[seat].name} is live."
        case HandVoided():
            return VOID
    forced = next(index for index, event in enumerate(events) if isinstance(event, ActionForced))
    return f"This action stands: {engine.describe(hand, events[forced + 1], words)}"


def _as_played(table: str, command: c.Ruling) -> in_hand.HandCommand:
    match command:
        case c.RuleAmount():
            return in_hand.CorrectBet(table, command.reason, command.to)
        case c.RuleAction():
            return in_hand.ForceAction(table, command.seat, command.move, command.reason, command.to)
        case c.RuleDead():
            return in_hand.KillHand(table, command.seat, command.cause, command.reason)
        case c.RuleLive():
            return in_hand.ReviveHand(table, command.seat, command.reason)
    return in_hand.VoidHand(table, command.reason)


def _settling(deal: Deal, *, names_too: bool) -> list[int]:
    """The award, with the uncalled bet that went back just before it."""
    at = next(index for index, step in enumerate(deal.played) if isinstance(step.event, HandSettled))
    versions = [deal.played[at].version]
    if isinstance(deal.played[at - 1].event, BetReturned):
        versions.append(deal.played[at - 1].version)
    return versions + [step.version for step in deal.played if names_too and isinstance(step.event, WinnersNamed)]


def _rewind(table: Table, deal: Deal, command: c.RuleRewind, moment: Moment, words: Words) -> tuple[list[Event], str]:
    start, *later = undo.taps(deal)
    # The event just before a start is the button's move, which is part of the same tap.
    if command.version < start[0] - 1:
        raise Refusal("before_the_hand", f"That is before hand {deal.number} was dealt. To cancel the hand, void it.")
    versions = [version for tap in later if tap[0] > command.version for version in tap]
    if not versions:
        raise Refusal("no_change", "Nothing that stands came after that event.")
    retracted = undo.retract(table, versions, moment)
    first = told(deal, words, versions[0])[0][1]
    return [retracted, *undo.resumed(fold(table, [retracted]), moment)], f"Play goes back to before this: {first}"


def _hold(table: Table, deal: Deal, command: c.RuleHold, moment: Moment, words: Words) -> tuple[list[Event], str]:
    """Ends the hand, so that the next can be dealt. Any other pot that has no winner yet is held too."""
    if deal.hand.phase != "showdown":
        raise Refusal("still_betting", "The betting is not over. Finish it, or void the hand.")
    if command.amount:
        raise Refusal("hand_under_way", "Part of a pot is held once it has been awarded. Hold all of it, or award it.")
    hand, unawarded = provisional(deal.hand, moment)
    result = result_of(deal, hand.result).holding({command.pot, *unawarded})
    amounts = listed([table.spell(result.held_from(at), words.currency) for at in result.held])
    return [e.HandHeld(result)], f"The floor holds {amounts} while play goes on."
