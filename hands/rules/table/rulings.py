"""The floor's rulings that go back into a table's latest hand, and what all rulings share."""

from functools import reduce

from hands.rules.hand import commands as in_hand
from hands.rules.hand import engine
from hands.rules.hand.actions import actions_in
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
from hands.rules.hand.sentences import account, in_brief
from hands.rules.hand.state import Hand
from hands.rules.table import commands as c
from hands.rules.table import events as e
from hands.rules.table import floor, mending, undo
from hands.rules.table.deal import provisional, result_of, without
from hands.rules.table.dealing import one_tap
from hands.rules.table.evolve import fold
from hands.rules.table.sentences import accounts, differences, naming
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Event, Moment, Refusal, Text, in_a_row, message
from room.kernel.rules.words import Words

VOID = message("finding.void")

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
    c.RuleMend: ("mend", "amount"),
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
        raise Refusal("no_such_hand.table", table=table.name, hand=command.hand)
    if is_late(table, command.hand) and not command.override and not releases(table, command):
        when = "hand_end" if table.rules.table.disputes_close == "hand_end" else "next_hand"
        raise Refusal(f"dispute_closed.{when}", hand=command.hand)


def made(table: Table, command: c.Ruling, finding: Text, stacks: tuple[e.StackChange, ...]) -> list[Event]:
    """The record of a ruling, given the table before it, and the end of each floor call that it answers."""
    kind, about = _KINDS[type(command)]
    release, calls = releases(table, command), _answered(table, command, about)
    about = table.calls[calls[0]].about if calls and about == "other" else about
    rule = command.rule.strip() or getattr(table.rules.table.clauses, about, "") or message("ruling.discretion")
    late = is_late(table, command.hand) and not release
    ruling = e.RulingMade(
        "release_pot" if release else kind, command.hand, finding, command.reason, rule, late, stacks, calls
    )
    return [ruling, *(e.FloorCallClosed("", version) for version in calls)]


def _answered(table: Table, command: c.Ruling, about: e.CallReason) -> tuple[int, ...]:
    if command.answers is not None:
        return tuple(version for version in table.calls if version in command.answers)
    return tuple(at for at, call in table.calls.items() if call.hand == command.hand and call.about == about)


def goes_back(table: Table, command: c.Ruling) -> bool:
    """Whether the ruling acts within the latest hand. Any other corrects a finished hand's result."""
    deal = table.deal
    if deal is None or deal.number != command.hand or deal.corrected:
        return False
    if deal.result is None or isinstance(command, c.RuleRewind):
        return True
    return isinstance(command, Amendment) and deal.ended_at >= table.emptied_at and undo.floor_may_reopen(table)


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
        case c.RuleMend():
            events = mending.mend(table, command.actions, moment, by_ruling=True)
            mended = events[0]
            assert isinstance(mended, e.HandMended)
            finding = differences(table.unit, mended.before, mended.after)
        case c.RuleWinners() | c.RuleChips():
            raise Refusal("hand_under_way.award", hand=deal.number)
        case _:
            versions, ruled, finding = amended(table, deal, command, moment, words)
            events = [*([undo.retract(table, versions, moment)] if versions else []), *ruled]
    after = fold(table, events)
    undo.require_solvent(after)
    undone = [version for event in events if isinstance(event, e.PlayRetracted) for version in event.retracts]
    ruling = made(table, command, finding, undo.stack_changes(table, after, deal.seats))
    return [*events, *ruling, *(closed for closed in floor.ended_with(table, undone) if closed not in ruling)]


def amended(
    table: Table, deal: Deal, command: c.Ruling, moment: Moment, words: Words
) -> tuple[list[int], list[HandEvent], Text]:
    """What must be taken back for the ruling to bite, the events that follow from it, and its finding."""
    if deal.result and deal.result.void:
        raise Refusal("hand_void.rewind", hand=deal.number)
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


def _finding(table: Table, deal: Deal, hand: Hand, events: list[HandEvent], words: Words) -> Text:
    match events[0]:
        case BetCorrected(before=before, after=after):
            was, now = (table.amount(max(totals.values())) for totals in (before, after))
            return message("finding.bet", now=now, was=was, names=[deal.seats[seat].name for seat in after])
        case HandKilled(seat=seat, returned=0):
            return message("finding.dead", name=deal.seats[seat].name)
        case HandKilled(seat=seat, returned=returned):
            return message("finding.dead_uncalled", name=deal.seats[seat].name, amount=table.amount(returned))
        case HandRevived(seat=seat):
            return message("finding.live", name=deal.seats[seat].name)
        case HandVoided():
            return VOID
    forced = next(index for index, event in enumerate(events) if isinstance(event, ActionForced))
    stands = message(
        "finding.stands", action=account(reduce(engine.evolve, events[: forced + 1], hand), events[forced + 1], words)
    )
    passed = in_brief(actions_in(events[:forced], 0), table.unit)
    return in_a_row([passed and message("finding.passed", actions=passed), stands])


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


def _rewind(table: Table, deal: Deal, command: c.RuleRewind, moment: Moment, words: Words) -> tuple[list[Event], Text]:
    start, *later = undo.taps(deal)
    # The event just before a start is the button's move, which is part of the same tap.
    if command.version < start[0] - 1:
        raise Refusal("before_the_hand", hand=deal.number)
    versions = [version for tap in later if tap[0] > command.version for version in tap]
    if not versions:
        raise Refusal("no_change.rewind")
    retracted = undo.retract(table, versions, moment)
    finding = message("finding.rewind", action=accounts(deal, words, versions[0])[0][1])
    return [retracted, *undo.resumed(fold(table, [retracted]), moment)], finding


def _hold(table: Table, deal: Deal, command: c.RuleHold, moment: Moment, words: Words) -> tuple[list[Event], Text]:
    """Ends the hand, so that the next can be dealt. Any other pot that has no winner yet is held too."""
    if deal.hand.phase != "showdown":
        raise Refusal("still_betting.hold")
    if command.amount:
        raise Refusal("hand_under_way.hold_part")
    hand, unawarded = provisional(deal.hand, moment)
    result = result_of(deal, hand.result).holding({command.pot, *unawarded})
    amounts = [table.amount(result.held_from(at)) for at in result.held]
    return [e.HandHeld(result)], message("finding.held", amounts=amounts)
