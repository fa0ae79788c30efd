"""Top-ups, cash-outs, and rake by time or by the box."""

from hands import hosting
from hands.cash import chairs
from hands.cash.rules import buy_ins, felt, spending
from hands.cash.rules import commands as c
from hands.cash.rules import table_events as e
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import PatronMoneyHandedOver
from hands.cash.rules.sitters import CashTable
from hands.cash.streams import CASH_PLAYER, CASH_ROOM, CASH_TABLE
from hands.rules.table.seating import out_of_the_hand, require_between_hands
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal, message
from room.kernel.work import Work
from room.money.streams import DRAWER
from room.players.admission import admit_player


def top_up(work: Work, command: c.TopUp) -> None:
    cash, table = chairs.open_cash_table(work, command.table), work.state(TABLE, command.table)
    sitter, override = cash.sitter(command.player), Override(command.override, work.actor, work.words())
    felt.require_amounts(cash)
    if command.after_buy_ins != sitter.buy_ins:
        raise Refusal("already_topped_up", name=sitter.name)
    if table.running and sitter.seat in table.running.hand.live:
        raise Refusal("in_hand.top_up", name=sitter.name)
    admit_player(work, command.player, 0)
    buy_ins.check_top_up(cash, command.amount_cents, sitter.name, table.behind(sitter.seat), override, work.words())
    chairs.buy_in(work, cash.id, command.player, command.amount_cents, command.method, command.split)
    work.append(CASH_TABLE, cash.id, *override.judge(command.player))


def cash_out(work: Work, command: c.CashOut) -> None:
    cash, table = chairs.open_cash_table(work, command.table), work.state(TABLE, command.table)
    override = Override(command.override, work.actor, work.words())
    occupant = out_of_the_hand(table, cash.sitter(command.player).seat)
    if any(occupant.entry in pot.entries for pot in table.held):
        override.broken("pot_held.cash_out", name=occupant.name)
    _check_count(work, cash, command, override)
    chairs.cash_out(work, cash.id, command.player, command.amount_cents, method=command.method, split=command.split)
    work.append(CASH_TABLE, cash.id, *override.judge(command.player))


def pick_up(work: Work, command: c.PickUp) -> None:
    cash, override = chairs.open_cash_table(work, command.table), Override(command.override, work.actor, work.words())
    _check_count(work, cash, command, override)
    chairs.cash_out(work, cash.id, command.player, command.amount_cents, picked_up_for=command.reason)
    work.append(CASH_TABLE, cash.id, *override.judge(command.player))


def _check_count(work: Work, cash: CashTable, command: c.CashOut | c.PickUp, override: Override) -> None:
    table = work.state(TABLE, cash.id)
    occupant = table.seats[cash.sitter(command.player).seat]
    short_cents = occupant.stack - command.amount_cents
    allowed_cents = spending.short_within_allowance(cash, cash.sitter(command.player), short_cents, work.now_ms)
    if cash.tapped and short_cents != allowed_cents:
        override.broken("count_differs.stack", name=occupant.name, cents=occupant.stack)
    chairs.check_count(work, cash, command.amount_cents, override)


def hand_over(work: Work, command: c.HandOver) -> None:
    held_cents = chairs.patron_of(work, command.player).held_cents
    if not held_cents or held_cents != command.amount_cents:
        raise work.words().refusal("not_held.amount" if held_cents else "not_held.nothing", cents=held_cents)
    work.append(CASH_PLAYER, command.player, PatronMoneyHandedOver(held_cents))


def collect_time(work: Work, command: c.CollectTime) -> None:
    cash, table = chairs.open_cash_table(work, command.table), work.state(TABLE, command.table)
    require_between_hands(table)
    collected = felt.collect_time(cash, table, work.now_ms, work.words())
    if collected.from_stacks:
        for player, cents in collected.paid_cents.items():
            hosting.remove_chips(work, cash.id, cash.sitters[player].seat, cents, message("cause.time"))
    work.append(CASH_TABLE, cash.id, collected)


def give_time_back(work: Work, command: c.GiveTimeBack) -> None:
    cash = chairs.open_cash_table(work, command.table)
    given = felt.give_time_back(cash, command.reason)
    if given.to_stacks:
        for player, cents in given.paid_cents.items():
            hosting.add_chips(work, cash.id, cash.sitters[player].seat, cents, message("cause.time_back"))
    work.append(CASH_TABLE, cash.id, given)


def in_this_shift(work: Work, id: str) -> CashTable:
    if id not in work.peek(CASH_ROOM).tables:
        raise Refusal("not_in_this_shift")
    return work.state(CASH_TABLE, id)


def count_drop_box(work: Work, id: str, cents: int) -> None:
    """For a jackpot, which takes the money."""
    cash = in_this_shift(work, id)
    if cash.tapped:
        raise Refusal("drops_on_record", table=cash.name)
    if cash.rules.asks_amounts and cents > (most := _unaccounted(work, cash)):
        if work.peek(DRAWER).rules.blind:
            raise Refusal("count_differs.blind", table=cash.name)
        raise work.words().refusal("count_differs.table", cents=most, table=cash.name)
    work.append(CASH_TABLE, id, e.DropBoxCounted(cents))


def _unaccounted(work: Work, cash: CashTable) -> int:
    books = felt.books_of(cash, work.state(TABLE, cash.id))
    return max(books.on_tables_cents + books.off_table_cents - books.unexplained_cents, 0)


def count_rake(work: Work, command: c.CountRakeBox) -> None:
    work.append(CASH_TABLE, command.table, felt.count_rake(in_this_shift(work, command.table), command))
