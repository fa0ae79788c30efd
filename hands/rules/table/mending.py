"""Mending a hand from the list of its actions. It is played again from the first change, and what still fits stays."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from hands.rules.hand import betting, engine
from hands.rules.hand import commands as c
from hands.rules.hand import events as e
from hands.rules.hand.actions import HandAction, action_of, actions_in
from hands.rules.hand.awards import as_paid, next_award
from hands.rules.hand.dead_hands import killed
from hands.rules.hand.flow import Play
from hands.rules.hand.state import Hand
from hands.rules.table import undo
from hands.rules.table.commands import PotWinners
from hands.rules.table.deal import without
from hands.rules.table.dealing import one_tap
from hands.rules.table.events import HandMended
from hands.rules.table.evolve import fold
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Event, Moment, Refusal, say


class _Tapped(NamedTuple):
    version: int
    street: int
    event: e.HandEvent


class Mended(NamedTuple):
    retracts: list[int]
    events: list[e.HandEvent]
    hand: Hand
    # The actions that stand now; and where in the list given are those that no longer fit.
    actions: tuple[HandAction, ...]
    dropped: tuple[int, ...]


def _tapped(deal: Deal) -> list[_Tapped]:
    """What stands after the deal itself."""
    found, street, dealt = [], 0, undo.taps(deal)[0][-1]
    for step in deal.played:
        street = step.event.street if isinstance(step.event, e.StreetBegan) else street
        if isinstance(step.event, e.HandEvent) and step.version > dealt:
            found.append(_Tapped(step.version, street, step.event))
    return found


def _listed(deal: Deal) -> list[tuple[int, HandAction]]:
    """Each action with its version. A bet that the floor corrected has its right amount."""
    found: list[tuple[int, HandAction]] = []
    for version, street, event in _tapped(deal):
        if isinstance(event, e.BetCorrected):
            at = max(at for at, (_, action) in enumerate(found) if action.move in ("raise", "all_in"))
            found[at] = found[at][0], replace(found[at][1], move="raise", to=event.level.bet)
        elif action := action_of(event, street):
            found.append((version, action))
    return found


def actions_of(deal: Deal) -> tuple[HandAction, ...]:
    return deal.result.mended if deal.result and deal.result.mended else tuple(action for _, action in _listed(deal))


def why_not_mend(deal: Deal) -> Refusal | None:
    if deal.hand.in_part:
        return Refusal("not_recorded", hand=deal.number)
    if deal.result and deal.result.held:
        return Refusal("pot_held.mend", hand=deal.number)
    return Refusal("hand_void.corrected", hand=deal.number) if deal.result and deal.result.void else None


def played_again(deal: Deal, actions: Sequence[HandAction], winners: Sequence[PotWinners], moment: Moment) -> Mended:
    if refusal := why_not_mend(deal):
        raise refusal
    retracts = _from_first_change(deal, actions)
    kept = without(deal, retracts)
    standing = [action for _, action in _listed(kept)]
    replay = _Replay(deal, kept.hand, [each for each in _tapped(deal) if each.version in retracts], winners, moment)
    dropped = replay.play(dict(list(enumerate(actions))[len(standing) :]))
    return Mended(retracts, replay.events, replay.hand, (*standing, *replay.actions), dropped)


def _from_first_change(deal: Deal, actions: Sequence[HandAction]) -> list[int]:
    """The versions to take back, in whole taps."""
    listed, tapped = _listed(deal), _tapped(deal)
    changed = (version for at, (version, was) in enumerate(listed) if at >= len(actions) or actions[at] != was)
    # With actions added at the end, whatever followed the last one may now come later.
    first = next(changed, listed[-1][0] if listed else 0)
    for each in reversed(tapped):
        if isinstance(each.event, e.BetCorrected) and each.version >= first:
            raises = (version for version, was in listed if was.move == "raise" and version < each.version)
            first = min(first, max(raises))
    return [version for tap in undo.taps(deal)[1:] if tap[-1] >= first for version in tap]


def require_change(deal: Deal, actions: Sequence[HandAction]) -> None:
    if tuple(actions) == actions_of(deal):
        raise Refusal("no_change.actions")


def reopens(table: Table, actions: Sequence[HandAction]) -> bool:
    deal = undo.open_deal(table)
    return undo.reopens(deal, _from_first_change(deal, actions))


def mend(table: Table, actions: Sequence[HandAction], moment: Moment, *, by_ruling: bool) -> list[Event]:
    """Within the latest hand, which then goes on from wherever the actions end."""
    deal = undo.open_deal(table)
    require_change(deal, actions)
    mended = played_again(deal, actions, (), moment)
    if not by_ruling and (deal.corrected or min(mended.retracts, default=deal.ruled_at) < deal.ruled_at):
        raise Refusal("ruled_on")
    if undo.reopens(deal, mended.retracts):
        undo.require_reopenable(table, by_ruling=by_ruling)
    event = HandMended(deal.number, tuple(mended.retracts), actions_of(deal), mended.actions, ())
    undo.require_solvent(fold(table, [event]))
    stacks = undo.stack_changes(table, fold(table, [event, *mended.events]), deal.seats)
    return [replace(event, stacks=tuple(each for each in stacks if each.before != each.after)), *mended.events]


class _Replay:
    """Gives each seat, as its turn comes, its next action of that street. Cards and winners go back where they fit."""

    def __init__(
        self, deal: Deal, hand: Hand, taken_back: list[_Tapped], winners: Sequence[PotWinners], moment: Moment
    ) -> None:
        self.was, self.hand, self.now_ms, self.winners = deal, hand, moment.now_ms, list(winners)
        self.events: list[e.HandEvent] = []
        self.actions: list[HandAction] = []
        self.asides = [each for each in taken_back if self._is_aside(each.event)]
        # What the floor let stand, and why hands were killed, by the action that it led to.
        self.forced = {
            action_of(after.event, after.street): before.event
            for before, after in pairwise(taken_back)
            if isinstance(before.event, e.ActionForced)
        }
        self.deaths = {each.event.seat: each.event for each in taken_back if isinstance(each.event, e.HandKilled)}

    def _is_aside(self, event: e.HandEvent) -> bool:
        cards = e.BoardEntered | e.UpCardsEntered | e.CardsShown | e.Mucked | e.Drew | e.CardsReported
        return (
            isinstance(event, cards | e.RunsAgreed | e.BlindsChopped | e.HandRevived)
            or event in self.was.hand.round.held
        )

    def play(self, left: dict[int, HandAction]) -> tuple[int, ...]:
        dropped: list[int] = []
        while self._aside() or self._action(left, dropped) or self._award():
            pass
        return tuple(sorted([*dropped, *left]))

    def _try(self, step: "c.HandCommand | Sequence[e.HandEvent]") -> bool:
        try:
            if isinstance(step, c.HandCommand):
                play = engine.played_out(self.hand, step, Moment(self.now_ms))
            else:
                play = Play(self.hand, self.now_ms)
                play.carry_on(*step)
        except Refusal:
            return False
        self.actions += actions_in(play.events, self.hand.round.street)
        self.hand, self.events = play.hand, self.events + one_tap(play.events)
        return True

    def _aside(self) -> bool:
        for each in self.asides:
            reached = each.street <= self.hand.round.street or self.hand.phase != "betting"
            if reached and self.hand.phase != "void" and self._try(_as_tapped(each.event)):
                self.asides.remove(each)
                return True
        return False

    def _action(self, left: dict[int, HandAction], dropped: list[int]) -> bool:
        hand = self.hand
        coming = {at: action for at, action in left.items() if action.street == hand.round.street}
        for at, action in coming.items() if hand.phase == "betting" else ():
            if action.move == "dead" and hand.seats.get(action.seat) and action.seat not in hand.live:
                del left[at]  # an empty chair's hand has died by itself
                return True
            kills_now = action.move == "dead" and at == min(coming)
            if kills_now or hand.to_act in (action.seat, None):
                del left[at]
                if not self._take(action):
                    dropped.append(at)
                return True
        return False

    def _take(self, action: HandAction) -> bool:
        hand, seat = self.hand, action.seat
        with suppress(Refusal):
            holds = hand.live_seat(seat)
            match action.move:
                case "dead":
                    death = self.deaths.get(seat) or e.HandKilled(seat, "other", self.now_ms)
                    return self._try([killed(hand, seat, death.cause, self.now_ms, death.reason)])
                case "bring_in":
                    return self._try(c.BringIn("", seat))
                case "call" if holds.bet >= hand.round.level.bet and not betting.bring_in_is_due(hand):
                    return self._try(c.Check("", seat))
                case move if forced := self.forced.get(action):
                    return self._try(c.ForceAction("", seat, move, forced.reason, action.to))
                case "raise":
                    return self._try(c.Raise("", seat, action.to))
                case move:
                    return self._try(
                        {"fold": c.Fold, "check": c.Check, "call": c.Call, "all_in": c.AllIn}[move]("", seat)
                    )
        return False

    def _award(self) -> bool:
        """Whoever beat a set of players also beats any part of it. Other pots need their winners named."""
        due = next_award(self.hand) if self.hand.phase == "showdown" else None
        if due is None:
            return False
        for seats, high, low in _showdowns(self.was, due.run):
            if {*seats, *high, *low} >= {*due.seats} >= {*high, *low}:
                return self._try(c.AwardPot("", high, low))
        if not self.winners:
            return False
        given = self.winners.pop(0)
        return self._try(c.AwardPot("", given.winners, given.low_winners))


def _showdowns(deal: Deal, run: int) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]]:
    """Who played for each pot, and who won its high and its low, as that stands after any ruling."""
    for pot in deal.result.pots if deal.result else ():
        won = as_paid(pot, run)
        yield pot.seats, tuple(won.high), tuple(won.low)
    for named in () if deal.result else deal.hand.named:
        if named.run == run:
            yield engine.pots(deal.hand)[named.pot].seats, named.winners, named.low_winners


def _as_tapped(event: e.HandEvent) -> "c.HandCommand | list[e.HandEvent]":
    match event:
        case e.BoardEntered():
            return c.EnterBoard("", event.cards, event.run)
        case e.UpCardsEntered():
            return c.EnterUpCards("", event.seat, event.cards)
        case e.CardsShown():
            return c.ShowCards("", event.seat, event.cards)
        case e.Mucked():
            return c.Muck("", event.seat)
        case e.Drew():
            return c.Draw("", event.seat, event.count)
        case e.RunsAgreed():
            return c.RunIt("", event.times)
        case e.BlindsChopped():
            return c.ChopBlinds("")
        case e.HandRevived():
            return c.ReviveHand("", event.seat, say(event.reason))
        case e.OutOfTurnHeld():
            return c.ActOutOfTurn("", event.seat, event.move, event.to)
    return [replace(event, same_tap=False)]
