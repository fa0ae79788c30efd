"""A hand played on its own, away from any table."""

from hands.rules.hand.commands import HandCommand
from hands.rules.hand.engine import begin, decide, evolve, start
from hands.rules.hand.events import HandEvent, HandStarted
from hands.rules.hand.lineup import Lineup
from hands.rules.hand.settings import HandRules
from room.rules.messages import Moment


class Dealing:
    def __init__(self, lineup: Lineup, rules: HandRules, now_ms: int = 0) -> None:
        self.moment = Moment(now_ms)
        started, *events = start(lineup, rules, self.moment)
        assert isinstance(started, HandStarted)
        self.started, self.hand = started, begin(started, rules)
        # Those after the start.
        self.events: list[HandEvent] = []
        self._fold(events)

    def send(self, command: HandCommand) -> None:
        self._fold(decide(self.hand, command, self.moment))

    def _fold(self, events: list[HandEvent]) -> None:
        for event in events:
            self.hand = evolve(self.hand, event)
        self.events += events
