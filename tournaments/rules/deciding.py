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


class LiveTournament(Protocol):
    """A tournament with its tables, at one instant."""

    @property
    def t(self) -> Tournament: ...

    @property
    def now_ms(self) -> int: ...

    def felt(self, table: str) -> Table: ...


class TournamentWithAbsences(LiveTournament, Protocol):
    def tables_with_absences(self) -> list[str]:
        """Those at which someone is marked away or was given minutes out, so that a thousand need not each be asked."""


class TournamentWithLuck(LiveTournament, Protocol):
    """As a command has it."""

    @property
    def random(self) -> Random: ...

    def new_table(self) -> tuple[str, str]:
        """An id, and a name that no open table has."""


def allowed(breaches: Iterable[Refusal], override: str | None) -> Decision:
    for breach in list(breaches):
        if override is None:
            raise breach
        yield RuleSetAside(breach.code, breach.text, override)


def require(t: Tournament, *phases: Phase) -> None:
    if t.phase not in phases:
        raise Refusal(f"tournament_{t.phase}.phase", tournament=t.name)


def entry_in(t: Tournament, number: int, at_table: str | None = None) -> Entry:
    if number not in t.entries:
        raise Refusal("not_found.entry", tournament=t.name, entry=number)
    entry = t.entries[number]
    if at_table is not None and entry.table != at_table:
        raise Refusal("not_at_table.entry", name=entry.name)
    return entry


def live_entry(t: Tournament, number: int, at_table: str | None = None) -> Entry:
    entry = entry_in(t, number)
    if not entry.is_live:
        raise Refusal("not_in.out", name=entry.name)
    return entry_in(t, number, at_table)


def table_in(t: Tournament, table: str) -> TournamentTable:
    if table not in t.tables:
        raise Refusal("not_found.tournament_table", tournament=t.name)
    return t.tables[table]


def each_once(numbers: Iterable[int]) -> None:
    listed = list(numbers)
    if len(set(listed)) < len(listed):
        raise Refusal("listed_twice.player")


def stack_of(live: LiveTournament, entry: Entry) -> int:
    return live.felt(entry.table).seats[entry.seat].stack if entry.table and entry.seat else entry.held


def is_in_hand(live: LiveTournament, entry: Entry) -> bool:
    return bool(entry.table and entry.seat and live.felt(entry.table).in_hand(entry.seat))


def claims_held_pot(live: LiveTournament, number: int) -> bool:
    table = live.t.entries[number].table
    return table is not None and any(str(number) in pot.entries for pot in live.felt(table).held)


def require_out_of_hand(live: LiveTournament, entry: Entry) -> None:
    if is_in_hand(live, entry):
        raise Refusal("in_a_hand.player", name=entry.name)


def require_no_hands(live: LiveTournament, tables: Iterable[str] | None = None) -> None:
    for table in live.t.tables if tables is None else tables:
        if live.felt(table).running:
            raise Refusal("in_a_hand.table", table=live.t.tables[table].name)
        if live.felt(table).held:
            raise Refusal("pot_held.tournament", table=live.t.tables[table].name)
