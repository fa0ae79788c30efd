from room.kernel.rules.streams import StreamKind
from room.phones.rules import phones, policy, reservations

PHONE_POLICY = StreamKind(
    name="phone_policy",
    state_type=policy.PhonePolicy,
    events=policy.EVENTS,
    initial=policy.PhonePolicy(),
    evolve=policy.evolve,
    describe=policy.describe,
)

# Has the player's id.
PHONES = StreamKind(
    name="phones",
    state_type=phones.PlayerPhones,
    events=phones.EVENTS,
    begin=phones.begin,
    evolve=phones.evolve,
    describe=phones.describe,
)

# Has the tournament's id.
RESERVATIONS = StreamKind(
    name="reservations",
    state_type=reservations.Reservations,
    events=reservations.EVENTS,
    begin=reservations.begin,
    evolve=reservations.evolve,
    describe=reservations.describe,
)
