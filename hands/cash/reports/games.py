"""What each cash table played, under which rules, and who was waiting."""

from hands.cash.rules import table_events as e
from hands.cash.rules.game import CashGame, NamePutBack
from hands.cash.rules.sitters import CashTable
from hands.cash.streams import CASH_GAME, CASH_TABLE
from hands.rules.table.events import TableOpened
from hands.rules.table.state import Table
from room.audit.book import Book, Happened
from room.audit.hooks import GameSummary
from room.audit.reports.rules import rules_in_force
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import in_a_row
from room.kernel.rules.words import Words, chips, counted


def game_set(book: Book, happened: Happened[CashTable]) -> None:
    table = happened.after
    game = f"{table.name}: {book.name(CASH_GAME.name, table.game)}"
    rules_in_force(book, happened, game, None, {phrase("Stakes"): table.spread, phrase("Cash rules"): table.rules})


def table_opened(book: Book, happened: Happened[Table]) -> None:
    """A tournament's tables all play by the rules that the tournament copied."""
    table, rules = happened.after, happened.after.rules
    if table.host.kind == CASH_TABLE.name:
        rules_in_force(
            book,
            happened,
            table.name,
            rules.name,
            {phrase("Hand rules"): rules.hand, phrase("Table rules"): rules.table},
        )


def rule_set_aside(event: e.CashRuleSetAside, table: CashTable, words: Words) -> tuple[str, str]:
    return words.say(in_a_row(event.rules)), phrase("Allowed by the floor")


def glance(game: CashGame, words: Words, at_ms: int) -> GameSummary | None:
    waiting = [(phrase("Waiting {place}", place=place), one.name) for place, one in enumerate(game.waiting[:20], 1)]
    status = phrase(
        "{tables}, {waiting} waiting", tables=counted(len(game.tables), "table"), waiting=chips(len(game.waiting))
    )
    return None if game.closed else GameSummary(game.name, status, waiting)


GAME_REPORTS = Reports(
    on_events={game_set: [e.CashTableOpened, e.CashTableGameChanged], table_opened: [TableOpened]},
    before_and_after={rule_set_aside: [e.CashRuleSetAside]},
    later_corrections=[NamePutBack],
    summaries={CASH_GAME.name: glance},
    companions={CASH_TABLE.name: frozenset({"table", CASH_GAME.name})},
)
