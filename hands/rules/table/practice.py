"""A table for learning the pad. It is folded afresh from the learner's taps, and nothing of it is kept."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hands.rules.hand import commands as hand
from hands.rules.hand import engine
from hands.rules.hand.events import HandSettled
from hands.rules.hand.lineup import Stakes
from hands.rules.hand.offers import HandOptions
from hands.rules.hand.state import Hand
from hands.rules.table import commands as c
from hands.rules.table import dealing
from hands.rules.table import events as e
from hands.rules.table.events import ChipsAdded
from hands.rules.table.evolve import begin, fold
from hands.rules.table.occupant import Occupant
from hands.rules.table.state import Table
from hands.rules.table.taps import DEALER_TAPS, DealerTap, Occasion, decide_tap
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Command, Event, Frozen, Moment, Refusal, message, say
from room.kernel.rules.words import Words

TERMS = dealing.Terms(Stakes(100, 200, chip=25), denominations=(25, 100, 500, 1000, 5000))
_STACKS = {"Ada": 20_000, "Bruno": 20_000, "Carmen": 3_000, "Dev": 20_000, "Elif": 12_000, "Femi": 20_000}

TAPS = DEALER_TAPS


class _Lesson(NamedTuple):
    code: str
    learnt: Callable[[Command, Sequence[Event]], bool]
    # For a lesson that needs a hand: whether it can be done in this one, now.
    fits: Callable[[HandOptions, Hand], bool] | None = None


def _by(*kinds: type[Command]) -> Callable[[Command, Sequence[Event]], bool]:
    return lambda command, events: isinstance(command, kinds)


def _settles(command: Command, events: Sequence[Event]) -> bool:
    return any(isinstance(event, HandSettled) and event.showdown for event in events)


def _ends(command: Command, events: Sequence[Event]) -> bool:
    return any(isinstance(event, HandSettled) for event in events)


LESSONS = (
    _Lesson("start", _by(c.StartHand)),
    _Lesson("call", _by(hand.Call), lambda may, hand: bool(may.turns and may.turns[0].call)),
    _Lesson("raise", _by(hand.Raise), lambda may, hand: bool(may.turns and may.turns[0].raise_to)),
    _Lesson("undo", _by(c.UndoTap)),
    _Lesson("seat", _by(hand.FoldTo), lambda may, hand: len(may.turns) > 2),
    _Lesson("check_round", _by(hand.CheckRound), lambda may, hand: hand.phase == "betting"),
    _Lesson("showdown", _settles, lambda may, hand: hand.phase == "betting"),
    _Lesson("all_in", _by(hand.AllIn), lambda may, hand: bool(may.turns and may.turns[0].all_in)),
    _Lesson("rest_fold", _ends, lambda may, hand: hand.phase == "betting"),
    _Lesson("recount", _by(c.RecountStack)),
    _Lesson("raise_again", _by(hand.Raise), lambda may, hand: bool(may.turns and may.turns[0].raise_to)),
    _Lesson("mend", _by(c.MendHand), lambda may, hand: hand.actions > 0),
    _Lesson("problem", _by(hand.ReportCards, hand.DeclareMisdeal, hand.KillHand), lambda may, hand: True),
    _Lesson("result", _by(hand.RecordResult), lambda may, hand: True),
    _Lesson("catch_up", _by(c.CatchUp)),
    _Lesson("floor", _by(c.CallFloor)),
)


class Practice(Frozen):
    table: Table
    learnt: int
    # Why the last tap was refused; None if it was taken.
    refusal: str | None

    @property
    def lesson(self) -> str | None:
        """A learner who has strayed from the script is led back to it."""
        if self.learnt == len(LESSONS):
            return None
        lesson, deal = LESSONS[self.learnt], self.table.running
        if lesson.code == "start" and deal:
            return say(message("lesson.finish"))
        if lesson.fits is None or (deal and lesson.fits(engine.options(deal.hand), deal.hand)):
            return say(message(f"lesson.{lesson.code}"))
        if deal is None:
            return say(message("lesson.deal"))
        return say(message("lesson.winner" if deal.hand.phase == "showdown" else "lesson.finish"))


def practise(rules: e.RulesAtTable, taps: Sequence[DealerTap], moment: Moment) -> Practice:
    """A refused tap is passed over, as a real table would pass it over."""
    table = begin(
        e.TableOpened(
            "practice", phrase("Practice table"), 9, e.TableHost("practice", "practice"), rules, "chips", True
        )
    )
    seated = (Occupant(name.lower(), name, name.lower(), stack) for name, stack in _STACKS.items())
    table = fold(table, [*(e.SeatTaken(seat, who) for seat, who in enumerate(seated, 1)), e.ButtonPlaced(1, "by_hand")])
    learnt, refusal = 0, None
    for tap in taps:
        try:
            events = decide_tap(table, tap, Occasion(moment, Words(), lambda table, seen: TERMS))
        except Refusal as refused:
            refusal = refused.message
            continue
        table, refusal = fold(table, events), None
        if table.running is None and len(dealing.with_chips(table)) < len(_STACKS) - 1:
            # Nobody leaves a practice: whoever has lost everything is given chips again.
            table = fold(
                table,
                [
                    ChipsAdded(seat, who.player, _STACKS[who.name], "")
                    for seat, who in table.seats.items()
                    if not who.stack
                ],
            )
        learnt += learnt < len(LESSONS) and LESSONS[learnt].learnt(tap, events)
    return Practice(table, learnt, refusal)
