"""Everything that can happen to a tournament."""

from typing import get_args

from tournaments.rules.events.awards import AwardEvent
from tournaments.rules.events.corrections import CorrectionEvent
from tournaments.rules.events.desk import DeskEvent
from tournaments.rules.events.night import NightEvent
from tournaments.rules.events.play import PlayEvent
from tournaments.rules.events.seats import SeatEvent
from tournaments.rules.events.stages import StageEvent

TournamentEvent = NightEvent | DeskEvent | SeatEvent | PlayEvent | CorrectionEvent | StageEvent | AwardEvent
EVENTS = get_args(TournamentEvent)
