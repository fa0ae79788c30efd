"""What the audit calls a tournament, how it stood at a moment, and the rules that it was played under."""

from hands.formats.history import TournamentFacts
from hands.reports.histories import TOURNAMENT_FACTS
from room.audit import hooks
from room.audit.book import Book, Happened, reports
from room.audit.choosing import COMPANIONS
from room.audit.hooks import Glance, answers
from room.reports.rules import rules_in_force
from room.rules.words import Words, chips
from room.work import Reader
from tournaments.rules import clock, standings
from tournaments.rules.events.night import TournamentCreated, TournamentEdited
from tournaments.rules.sentences import row_name
from tournaments.rules.state import Tournament
from tournaments.streams.tournament import TOURNAMENT

COMPANIONS[TOURNAMENT.name] = frozenset({"table", "jackpot"})

_SHOWN_AFTER_THE_END_MS = 12 * 3_600_000


def title(t: Tournament, words: Words) -> str:
    """With its day, since a weekly game keeps its name."""
    return f"{t.name}, {words.time(t.starts_at_ms, '%Y-%m-%d')}"


@reports(TournamentCreated, TournamentEdited)
def rules_set(book: Book, happened: Happened[Tournament]) -> None:
    t, at_table = happened.after, happened.after.table_rules
    sections = {
        "Set-up": t.setup,
        "Tournament rules": t.rules,
        "Hand rules": at_table.hand,
        "Table rules": at_table.table,
    }
    rules_in_force(book, happened, title(t, book.words), at_table.name, sections)


@answers(TOURNAMENT_FACTS, TOURNAMENT.name)
def facts_for_histories(reader: Reader, id: str) -> TournamentFacts:
    t = reader.state(TOURNAMENT, id)
    setup, one_table = t.setup, len(t.tables) + len(t.broken) == 1
    prices = (setup.buy_in_cents + setup.bounty_cents, setup.fee_cents)
    began_ms = t.started_at_ms or t.starts_at_ms
    return TournamentFacts(id, t.name, began_ms, setup.starting_stack, *prices, setup.levels[0].minutes * 60, one_table)


@answers(hooks.GLANCES, TOURNAMENT.name)
def glance(t: Tournament, words: Words, at_ms: int) -> Glance | None:
    if t.phase == "cancelled" or (t.result and at_ms > t.result.at_ms + _SHOWN_AFTER_THE_END_MS):
        return None
    facts = [("Entries", chips(t.field))]
    if t.result:
        facts.append(("Winner", t.result.placings[0].name))
    else:
        facts.append(("Players left", chips(t.remaining)))
    if t.phase == "running":
        facts.append(("Clock", row_name(t, clock.clock_at(t, at_ms).row)))
    facts.append(("Prize pool", words.money(t.result.pool_cents if t.result else standings.pool_cents(t))))
    facts.append(("Paid out", words.money(t.takings.prizes_paid_cents)))
    return Glance(t.name, t.phase.capitalize(), facts)
