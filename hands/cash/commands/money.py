"""Top-ups, cash-outs, rake by time, and putting a mistake right."""

from msgspec.structs import replace

from hands import hosting
from hands.cash import chairs
from hands.cash.rules import buy_ins, felt, seating
from hands.cash.rules import commands as c
from hands.cash.rules import table_events as e
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import PatronMoneyHandedOver, PatronMoneyHeld, PatronQuitCorrected
from hands.cash.rules.sitters import CashTable, MoneyReceipt
from hands.cash.streams import CASH_PLAYER, CASH_ROOM, CASH_TABLE
from hands.rules.table.seating import out_of_the_hand, require_between_hands
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal, message
from room.kernel.work import Work
from room.players.admission import admit_player


def top_up(work: Work, command: c.TopUp) -> None:
    cash, table = chairs.open_cash_table(work, command.table), work.state(TABLE, command.table)
    sitter, override = cash.sitter(command.player), Override(command.override, work.actor, work.words())
    if command.after_buy_ins != sitter.buy_ins:
        raise Refusal("already_topped_up", name=sitter.name)
    if table.running and sitter.seat in table.running.hand.live:
        raise Refusal("in_hand.top_up", name=sitter.name)
    admit_player(work, command.player, 0)
    buy_ins.check_top_up(cash, command.amount_cents, sitter.name, table.behind(sitter.seat), override, work.words())
    chairs.buy_in(work, cash.id, command.player, command.amount_cents)
    work.append(CASH_TABLE, cash.id, *override.judge(command.player))


def cash_out(work: Work, command: c.CashOut) -> None:
    cash, table = chairs.open_cash_table(work, command.table), work.state(TABLE, command.table)
    override, words = Override(command.override, work.actor, work.words()), work.words()
    occupant = out_of_the_hand(table, cash.sitter(command.player).seat)
    if any(occupant.entry in pot.entries for pot in table.held):
        override.broken("pot_held.cash_out", name=occupant.name)
    if cash.tapped and command.amount_cents != occupant.stack:
        override.broken("count_differs.stack", name=occupant.name, cents=occupant.stack)
    felt.check_count(cash, table, command.amount_cents, override, words)
    chairs.cash_out(work, cash.id, command.player, command.amount_cents)
    work.append(CASH_TABLE, cash.id, *override.judge(command.player))


def pick_up(work: Work, command: c.PickUp) -> None:
    cash, override = chairs.open_cash_table(work, command.table), Override(None, work.actor, work.words())
    felt.check_count(cash, work.state(TABLE, cash.id), command.amount_cents, override, work.words())
    override.judge(command.player)
    chairs.cash_out(work, cash.id, command.player, command.amount_cents, picked_up_for=command.reason)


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


def _in_this_shift(work: Work, id: str) -> CashTable:
    if id not in work.peek(CASH_ROOM).tables:
        raise Refusal("not_in_this_shift")
    return work.state(CASH_TABLE, id)


def count_rake(work: Work, command: c.CountRakeBox) -> None:
    work.append(CASH_TABLE, command.table, felt.count_rake(_in_this_shift(work, command.table), command))


def void_receipt(work: Work, command: c.VoidCashReceipt) -> None:
    cash = chairs.open_cash_table(work, command.table)
    receipt = felt.standing_receipt(cash, command.receipt)
    player, cents = receipt.player, receipt.amount_cents
    if receipt.sitter is None:
        if player not in cash.sitters:
            raise Refusal("not_seated.receipt", name=receipt.name, table=cash.name)
        seat = cash.sitter(player).seat
        before = work.state(TABLE, cash.id).seats[seat].stack
        hosting.remove_chips(work, cash.id, seat, cents, message("cause.buy_in_voided"))
        work.append(
            CASH_TABLE,
            cash.id,
            e.CashBuyInVoided(receipt.number, player, cents, before, before - cents, command.reason),
        )
        return
    chairs.require_no_seat(work, player, receipt.name)
    _change_held(work, receipt, -cents)
    was = receipt.sitter.seat
    seat = seating.seat_for(cash, player, was if was in cash.open_seats else None)
    chairs.sit(work, cash.id, player, replace(receipt.sitter, seat=seat), "restored", cents)
    chairs.count_stack(work, cash.id, seat, receipt.stack_cents)
    work.append(CASH_TABLE, cash.id, e.CashOutVoided(receipt.number, player, cents, command.reason))


def correct_receipt(work: Work, command: c.CorrectCashReceipt) -> None:
    cash = _in_this_shift(work, command.table)
    receipt, cents = felt.standing_receipt(cash, command.receipt), command.amount_cents
    if cents == receipt.amount_cents:
        raise Refusal("no_change.amount")
    _change_held(work, receipt, cents - receipt.amount_cents)
    quit = chairs.patron_of(work, receipt.player).quits.get(cash.game)
    if receipt.sitter and quit and quit.stack_cents == receipt.amount_cents:
        work.append(CASH_PLAYER, receipt.player, PatronQuitCorrected(cash.game, cents))
    corrected = e.CashReceiptCorrected(
        receipt.number, receipt.player, receipt.sitter is None, receipt.amount_cents, cents, command.reason
    )
    work.append(CASH_TABLE, cash.id, corrected)


def _change_held(work: Work, receipt: MoneyReceipt, by_cents: int) -> None:
    if receipt.kind == "pick_up" and by_cents:
        if chairs.patron_of(work, receipt.player).held_cents + by_cents < 0:
            raise Refusal("already_collected", name=receipt.name)
        work.append(CASH_PLAYER, receipt.player, PatronMoneyHeld(by_cents))
