"""Rules that the floor may set aside for one player, with a reason (JACK General 1, Buy-in 1)."""

from typing import Any

from hands.cash.rules.table_events import CashRuleSetAside
from room.kernel.rules.messages import Refusal, Text, in_a_row
from room.kernel.rules.roles import FLOOR, Actor
from room.kernel.rules.words import Words


class Override:
    """Gathers every rule that a command breaks, so that the floor reads them all before it sets any aside."""

    def __init__(self, reason: str | None, by: Actor, words: Words | None = None) -> None:
        if reason and by.role not in FLOOR | {"system"}:
            raise Refusal("forbidden.override")
        self._reason, self._words = reason, words or Words()
        self._broken: list[Refusal] = []

    def broken(self, code: str, rule: Text | None = None, **values: Any) -> None:
        """Takes what a `Refusal` takes."""
        breach = Refusal(code, rule, **values)
        if all(breach.text != earlier.text for earlier in self._broken):
            self._broken.append(breach)

    def judge(self, player: str) -> list[CashRuleSetAside]:
        """A command's last step. With no reason it refuses, by the first rule's code."""
        if not self._broken:
            return []
        rules = tuple(breach.text for breach in self._broken)
        if self._reason is None:
            raise self._words.refusal(self._broken[0].code, message=in_a_row(rules))
        return [CashRuleSetAside(player, rules, self._reason)]
