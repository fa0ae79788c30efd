"""Sitting down, buying in, moving and getting up. Each keeps the table, its host and the player's record in step."""

from msgspec.structs import replace

from hands import hosting
from hands.cash import tills
from hands.cash.rules import felt, kills, seating, spending, time_played
from hands.cash.rules import table_events as e
from hands.cash.rules.dealing import next_hand
from hands.cash.rules.game import CashGame, ChangeRequestEnded, ListLeft
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import OwedKill, Patron, PatronMoneyHeld, PatronMoved, Quit
from hands.cash.rules.settings import MINUTE_MS
from hands.cash.rules.sitters import CashTable, Dues, HowJoined, KillButton, Sitter
from hands.cash.streams import CASH_GAME, CASH_PLAYER, CASH_TABLE
from hands.rules.table.occupant import Occupant, Standing
from hands.streams import TABLE
from room.kernel.rules.messages import Message, Refusal, message
from room.kernel.work import Reader, Work
from room.money.adjusting import adjust
from room.money.rules.drawer import PaymentMethod
from room.money.rules.tenders import Split
from room.money.streams import DRAWER


def cash_table(reader: Reader, id: str) -> CashTable:
    cash = reader.find(CASH_TABLE, id)
    if cash is None:
        raise Refusal("not_found.cash_table")
    return cash


def cash_game(reader: Reader, id: str) -> CashGame:
    game = reader.find(CASH_GAME, id)
    if game is None:
        raise Refusal("not_found.cash_game")
    return game


def open_cash_table(reader: Reader, id: str) -> CashTable:
    cash = cash_table(reader, id)
    if cash.closed:
        raise Refusal("table_closed.table", table=cash.name)
    return cash


def open_game(reader: Reader, id: str) -> CashGame:
    game = cash_game(reader, id)
    if game.closed:
        raise Refusal("game_closed", game=game.name)
    return game


def tables_of(reader: Reader, game: CashGame) -> list[CashTable]:
    """Peeks, so that choosing among tables waits for no hand."""
    reader.preload(CASH_TABLE, game.tables)
    return [reader.peek(CASH_TABLE, id) for id in game.tables]


def patron_of(reader: Reader, player: str) -> Patron:
    return reader.find(CASH_PLAYER, player) or Patron()


def held_seat(reader: Reader, player: str) -> Message | None:
    if id := patron_of(reader, player).table:
        cash = reader.peek(CASH_TABLE, id)
        return message("cash.seat", seat=cash.sitters[player].seat, table=cash.name)
    return None


def require_no_seat(reader: Reader, player: str, name: str) -> None:
    if seat := held_seat(reader, player):
        raise Refusal("already_seated.cash", name=name, seat=seat)


def sit(work: Work, id: str, player: str, sitter: Sitter, how: HowJoined, stack_cents: int = 0) -> None:
    """Starts the player's clock. The caller accounts for any chips."""
    cash, patron = work.state(CASH_TABLE, id), patron_of(work, player)
    if patron.owed_kill and patron.owed_kill.game == cash.game and not sitter.kill.held:
        sitter = replace(sitter, kill=KillButton(owed_at=patron.owed_kill.position))
    work.append(CASH_PLAYER, player, time_played.sit(patron, sitter.name, id, cash.game, cash.rules, work.now_ms))
    hosting.seat_player(work, id, sitter.seat, Occupant(player, sitter.name, player, stack_cents))
    release_reservation(work, id, player)
    work.append(CASH_TABLE, id, e.SitterJoined(player, sitter, how))


def buy_in(work: Work, id: str, player: str, cents: int, method: PaymentMethod = "cash", split: Split = ()) -> int:
    cash = work.state(CASH_TABLE, id)
    sitter = cash.sitter(player)
    felt.require_amounts(cash)
    hosting.add_chips(
        work, id, sitter.seat, cents, message("cause.top_up") if sitter.buy_ins else message("cause.buy_in")
    )
    drawer = tills.take_for_chips(work, cash, cents, message("cause.buy_in"), player, method, split)
    work.append(CASH_TABLE, id, e.CashBoughtIn(cash.receipts_given + 1, player, cents, work.now_ms, drawer))
    return cash.receipts_given + 1


