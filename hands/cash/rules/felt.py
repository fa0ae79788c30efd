"""A cash table's money, read together with the chips on its felt."""

from collections.abc import Collection

from msgspec.structs import replace

from hands.cash.rules.books import ShiftBooks
from hands.cash.rules.commands import CountRakeBox
from hands.cash.rules.overrides import Override
from hands.cash.rules.settings import MINUTE_MS
from hands.cash.rules.sitters import CashTable
from hands.cash.rules.table_events import CarriedStack, CashShiftTurned, RakeBoxCounted, TimeCollected, TimeGivenBack
from hands.rules.table.state import Table
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words

# Time is collected between hands, so it may be taken a little early.
TIME_EARLY_MS = 5 * MINUTE_MS


def books_of(cash: CashTable, table: Table) -> ShiftBooks:
    """Whatever left the table for a stream other than a cash table's went to a jackpot."""
    books = replace(cash.books, drops_cents=cash.on_felt_cents - table.ledger.received)
    if not cash.rules.asks_amounts:
        books = replace(books, unrecorded_cents=books.unexplained_cents)
    elif cash.tapped or not cash.sitters:
        books = replace(books, on_tables_cents=table.chips + cash.boxed_cents)
    else:
        # Nobody knows the stacks, only what the table must hold in all.
        books = replace(books, on_tables_cents=-books.unexplained_cents)
    if not cash.tapped and 0 < -books.unexplained_cents <= cash.allowance_cents:
        books = replace(books, off_table_cents=books.off_table_cents - books.unexplained_cents)
    if cash.tip_box_cents is not None:
        expected_cents = books.tips_cents + books.off_table_cents
        books = replace(books, tip_boxes_cents=cash.tip_box_cents, against_boxes_cents=expected_cents)
    return books if cash.rules.uses_drawer else replace(books, caged_cents=books.in_drawer_cents)


def require_amounts(cash: CashTable, asked: object = True) -> None:
    """For whatever needs stacks, if it is `asked` for."""
    if asked and not cash.rules.asks_amounts:
        raise Refusal("not_recorded_here.amounts", table=cash.name)


def check_count(
    cash: CashTable, table: Table, cents: int, override: Override, words: Words, *, blind: bool = False
) -> None:
    """Where hands are not tapped, a slip of the finger is caught by what the whole table holds."""
    if not cash.tapped and cents > (most := books_of(cash, table).on_tables_cents):
        if blind:
            override.broken("count_differs.blind", table=cash.name)
        else:
            override.broken("count_differs.table", cents=most, table=cash.name)


def stacks_of(cash: CashTable, table: Table, counted: Collection[str] = ()) -> tuple[CarriedStack, ...]:
    """`counted` are the players whose chips have just been counted."""
    return tuple(
        CarriedStack(
            player,
            s.name,
            table.seats[s.seat].stack if s.boxed_cents is None else s.boxed_cents,
            not (cash.tapped or player in counted),
        )
        for player, s in cash.sitters.items()
        if cash.rules.asks_amounts
    )


def turn_shift(cash: CashTable, table: Table, counted: Collection[str] = ()) -> CashShiftTurned:
    return CashShiftTurned(cash.shift, books_of(cash, table), stacks_of(cash, table, counted), table.ledger.received)


def collect_time(cash: CashTable, table: Table, now_ms: int, words: Words) -> TimeCollected:
    """Each player pays their own, here or away (JACK General 21)."""
    charge, period_ms = cash.spread.time_charge_cents, cash.rules.time_period_minutes * MINUTE_MS
    if not charge:
        raise Refusal("no_time_charge", table=cash.name)
    if now_ms < cash.time_due_ms - min(TIME_EARLY_MS, period_ms // 4):
        raise words.refusal("not_due.time", time_due_ms=cash.time_due_ms)
    paid = {each.player: min(charge, each.stack) if cash.tapped else charge for each in table.seats.values()}
    paid = {player: cents for player, cents in paid.items() if cents}
    if not paid:
        raise Refusal("too_few_players.time")
    paid_from_ms = cash.time_due_ms if now_ms < cash.time_due_ms + period_ms // 2 else now_ms
    return TimeCollected(paid, cash.tapped, paid_from_ms + period_ms)


def may_give_time_back(cash: CashTable) -> bool:
    return cash.time_paid is not None and all(
        player in cash.sitters and cash.sitters[player].boxed_cents is None for player in cash.time_paid.paid_cents
    )


def give_time_back(cash: CashTable, reason: str) -> TimeGivenBack:
    paid = cash.time_paid
    if paid is None or not may_give_time_back(cash):
        raise Refusal("too_late.time")
    return TimeGivenBack(paid.paid_cents, paid.from_stacks, cash.time_due_ms, paid.was_due_ms, reason)


def awaits_rake_count(cash: CashTable) -> bool:
    """Until its box is counted, the rake of a table with no tapped hands passes for chips in play."""
    played = cash.books.opening_cents or cash.books.buy_ins_cents or cash.books.moved_in_cents
    played = played or (bool(cash.sitters) and not cash.rules.asks_amounts)
    raked = cash.rules.rake_basis_points and not cash.spread.time_charge_cents
    return bool(played and raked and not cash.tapped and not cash.books.rake_cents)


def count_rake(cash: CashTable, command: CountRakeBox) -> RakeBoxCounted:
    if cash.tapped:
        raise Refusal("rake_on_record", table=cash.name)
    if command.rake_cents == cash.books.rake_cents:
        raise Refusal("no_change.rake")
    return RakeBoxCounted(cash.books.rake_cents, command.rake_cents)
