from room.kernel.rules.streams import StreamKind
from tournaments.schedule.rules import calendar

SCHEDULE = StreamKind(
    name="schedule",
    state_type=calendar.Calendar,
    events=calendar.EVENTS,
    initial=calendar.Calendar(),
    evolve=calendar.evolve,
    describe=calendar.describe,
    deadlines=calendar.deadlines,
)
