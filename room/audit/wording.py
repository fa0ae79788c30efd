"""The parts of a report that the program words, and how earlier releases worded them."""

import re

# (A phrase as a release wrote it, the phrase that stands in its place today.) The two must mean the same, since
# `verify` takes either. Keep enough of the sentence around a changed word that the pair fits no other sentence.
FORMER_WORDINGS: list[tuple[str, str]] = [
    ("+ found by counts − collected", "+ found by counts + any not counted − collected"),
]


class Worded(str):
    """A cell that the program words."""


class Prose(Worded):
    """A paragraph about the tables."""


def is_worded_as(ours: Worded, theirs: str) -> bool:
    """Whether `theirs` is exactly `ours`, but for phrases that it has in a former wording."""
    if ours == theirs:
        return True
    choices: dict[str, list[str]] = {}
    for former, present in FORMER_WORDINGS:
        if present in ours:
            choices.setdefault(present, [present]).append(former)
    if not choices:
        return False
    parts = re.split(f"({'|'.join(map(re.escape, sorted(choices, key=len, reverse=True)))})", ours)
    pattern = "".join(f"(?:{'|'.join(map(re.escape, choices.get(part, [part])))})" for part in parts)
    return re.fullmatch(pattern, theirs) is not None
