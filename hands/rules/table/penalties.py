"""Penalties and absence: what keeps a seated player out of hands."""

from collections.abc import Sequence

from hands.rules.hand.dead_hands import killed
from hands.rules.hand.flow import Play
from hands.rules.table import events as e
from hands.rules.table import floor
from hands.rules.table.commands import (
    GivePenalty,
    LiftPenalty,
    MarkAway,
    MarkBack,
    ReportDodgedBlind,
    WithdrawPenalty,
)
from hands.rules.table.dealing import one_tap, with_chips
from hands.rules.table.occupant import MINUTE_MS
from hands.rules.table.settings import TIME_OUT, Offence, PenaltyKind, PenaltyStep, TableRules
from hands.rules.table.state import Table
from room.kernel.rules.messages import Event, Frozen, Moment, Refusal, message

FOR_GOOD = ("disqualification", "ban")
LONGEST = 600


def next_step(rules: TableRules, earlier: Sequence[Offence], offence: Offence) -> PenaltyStep:
    """What the house gives for this offence, after those that still count."""
    if offence in rules.disqualifying:
        return PenaltyStep("disqualification")
    time_outs = [step for step in rules.penalty_steps if step.kind in TIME_OUT]
    if offence in rules.warned_first and time_outs:
        repeats = earlier.count(offence)
        return time_outs[min(repeats, len(time_outs)) - 1] if repeats else PenaltyStep("verbal")
    return rules.penalty_steps[min(len(earlier), len(rules.penalty_steps) - 1)]


def give(table: Table, command: GivePenalty, moment: Moment) -> list[Event]:
    seat, kind = command.seat, command.kind
    who = table.occupant(seat)
    if kind in TIME_OUT and not 1 <= command.count <= LONGEST:
        raise Refusal(f"bad_penalty.{kind}", most=LONGEST)
    if who.standing.disqualified_for is not None:
        raise Refusal("disqualified", name=who.name)
    count = command.count if kind in (*TIME_OUT, "ban") else 0
    # A round is a hand for each player at the table, the offender included (TDA 74).
    hands = count * {"hands": 1, "rounds": max(len(with_chips(table)), 1)}.get(kind, 0)
    at_once = kind in FOR_GOOD or (kind in TIME_OUT and table.rules.table.penalties_start == "at_once")
    waits = kind == "minutes" and table.in_hand(seat) and not at_once
    given = e.PenaltyGiven(seat, who.player, kind, count, hands, command.offence, command.reason, moment.now_ms, waits)
    events: list[Event] = []
    hand = table.running.hand if table.running else None
    # At a showdown the cards speak first.
    if at_once and hand and seat in hand.live and hand.phase == "betting":
        play = Play(hand, moment.now_ms)
        play.carry_on(killed(hand, seat, "other", moment.now_ms, message("ruling.penalised")))
        events += one_tap(play.events)
    answered = [version for version, call in table.calls.items() if call.seat == seat]
    return [*events, given, *(e.FloorCallClosed("", version) for version in answered)]


def lift(table: Table, command: LiftPenalty, moment: Moment) -> e.PenaltyLifted:
    who = table.occupant(command.seat)
    standing = who.standing
    timed = standing.out_until_ms is None or moment.now_ms < standing.out_until_ms
    minutes = standing.minutes_out if timed else 0
    if not (standing.hands_out or minutes or standing.owes_blinds or standing.disqualified_for):
        raise Refusal("no_penalty.lift", name=who.name)
    return e.PenaltyLifted(command.seat, who.player, command.reason, standing.hands_out, minutes)


class Given(Frozen):
    player: str
    kind: PenaltyKind
    count: int
    hands: int

    @property
    def minutes(self) -> int:
        return self.count if self.kind == "minutes" else 0


def withdraw(
    table: Table, command: WithdrawPenalty, given: Given, later: Sequence[Given], moment: Moment
) -> e.PenaltyWithdrawn:
    """`table` is where the player is now. Time is served in the order given, so later penalties keep all of theirs."""
    seat = next((seat for seat, who in table.seats.items() if who.player == given.player), None)
    named = (seat, given.player, command.table, command.version, given.kind, given.count, command.reason)
    if seat is None:
        return e.PenaltyWithdrawn(*named)
    standing = table.seats[seat].standing
    hands, minutes = standing.hands_out, standing.minutes_out
    served = 0 if standing.out_from_ms is None else (moment.now_ms - standing.out_from_ms) // MINUTE_MS

    def unserved(whole: int, left: int) -> int:
        return min(max(left, 0), whole)

    hands_after = hands - unserved(given.hands, hands - sum(each.hands for each in later))
    minutes_after = minutes - unserved(given.minutes, minutes - served - sum(each.minutes for each in later))
    return e.PenaltyWithdrawn(*named, hands, minutes, hands_after, minutes_after)


def starting_now(table: Table, moment: Moment) -> list[e.PenaltyBegan]:
    """The minutes that were waiting for a hand to end."""
    waiting = (
        (seat, who) for seat, who in table.seats.items() if who.standing.minutes_out and not who.standing.out_from_ms
    )
    return [e.PenaltyBegan(seat, who.player, moment.now_ms) for seat, who in waiting if not table.in_hand(seat)]


def go_away(table: Table, command: MarkAway, moment: Moment) -> e.PlayerWentAway:
    who = table.occupant(command.seat)
    since_ms = who.standing.away_since_ms
    if since_ms is not None and who.standing.has_leave >= command.has_leave:
        raise Refusal("no_change.away", name=who.name)
    return e.PlayerWentAway(command.seat, who.player, since_ms or moment.now_ms, command.has_leave)


def come_back(table: Table, command: MarkBack) -> e.PlayerCameBack:
    who = table.occupant(command.seat)
    if who.standing.away_since_ms is None:
        raise Refusal("no_change.back", name=who.name)
    return e.PlayerCameBack(command.seat, who.player)


def dodge_blind(table: Table, command: ReportDodgedBlind, moment: Moment) -> list[Event]:
    who = table.occupant(command.seat)
    dodged = e.BlindDodged(command.seat, who.player, table.rules.table.dodged_blinds == "posts_both")
    return [dodged, *floor.unasked(table, "conduct", command.seat, message("call.dodged"), moment)]
