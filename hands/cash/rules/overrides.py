"""Rules that the floor may set aside for one player, with a reason (JACK General 1, Buy-in 1)."""

from hands.cash.rules.table_events import CashRuleSetAside
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import FLOOR, Actor


class Override:
    """Gathers every rule that a command breaks, so that the floor reads them all before it sets any aside."""

    def __init__(self, reason: str | None, by: Actor) -> None:
        if reason and by.role not in FLOOR | {"system"}:
            raise Refusal("forbidden", "Only the floor may override a rule. Ask them.")
        self._reason = reason
        self._broken: dict[str, str] = {}

    def broken(self, code: str, rule: str) -> None:
        self._broken[rule] = code

    def judge(self, player: str) -> list[CashRuleSetAside]:
        """A command's last step. With no reason it refuses, by the first rule's code."""
        if not self._broken:
            return []
        if self._reason is None:
            raise Refusal(next(iter(self._broken.values())), " ".join(self._broken))
        return [CashRuleSetAside(player, tuple(self._broken), self._reason)]
