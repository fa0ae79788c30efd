"""What the rules see while they decide.

A decision is a generator of events. Its caller folds each event in as it is yielded, so the next line of the
decision sees the tournament and the tables as that event left them.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Protocol

from hands.rules.table.state import Table
from room.kernel.rules.messages import Refusal
from tournaments.rules.events import TournamentEvent
from tournaments.rules.events.night import RuleSetAside
from tournaments.rules.state import Entry, Phase, Tournament, TournamentTable

Decision = Iterator[TournamentEvent]
# The house rules that a command would break. A screen offers what has none, and the command is refused for the first.
Breaches = Iterator[Refusal]

_WHY_NOT: dict[Phase, str] = {
    "registering": "has not started",
    "running": "is under way",
    "bagged": "is bagged for the day",
    "finished": "has finished",
    "cancelled": "was cancelled",
}


class Scene(Protocol):
    @property
    def t(self) -> Tournament: ...

    @property
    def now_ms(self) -> int: ...

    def felt(self, table: str) -> Table: ...


class Lookout(Scene, Protocol):
    def tables_with_absences(self) -> list[str]:
        """Those at which someone is marked away or was given minutes out, so that a thousand need not each be asked."""


class Turn(Scene, Protocol):
    """A command's scene, with its luck."""

    @property
    def random(self) -> Random: ...

    def new_table(self) -> tuple[str, str]:
        """An id, and a name that no open table has."""


def allowed(breaches: Iterable[Refusal], override: str | None) -> Decision:
    for breach in list(breaches):
        if override is None:
            raise breach
        yield RuleSetAside(breach.code, breach.message, override)


def require(t: Tournament, *phases: Phase) -> None:
    if t.phase not in phases:
        raise Refusal(f"tournament_{t.phase}", f"{t.name} {_WHY_NOT[t.phase]}.")


def entry_in(t: Tournament, number: int, at_table: str | None = None) -> Entry:
    if number not in t.entries:
        raise Refusal("not_found", f"{t.name} has no entry {number:,}.")
    entry = t.entries[number]
    if at_table is not None and entry.table != at_table:
        raise Refusal("not_at_table", f"{entry.name} is not at this table.")
    return entry


def live_entry(t: Tournament, number: int, at_table: str | None = None) -> Entry:
    entry = entry_in(t, number)
    if not entry.is_live:
        raise Refusal("not_in", f"{entry.name} is no longer in the tournament.")
    return entry_in(t, number, at_table)


def table_in(t: Tournament, table: str) -> TournamentTable:
    if table not in t.tables:
        raise Refusal("not_found", f"That table is not in {t.name}.")
    return t.tables[table]


def each_once(numbers: Iterable[int]) -> None:
    listed = list(numbers)
    if len(set(listed)) < len(listed):
        raise Refusal("listed_twice", "A player is listed twice. List each once.")


def stack_of(scene: Scene, entry: Entry) -> int:
    return scene.felt(entry.table).seats[entry.seat].stack if entry.table and entry.seat else entry.held


def is_in_hand(scene: Scene, entry: Entry) -> bool:
    return bool(entry.table and entry.seat and scene.felt(entry.table).in_hand(entry.seat))


def claims_held_pot(scene: Scene, number: int) -> bool:
    table = scene.t.entries[number].table
    return table is not None and any(str(number) in pot.entries for pot in scene.felt(table).held)


def require_out_of_hand(scene: Scene, entry: Entry) -> None:
    if is_in_hand(scene, entry):
        raise Refusal("in_a_hand", f"{entry.name} is in a hand. Do this when it ends.")


def require_no_hands(scene: Scene, tables: Iterable[str] | None = None) -> None:
    for table in scene.t.tables if tables is None else tables:
        if scene.felt(table).running:
            raise Refusal("in_a_hand", f"{scene.t.tables[table].name} is in a hand. Do this when it ends.")
        if scene.felt(table).held:
            raise Refusal("pot_held", f"The floor holds a pot at {scene.t.tables[table].name}. Release it first.")
