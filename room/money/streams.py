from room.kernel.rules.streams import StreamKind
from room.money.rules import adjustments, drawer, months, safeguards

DRAWER = StreamKind(
    name="drawer",
    state_type=drawer.Drawers,
    events=drawer.EVENTS,
    initial=drawer.Drawers(),
    evolve=drawer.evolve,
    describe=drawer.describe,
)

ADJUSTMENTS = StreamKind(
    name="adjustments",
    state_type=adjustments.Adjustments,
    events=adjustments.EVENTS,
    initial=adjustments.Adjustments(),
    evolve=adjustments.evolve,
    describe=adjustments.describe,
)


SAFEGUARDS = StreamKind(
    name="safeguards",
    state_type=safeguards.Watch,
    events=safeguards.EVENTS,
    initial=safeguards.Watch(),
    evolve=safeguards.evolve,
    describe=safeguards.describe,
)

MONTHS = StreamKind(
    name="months",
    state_type=months.Months,
    events=months.EVENTS,
    initial=months.Months(),
    evolve=months.evolve,
    describe=months.describe,
)
