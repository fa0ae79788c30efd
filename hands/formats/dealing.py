"""A hand played on its own, away from any table."""

from hands.rules.hand.commands import HandCommand
from hands.rules.hand.engine import played_out
from hands.rules.hand.lineup import Lineup
from hands.rules.hand.posting import dealt
from hands.rules.hand.settings import HandRules
from room.kernel.rules.messages import Moment


class Dealing:
    def __init__(self, lineup: Lineup, rules: HandRules, now_ms: int = 0) -> None:
        self.moment = Moment(now_ms)
        self.started, play = dealt(lineup, rules, self.moment)
        # The events are those after the start.
        self.hand, self.events = play.hand, play.events

    def send(self, command: HandCommand) -> None:
        play = played_out(self.hand, command, self.moment)
        self.hand = play.hand
        self.events += play.events
