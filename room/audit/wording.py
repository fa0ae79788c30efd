"""The parts of a report that the program words, and what two wordings of one must share.

Another version of Cardspeak may put a sentence otherwise, so `verify` holds it to its names, figures and quotations.
Everything else in a report is data, and is compared exactly.
"""

import re
from collections.abc import Container, Iterable

_WORD = re.compile(r"\w+")
# An amount, a time, a date, a card or a place.
_FIGURE = re.compile(r"(?:(?<!\w)-)?\w+(?:[-,.:]\w+)*")
QUOTATION = re.compile(r"“([^“”]*)”")
_EXAMPLES = 3


class Worded(str):
    """A cell that the program words."""


class Prose(Worded):
    """A paragraph about the tables."""


class Rewordings:
    """Judges a pack's wording by this program's, and counts where they differ."""

    def __init__(self, names: Iterable[str], typed: Container[str], *, allowed: bool) -> None:
        self._names = {tuple(_WORD.findall(name)) for name in names}
        self._lengths = {len(name) for name in self._names if name}
        self._typed, self._allowed = typed, allowed
        self.count = 0
        # Theirs, by ours.
        self.examples: dict[str, str] = {}

    def agree(self, ours: Worded, theirs: str) -> bool:
        if ours == theirs:
            return True
        quoted = (said for said in QUOTATION.findall(ours) if said in self._typed)
        if not (self._allowed and theirs.strip() and all(said in theirs for said in quoted)):
            return False
        if (_figures(ours), self._named(ours)) != (_figures(theirs), self._named(theirs)):
            return False
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples[ours] = theirs
        return True

    def _named(self, text: str) -> set[tuple[str, ...]]:
        words = _WORD.findall(text)
        return self._names & {tuple(words[at : at + length]) for at in range(len(words)) for length in self._lengths}


def _figures(text: str) -> set[str]:
    return {word for word in _FIGURE.findall(re.sub(r"[$€£]", "", text)) if any(map(str.isdigit, word))}
