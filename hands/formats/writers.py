"""The formats that hands are exported in."""

from collections.abc import Callable
from typing import NamedTuple

from hands.formats.history import History
from hands.formats.ohh import ohh_text
from hands.formats.phh import phh_text
from hands.formats.stars import stars_text


class HandFormat(NamedTuple):
    suffix: str
    # A hand's text, given its place in the file from 1; or `LeftOut`. A file is each text, then a line feed.
    text: Callable[[History, int], str]


HAND_FORMATS = {
    "phh": HandFormat("phhs", phh_text),
    "ohh": HandFormat("ohh", ohh_text),
    "stars": HandFormat("txt", stars_text),
}
