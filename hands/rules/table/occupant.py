"""A player in a seat, and what follows them from one table to another."""

from msgspec.structs import replace

from room.kernel.rules.messages import Frozen

MINUTE_MS = 60_000


class Standing(Frozen, omit_defaults=True):
    away_since_ms: int | None = None
    # The floor has agreed to a longer absence.
    has_leave: bool = False
    hands_out: int = 0
    minutes_out: int = 0
    # When those minutes began; None while they wait for a hand to end.
    out_from_ms: int | None = None
    # The clock has been called on them before.
    clocked: bool = False
    owes_blinds: bool = False
    hands_played: int = 0
    # Why they are disqualified, while that waits for their hand to end.
    disqualified_for: str | None = None

    @property
    def out_until_ms(self) -> int | None:
        return None if self.out_from_ms is None else self.out_from_ms + self.minutes_out * MINUTE_MS

    def on_penalty(self, now_ms: int) -> bool:
        return self.hands_out > 0 or now_ms < (self.out_until_ms or 0)


class Occupant(Frozen, omit_defaults=True):
    player: str
    name: str
    # The host's own id for this stay: a tournament entry, or a cash session.
    entry: str
    # While a hand runs this still counts what the player has put into it.
    stack: int
    standing: Standing = Standing()
    # The number of a hand that this player sits out if their seat is its small blind (TDA 12).
    no_small_blind_in: int | None = None

    def with_standing(self, **changes: object) -> "Occupant":
        return replace(self, standing=replace(self.standing, **changes))
