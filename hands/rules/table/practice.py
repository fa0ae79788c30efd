"""A table for learning the pad. It is folded afresh from the learner's taps, and nothing of it is kept."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hands.rules.hand import commands as hand
from hands.rules.hand.events import HandSettled
from hands.rules.hand.lineup import Stakes
from hands.rules.table import commands as c
from hands.rules.table import dealing
from hands.rules.table import events as e
from hands.rules.table.evolve import begin, fold
from hands.rules.table.occupant import Occupant
from hands.rules.table.state import Table
from hands.rules.table.taps import DEALER_TAPS, DealerTap, Occasion, decide_tap
from room.kernel.rules.messages import Command, Event, Frozen, Moment, Refusal
from room.kernel.rules.words import Words

TERMS = dealing.Terms(Stakes(100, 200, chip=25), denominations=(25, 100, 500, 1000, 5000))
_STACKS = {"Ada": 20_000, "Bruno": 20_000, "Carmen": 3_000, "Dev": 20_000, "Elif": 12_000, "Femi": 20_000}

TAPS = DEALER_TAPS


class _Lesson(NamedTuple):
    text: str
    learnt: Callable[[Command, Sequence[Event]], bool]
    in_a_hand: bool = False


def _by(*kinds: type[Command]) -> Callable[[Command, Sequence[Event]], bool]:
    return lambda command, events: isinstance(command, kinds)


def _settles(command: Command, events: Sequence[Event]) -> bool:
    return any(isinstance(event, HandSettled) and event.showdown for event in events)


LESSONS = (
    _Lesson("Tap Start hand. The blinds post themselves.", _by(c.StartHand)),
    _Lesson("The lit player calls. Tap Call.", _by(hand.Call), in_a_hand=True),
    _Lesson("The next player raises. Type the total, 600, then tap Raise to.", _by(hand.Raise), in_a_hand=True),
    _Lesson("That was a slip. Tap Undo: it says what it will take back.", _by(c.UndoTap)),
    _Lesson("The lit player and the next both fold. Tap the seat after those two.", _by(hand.FoldTo), in_a_hand=True),
    _Lesson(
        "Tap Call until the bets are level, then Checked round.",
        _by(hand.CheckRound),
        in_a_hand=True,
    ),
    _Lesson("Tap Checked round on each street up to the showdown.", _settles, in_a_hand=True),
    _Lesson("The lit player bets everything. Tap All-in.", _by(hand.AllIn), in_a_hand=True),
    _Lesson("One player calls and the rest fold. Tap Call, then Rest fold.", _settles, in_a_hand=True),
    _Lesson("A stack is not what the tablet says. Tap its seat, then Recount, and type it.", _by(c.RecountStack)),
    _Lesson("Players disagree, or you are unsure. Tap Floor, and say what it is about.", _by(c.CallFloor)),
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
        if lesson.in_a_hand and deal is None:
            return "Tap Start hand to deal the next one."
        if lesson.in_a_hand and deal and deal.hand.phase == "showdown":
            return "Tap the winner. If you are unsure, Enter the cards finds the best hand."
        return lesson.text


def practise(rules: e.RulesAtTable, taps: Sequence[DealerTap], moment: Moment) -> Practice:
    """A refused tap is passed over, as a real table would pass it over."""
    table = begin(
        e.TableOpened("practice", "Practice table", 9, e.TableHost("practice", "practice"), rules, "chips", True)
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
        learnt += learnt < len(LESSONS) and LESSONS[learnt].learnt(tap, events)
    return Practice(table, learnt, refusal)
