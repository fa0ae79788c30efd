"""The one place where a message becomes a sentence.

Each feature keeps its sentences in a `messages.toml`, by code. A sentence names its values in braces, as
`str.format` does, and may say how to show one:

    {chips}          1,700. A message inside a message is its own sentence, and a list reads "a, b and c".
    {cents:money}    $378.14, or 378.14 where the room is not known; `amount` never has the sign
    {place:ordinal}  22nd
    {at_ms:time}     21:30, in the room's time zone; `seconds` is 21:30:05, `day` is 2026-01-02, and `day_time` both
    {left:hands}     "3 hands", from the sentence `counted.hands`
    {name:capital}   with a capital first letter
    {names:or}       "a, b or c"; also `commas`, `semicolons` and `spaces`. `{fees:or money}` does both.
    {why:stop}       with a full stop, unless it ends in one

A sentence given as a list of two is the singular and the plural, chosen by the value `count`.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from django.utils.translation import gettext, ngettext

from room.kernel.registry import by_name, registry
from room.kernel.rules.messages import Message, message
from room.kernel.rules.words import Words, money, ordinal

Catalogue = Mapping[str, str | list[str]]

_TIME_LAYOUTS = {"time": "%H:%M", "day": "%Y-%m-%d", "day_time": "%Y-%m-%d %H:%M", "seconds": "%H:%M:%S"}
_JOINTS = {"commas": ", ", "semicolons": "; ", "spaces": " "}
_NO_ROOM = Words(currency="")


def sentences_in(file: Path) -> Iterator[tuple[str, str | list[str]]]:
    def flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in table.items():
            yield from flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]

    return flattened(tomllib.loads(file.read_text(encoding="utf-8")), "")


@cache
def catalogue() -> Catalogue:
    files = [Path(__file__).with_name("messages.toml"), *(file for each in registry.features for file in each.messages)]
    return dict(by_name((entry for file in files for entry in sentences_in(file)), lambda entry: entry[0]).values())


def sentence(said: Message, words: Words | None = None, sentences: Catalogue | None = None) -> str:
    """`sentences` stands in for today's, where a wording must never change."""
    return _Wording(words or _NO_ROOM, sentences or catalogue()).say(said)


class _Wording(Formatter):
    def __init__(self, words: Words, sentences: Catalogue) -> None:
        self._words, self._sentences = words, sentences

    def say(self, said: Message) -> str:
        english = self._sentences[said.code]
        if isinstance(english, str):
            return self.vformat(english and gettext(english), (), said.values)
        count = said.values["count"]
        assert isinstance(count, int)
        return self.vformat(ngettext(english[0], english[1], count), (), said.values)

    def format_field(self, value: Any, format_spec: str) -> str:
        first, _, rest = format_spec.partition(" ")
        if first == "capital":
            shown = self.format_field(value, rest)
            return shown[:1].upper() + shown[1:]
        if first == "stop":
            shown = self.format_field(value, rest).strip()
            return shown if shown.endswith((".", "!", "?")) else f"{shown}."
        if isinstance(value, tuple):
            joint, each = (first, rest) if first in ("or", "then") or first in _JOINTS else ("and", format_spec)
            return self._joined([self.format_field(part, each) for part in value], joint)
        if isinstance(value, Message):
            return self.say(value)
        return self._number(value, format_spec) if isinstance(value, int) else format(value, format_spec)

    def _number(self, value: int, way: str) -> str:
        if way in ("money", "amount"):
            return self._words.money(value) if way == "money" else money(value)
        if way in _TIME_LAYOUTS:
            return self._words.time(value, _TIME_LAYOUTS[way])
        if f"counted.{way}" in self._sentences:
            return self.say(message(f"counted.{way}", count=value))
        return ordinal(value) if way == "ordinal" else format(value, way or ",")

    def _joined(self, parts: list[str], joint: str) -> str:
        if joint in _JOINTS or len(parts) < 2:
            return _JOINTS.get(joint, "").join(parts)
        return self.say(message(f"list.{joint}", others=", ".join(parts[:-1]), last=parts[-1]))