def count_stack(work: Work, id: str, seat: int, cents: int, off_table_cents: int = 0) -> None:
    """The caller books any chips off the table."""
    occupant = work.state(TABLE, id).seats[seat]
    if cents != occupant.stack:
        hosting.count_stacks(work, id, {seat: cents}, {occupant.player: off_table_cents} if off_table_cents else None)


def book_off_table(work: Work, id: str, player: str, cents: int) -> None:
    if cents:
        work.append(CASH_TABLE, id, e.ChipsOffTable({player: cents}))


def check_count(work: Work, cash: CashTable, cents: int, override: Override) -> None:
    felt.require_amounts(cash, cents)
    felt.check_count(
        cash, work.state(TABLE, cash.id), cents, override, work.words(), blind=work.peek(DRAWER).rules.blind
    )


def count_before_moving(work: Work, id: str, player: str, counted_cents: int | None, override: Override) -> None:
    cash = work.state(CASH_TABLE, id)
    sitter = cash.sitter(player)
    if cash.rules.asks_amounts and not cash.tapped:
        if counted_cents is None:
            raise Refusal("count_needed.cash", table=cash.name, name=sitter.name)
        check_count(work, cash, counted_cents, override)
        count_stack(work, id, sitter.seat, counted_cents)


def cash_out(
    work: Work,
    id: str,
    player: str,
    cents: int,
    picked_up_for: str | None = None,
    method: PaymentMethod = "cash",
    split: Split = (),
) -> int:
    cash, table = work.state(CASH_TABLE, id), work.state(TABLE, id)
    sitter = cash.sitter(player)
    stack_cents, owed_at = table.seats[sitter.seat].stack, sitter.kill.owed_at
    if sitter.kill.due:
        plan = next_hand(cash, table, table.button).plan
        owed_at = kills.position(sitter.seat, plan.button, plan.seats) if plan else None

    off_table_cents = spending.short_within_allowance(cash, sitter, stack_cents - cents, work.now_ms)
    count_stack(work, id, sitter.seat, cents, off_table_cents)
    cause = message("cause.cashed_out") if picked_up_for is None else message("cause.picked_up")
    hosting.unseat_player(work, id, sitter.seat, cause)
    receipt = cash.receipts_given + 1
    if cash.rules.asks_amounts:
        drawer = tills.take_for_chips(work, cash, -cents, cause, player, method, split)
        left_cents = spending.left_with_the_table(cash, player, work.now_ms)
        out = e.CashedOut(receipt, player, cents, stack_cents, work.now_ms, picked_up_for, drawer, left_cents)
        work.append(CASH_TABLE, id, out)
        book_off_table(work, id, player, off_table_cents)
    else:
        work.append(CASH_TABLE, id, e.SitterLeft(player, picked_up_for))
    quit = Quit(cents, may_return_freely_at(work, cash), sitter.kill.leg_up)
    owed_kill = None if owed_at is None else OwedKill(cash.game, owed_at)
    work.append(
        CASH_PLAYER, player, time_played.leave(patron_of(work, player), cash.game, quit, owed_kill, work.now_ms)
    )
    if picked_up_for is not None and cents:
        work.append(CASH_PLAYER, player, PatronMoneyHeld(cents))
    after_leaving(work, cash, player)
    return receipt


def may_return_freely_at(work: Work, cash: CashTable) -> int:
    return work.now_ms + cash.rules.return_minutes * MINUTE_MS


