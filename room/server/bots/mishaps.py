"""What goes wrong around a hand, and what the floor does about it. The rules may refuse any of these."""

from random import Random
from typing import Any, get_args

from hands.rules.hand.commands import CorrectBet, ForceAction, ForceClock, HandCommand, ReviveHand, VoidHand
from hands.rules.table import commands as c
from hands.rules.table.events import CallReason
from hands.rules.table.penalties import FOR_GOOD
from hands.rules.table.settings import Offence, PenaltyKind
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Command

BY_THE_FLOOR = (c.Ruling, c.GivePenalty, c.LiftPenalty, ForceClock)
_REASON = "The floor saw it so."
# Fewer players than this are never thinned by a disqualification.
_CROWD = 5


def as_ruling(tap: HandCommand, hand: int) -> Command:
    """What only the floor may do to a hand is done by a ruling. Any other tap is returned as it is."""
    match tap:
        case CorrectBet():
            return c.RuleAmount(tap.table, tap.to, hand=hand, reason=tap.reason)
        case ForceAction():
            return c.RuleAction(tap.table, tap.seat, tap.move, tap.to, hand=hand, reason=tap.reason)
        case ReviveHand():
            return c.RuleLive(tap.table, tap.seat, hand=hand, reason=tap.reason)
        case VoidHand():
            return c.RuleVoid(tap.table, hand=hand, reason=tap.reason)
    return tap


def in_a_hand(table: Table, random: Random) -> Command:
    deal = table.running
    assert deal is not None
    id, seat, about = table.id, random.choice(list(deal.seats)), _about(deal.number)
    if deal.hand.phase == "showdown" and random.random() < 0.4:
        return c.RuleHold(id, **about)
    return random.choice(
        [
            *[c.UndoTap(id)] * 4,
            c.RuleRewind(id, random.choice(deal.played).version, **about),
            c.RuleDead(id, seat, **about),
            c.CallFloor(id, random.choice(get_args(CallReason)), seat),
            _recount(table, deal, seat, random),
            *[_penalty(table, seat, random)] * 2,
            _lift(table),
            c.UndoNote(id, table.note.version if table.note else 1),
        ]
    )


def after_a_hand(table: Table, random: Random) -> Command:
    deal = table.deal
    assert deal is not None
    id, chip, (seat, other) = table.id, deal.hand.stakes.chip, random.sample(list(deal.seats), 2)
    latest = _about(deal.number)
    any_hand = _about(max(deal.number - random.choice((0, 0, 1, 2)), 1))
    seated = random.choice(list(table.seats))
    return random.choice(
        [
            *[c.UndoTap(id)] * 2,
            c.RuleRewind(id, random.choice(deal.played).version, **latest),
            c.RuleLive(id, seat, **latest),
            c.RuleDead(id, seat, **any_hand),
            c.RuleAmount(id, deal.hand.stakes.least_bet * random.randint(2, 4), **any_hand),
            *[c.RuleWinners(id, (seat,), **any_hand)] * 2,
            c.RuleHold(id, amount=random.choice((None, 3 * chip)), **any_hand),
            c.RuleVoid(id, **any_hand),
            c.RuleChips(id, (c.SeatChange(seat, chip), c.SeatChange(other, -chip)), **any_hand),
            c.ReportHiddenChips(id, seat, chip),
            c.ReportDodgedBlind(id, seated),
            _recount(table, deal, seated, random),
            _penalty(table, seated, random),
            _lift(table),
            c.UndoNote(id, table.note.version if table.note else 1),
        ]
    )


def _about(hand: int) -> dict[str, Any]:
    return {"hand": hand, "reason": _REASON, "override": True}


def _recount(table: Table, deal: Deal, seat: int, random: Random) -> c.RecountStack:
    return c.RecountStack(table.id, seat, max(table.behind(seat) + random.choice((-1, 1)) * deal.hand.stakes.chip, 0))


def _penalty(table: Table, seat: int, random: Random) -> c.GivePenalty:
    kinds = [kind for kind in get_args(PenaltyKind) if len(table.seats) >= _CROWD or kind not in FOR_GOOD]
    return c.GivePenalty(table.id, seat, random.choice(kinds), _REASON, 1, random.choice(get_args(Offence)))


def _lift(table: Table) -> c.LiftPenalty:
    owed = {seat: who.standing.hands_out + who.standing.minutes_out for seat, who in table.seats.items()}
    return c.LiftPenalty(table.id, max(owed, key=owed.__getitem__), _REASON)
