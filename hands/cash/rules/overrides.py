"""Rules that the floor may set aside for one player, with a reason (JACK General 1, Buy-in 1)."""

from room.rules.messages import Refusal
from room.rules.roles import FLOOR, Actor


class Override:
    """Enforces each rule that it is told of, or notes the ones that the floor's reason has set aside."""

    def __init__(self, reason: str | None = None, by: Actor | None = None) -> None:
        if reason and by and by.role not in FLOOR | {"system"}:
            raise Refusal("forbidden", "Only the floor may override a rule. Ask them.")
        self.reason = reason
        self.waived: list[str] = []

    def broken(self, code: str, rule: str) -> None:
        if self.reason is None:
            raise Refusal(code, rule)
        self.waived.append(rule)
