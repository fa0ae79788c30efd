"""Editing a set-up while others may be editing it too, and while its clock runs."""

from difflib import SequenceMatcher
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from tournaments.rules import clock
from tournaments.rules.deciding import Decision, LiveTournament
from tournaments.rules.events.night import LevelClockSet, TournamentEdited
from tournaments.rules.state import Tournament

T = TypeVar("T")


def merged(base: T, mine: T, theirs: T, setting: str = "") -> T:
    """Both people's changes to what they each began from, unless they changed one setting in two ways."""
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if not (isinstance(theirs, Struct) and type(base) is type(mine) is type(theirs)):
        raise Refusal("stale.setup", setting=setting.removesuffix("_cents").removesuffix("_ms").replace("_", " "))
    parts = {
        name: merged(getattr(base, name), getattr(mine, name), getattr(theirs, name), name)
        for name in theirs.__struct_fields__
    }
    return replace(theirs, **parts)


def _blinds(t: Tournament, rows: int) -> list[tuple[bool, int, int]]:
    levels = (clock.level_in_row(t, row) for row in range(rows))
    return [(level.is_break, level.small_blind, level.big_blind) for level in levels]


def _same_row(was: Tournament, now: Tournament, row: int) -> int:
    """Where the row in play is in the new structure. If it was taken out, the one that followed it."""
    extra = max(row + 1 - len(was.levels), 0)
    old, new = _blinds(was, len(was.levels) + extra), _blinds(now, len(now.levels) + extra)
    if old[: row + 1] == new[: row + 1] or (len(old) == len(new) and old[row] == new[row]):
        return row
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    _, first, _, start, end = next(edit for edit in edits if edit[1] <= row < edit[2])
    return max(min(start + row - first, end - 1), start)


def amend(live: LiveTournament, edited: TournamentEdited) -> Decision:
    """The level in play, and its time left, hold."""
    was = live.t
    yield edited
    if was.phase != "registering" and (row := _same_row(was, live.t, was.clock.row)) != was.clock.row:
        yield LevelClockSet("edited", replace(was.clock, row=row), live.now_ms)