def move(work: Work, id: str, player: str, to_id: str, asked_seat: int | None, how: HowJoined) -> int:
    """The whole stack goes along (JACK Seating 7). Missed blinds do too, unless the house made the move."""
    cash, to = work.state(CASH_TABLE, id), work.state(CASH_TABLE, to_id)
    was, seat = cash.sitter(player), seating.seat_for(to, player, asked_seat)
    occupant = hosting.unseat_player(work, id, was.seat, message("cause.moved", table=to.name))
    stays_cents = spending.left_with_the_table(cash, player, work.now_ms)
    goes_cents = spending.allowance_left(cash, was, work.now_ms) - stays_cents
    work.append(CASH_TABLE, id, e.SitterMovedOut(player, to_id, occupant.stack, stays_cents))
    dues, changed_ms = Dues(), was.changed_table_ms
    if how == "table_change":
        dues, changed_ms = seating.dues_of_newcomer(to, to.rules.table_change_posts or was.dues.big), work.now_ms
    kill = KillButton(due=was.kill.held and how != "table_break" and to.spread.kill != "none")
    sitter = Sitter(was.name, seat, work.now_ms, dues, kill, was.buy_ins, changed_ms, allowance_used_cents=-goes_cents)
    hosting.seat_player(work, to_id, seat, replace(occupant, standing=replace(occupant.standing, hands_played=0)))
    release_reservation(work, to_id, player)
    work.append(CASH_TABLE, to_id, e.SitterJoined(player, sitter, how, occupant.stack))
    work.append(CASH_PLAYER, player, PatronMoved(to_id))
    stop_waiting(work, cash.game, player)
    after_leaving(work, cash, player)
    return seat


def box(work: Work, id: str, player: str) -> None:
    seat = work.state(CASH_TABLE, id).sitter(player).seat
    occupant = hosting.unseat_player(work, id, seat, message("cause.played_over"))
    work.append(CASH_TABLE, id, e.ChipsBoxed(player, occupant.stack))
    if time_played.on_the_clock(patron := patron_of(work, player)):
        work.append(CASH_PLAYER, player, time_played.set_clock(patron, False, work.now_ms))


def unbox(work: Work, id: str, seat: int) -> None:
    """Whoever was being played over has their seat again, and is still away."""
    cash = work.state(CASH_TABLE, id)
    if owner := cash.in_seat(seat, boxed=True):
        sitter = cash.sitters[owner]
        cents = sitter.boxed_cents or 0
        hosting.seat_player(work, id, seat, Occupant(owner, sitter.name, owner, cents, Standing(work.now_ms)))
        work.append(CASH_TABLE, id, e.ChipsUnboxed(owner, cents))


def stop_waiting(work: Work, game: str, player: str) -> None:
    """For someone who was playing over, and now has a seat of their own."""
    if any(entry.player == player for entry in work.state(CASH_GAME, game).waiting):
        work.append(CASH_GAME, game, ListLeft(player, "seated"))


def end_change_request(work: Work, game: str, player: str) -> bool:
    waiting = any(wanted.player == player for wanted in work.state(CASH_GAME, game).changes)
    if waiting:
        work.append(CASH_GAME, game, ChangeRequestEnded(player))
    return waiting


def after_leaving(work: Work, cash: CashTable, player: str) -> None:
    release_reservation(work, cash.id, player)
    end_change_request(work, cash.game, player)
    unbox(work, cash.id, cash.sitters[player].seat)


def release_reservation(work: Work, id: str, player: str) -> None:
    if seat := work.state(CASH_TABLE, id).reserved_for(player):
        work.append(CASH_TABLE, id, e.SeatReleased(seat))


def owe_without_a_seat(work: Work, id: str, player: str, seat: int, cents: int) -> bool:
    """A ruling's part for a player who has left, and whose seat is taken or who has no chips to pay back with."""
    cash = work.state(CASH_TABLE, id)
    if patron_of(work, player).table or (cents > 0 and seat in cash.open_seats):
        return False
    work.append(CASH_TABLE, id, e.CashHandOwed(player, cents))
    adjust(
        work, message("corrects.hand_at", table=cash.name), message("corrects.ruling"), player=player, owed_cents=cents
    )
    return True
