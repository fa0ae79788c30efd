"""Why a value does not fit its type, in plain words. msgspec tells it only as English for programmers."""

import re
from typing import NamedTuple

from room.kernel.rules.messages import TIME_OF_DAY, Message, Text, message

_BOUND = re.compile(r"Expected `(\w+)`( of length)? ([<>]=?) (-?[\d.e+]+)$")
_KIND = re.compile(r"Expected `(\w+)[^`]*`, got")
_NAMED = re.compile(r"Object (missing required|contains unknown) field `(.*)`$", re.DOTALL)
_LIMITS = {">=": "least", "<=": "most", ">": "above", "<": "below"}
_KINDS = ("int", "float", "decimal", "str", "bool", "array", "object", "date")
_BY_START = {
    "Invalid enum value": "choice",
    "Invalid value": "choice",
    "Invalid RFC3339": "date",
    "Invalid decimal": "decimal",
    "Integer value out of range": "huge",
    "Number out of range": "huge",
    "Expected `str` matching": "text",
    "Expected ": "other",
    "Invalid ": "other",
}


class Misfit(NamedTuple):
    # As in "setup.levels[0].minutes"; empty for the whole value.
    field: str
    # The rest of a sentence that begins with the field.
    problem: Message

    @property
    def label(self) -> Text:
        """As in "minutes in row 1"."""
        key = re.sub(r"\[[^\]]*\]", "", self.field).rpartition(".")[2]
        name = re.sub(r"_(cents|ms)$", "", key).replace("_", " ").strip()
        if not name:
            return message("misfit.whole")
        rows = re.findall(r"\[(\d+)\]", self.field)
        return message("misfit.in_row", name=name, row=int(rows[-1]) + 1) if rows else message("misfit.name", name=name)


def misfit(error: Exception) -> Misfit:
    said, _, place = re.sub(r" - at `key` in `", " - at `", str(error)).partition(" - at `$")
    field = place.removesuffix("`").removeprefix(".")[:200]
    if named := _NAMED.match(said):
        problem = message("misfit.missing" if named[1].startswith("missing") else "misfit.unknown")
        return Misfit(f"{field}.{named[2][:60]}".removeprefix("."), problem)
    return Misfit(field, _problem(said, field))


def _problem(said: str, field: str) -> Message:
    if bound := _BOUND.match(said):
        kind, of_length, side = bound[1], bound[2], _LIMITS[bound[3]]
        limit = int(number) if (number := float(bound[4])).is_integer() else number
        if not of_length:
            shown = message("amount.money", cents=limit) if field.endswith("_cents") else limit
            return message(f"misfit.{side}", limit=shown)
        if (kind, side, limit) == ("str", "least", 1):
            return message("misfit.blank")
        measure = {"str": "characters", "bytes": "bytes"}.get(kind, "entries")
        return message(f"misfit.{side}_{measure}", count=limit)
    if (expected := _KIND.match(said)) and expected[1] in _KINDS:
        return message("misfit.blank" if said.endswith("`null`") else f"misfit.{expected[1]}")
    if said.endswith(repr(TIME_OF_DAY)):
        return message("misfit.time_of_day")
    if known := next((code for start, code in _BY_START.items() if said.startswith(start)), None):
        return message(f"misfit.{known}")
    # One of our own types said it, for people.
    return message("misfit.rule", problem=said[:300].rstrip("."))
