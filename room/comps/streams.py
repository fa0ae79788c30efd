from room.comps.rules import account, scheme
from room.kernel.rules.streams import StreamKind

COMPS = StreamKind(
    name="comps",
    state_type=scheme.CompScheme,
    events=scheme.EVENTS,
    initial=scheme.CompScheme(),
    evolve=scheme.evolve,
    describe=scheme.describe,
)

# Has the player's id.
COMP_ACCOUNT = StreamKind(
    name="comp_account",
    state_type=account.CompAccount,
    events=account.EVENTS,
    begin=account.begin,
    evolve=account.evolve,
    describe=account.describe,
)
