"""Reads a house's TOML file and resolves it against the house that it extends."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from room.rules.messages import Frozen, Refusal, Strict

R = TypeVar("R", bound=Strict)

FOLDER = Path(__file__).parent
SHIPPED = ("tda", "assiniboia", "bgp", "jack", "stlouis-arc", "windy-crest")

# Each app owns one section of a house's file, and the type that it is read into.
SECTIONS = {
    "hand": "hands.rules.hand.settings:HandRules",
    "table": "hands.rules.table.settings:TableRules",
    "tournament": "tournaments.rules.settings:TournamentRules",
    "cash": "hands.cash.rules.settings:CashRules",
    "jackpots": "jackpots.rules.settings:JackpotRules",
}


class House(Frozen):
    key: str
    name: str
    # Every section, with the base's settings under the house's own.
    settings: dict[str, Any]

    def section(self, rules_type: type[R]) -> R:
        path = f"{rules_type.__module__}:{rules_type.__name__}"
        name = next(name for name, declared in SECTIONS.items() if declared == path)
        return msgspec.convert(self.settings.get(name, {}), rules_type)


def merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key. Anything else, a list included, replaces the base's value."""
    result = dict(base)
    for key, value in own.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


@cache
def house_named(key: str) -> House:
    """A shipped house. Needs no database."""
    if key not in SHIPPED:
        raise Refusal("unknown_house", f"There is no house called “{key}”. Choose from {', '.join(SHIPPED)}.")
    files = [FOLDER / f"{key}.toml", *sorted(FOLDER.glob(f"parts/{key}.*.toml"))]
    own = tomllib.loads("\n".join(file.read_text(encoding="utf-8") for file in files))
    name, base = own.pop("name"), own.pop("extends", None)
    return House(key, name, merged(house_named(base).settings if base else {}, own))
