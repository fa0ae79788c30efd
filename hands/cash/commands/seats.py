"""Taking, reserving and changing seats."""

from msgspec.structs import replace

from hands import hosting
from hands.cash import chairs
from hands.cash.rules import buy_ins, felt, seating, waiting
from hands.cash.rules import commands as c
from hands.cash.rules import table_events as e
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import PatronKeptApart
from hands.cash.rules.sitters import CashTable, KillButton, Sitter
from hands.cash.streams import CASH_GAME, CASH_PLAYER, CASH_TABLE
from hands.streams import TABLE
from room.kernel.rules.messages import Frozen, Refusal, message
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Work
from room.players.admission import admit_player
from room.players.streams import PLAYER


class CashSeating(Frozen):
    table: str
    table_name: str
    seat: int


def _admitted(work: Work, player: str, minimum_age: int) -> str:
    """Returns the name of a player who may play, and holds no cash seat (JACK General 2, Seating 3)."""
    name = admit_player(work, player, minimum_age).name
    chairs.require_no_seat(work, player, name)
    return name


def _buy_a_seat(
    work: Work,
    cash: CashTable,
    player: str,
    name: str,
    seat: int,
    paid: c.SeatCashPlayer | c.PlayOver,
    override: Override,
) -> None:
    patron, words, cents = chairs.patron_of(work, player), work.words(), paid.amount_cents
    if held := hosting.seat_held_by(work, player):
        override.broken("in_another_game", name=name, seat=held)
    if patron.owed_kill and patron.owed_kill.game != cash.game:
        owed_in = work.peek(CASH_GAME, patron.owed_kill.game)
        if not owed_in.closed:
            override.broken("kill_owed", name=name, game=owed_in.name)
    seating.check_company(cash, patron, override)
    quit = buy_ins.binding_quit(patron, cash.game, work.now_ms)
    felt.require_amounts(cash, cents)
    if cash.rules.asks_amounts:
        buy_ins.check_first(cash, cents, name, quit, override, words)
    dues = seating.dues_of_newcomer(cash, cash.rules.new_player_posts)
    chairs.sit(
        work, cash.id, player, Sitter(name, seat, work.now_ms, dues, KillButton(bool(quit and quit.leg_up))), "new"
    )
    if cash.rules.asks_amounts:
        chairs.buy_in(work, cash.id, player, cents, paid.method, paid.split)
    work.append(CASH_TABLE, cash.id, *override.judge(player))


def seat_player(work: Work, command: c.SeatCashPlayer) -> CashSeating:
    game, player = chairs.open_game(work, command.game), command.player
    override = Override(command.override, work.actor, work.words())
    name, tables = _admitted(work, player, game.rules.minimum_age), chairs.tables_of(work, game)
    cash = seating.table_for_newcomer(tables, player, chairs.patron_of(work, player), command.table, override)
    seat = seating.seat_for(cash, player, command.seat)
    off_the_list = waiting.take_seat(
        game, player, None if cash.reserved_for(player) else seating.open_seats(tables), override
    )
    work.append(CASH_GAME, game.id, *off_the_list)
    _buy_a_seat(work, cash, player, name, seat, command, override)
    return CashSeating(cash.id, cash.name, seat)


def play_over(work: Work, command: c.PlayOver) -> None:
    """JACK General 10. The visitor keeps their place on the list."""
    cash, seat = chairs.open_cash_table(work, command.table), command.seat
    name, owner = _admitted(work, command.player, cash.rules.minimum_age), work.state(TABLE, cash.id).occupant(seat)
    if cash.in_seat(seat, boxed=True):
        raise Refusal("played_over.already", seat=seat)
    if owner.standing.away_since_ms is None:
        raise Refusal("not_away", name=owner.name)
    chairs.box(work, cash.id, owner.player)
    _buy_a_seat(
        work,
        cash,
        command.player,
        name,
        seat,
        command,
        Override(command.override, work.actor, work.words()),
    )


def change_seat(work: Work, command: c.ChangeCashSeat) -> None:
    cash, player, seat = chairs.open_cash_table(work, command.table), command.player, command.seat
    sitter, override = cash.sitter(player), Override(command.override, work.actor, work.words())
    seating.check_free_of_kill(cash, player, override)
    newcomer = seating.newcomer_giving_way(cash, work.state(TABLE, cash.id), player, seat)
    if newcomer is None:
        hosting.switch_seat(work, cash.id, sitter.seat, seating.seat_for(cash, player, seat))
    else:
        gave_way = hosting.unseat_player(work, cash.id, seat, message("cause.gave_seat", name=sitter.name))
        hosting.switch_seat(work, cash.id, sitter.seat, seat)
        hosting.seat_player(work, cash.id, sitter.seat, gave_way)
        work.append(CASH_TABLE, cash.id, e.SitterChangedSeat(newcomer, sitter.seat, cash.sitters[newcomer].dues))
    work.append(
        CASH_TABLE, cash.id, e.SitterChangedSeat(player, seat, seating.dues_after_seat_change(cash, player, seat))
    )
    chairs.release_reservation(work, cash.id, player)
    chairs.stop_waiting(work, cash.game, player)
    chairs.unbox(work, cash.id, sitter.seat)
    work.append(CASH_TABLE, cash.id, *override.judge(player))


def move_player(work: Work, command: c.MoveCashPlayer) -> CashSeating:
    cash, to = chairs.open_cash_table(work, command.table), chairs.open_cash_table(work, command.to_table)
    player, override, words = command.player, Override(command.override, work.actor, work.words()), work.words()
    sitter = cash.sitter(player)
    if to.id == cash.id or to.game != cash.game:
        raise Refusal("wrong_game.move")
    if command.why == "floor" and work.actor.role not in FLOOR | {"system"}:
        raise Refusal("forbidden.move")
    chairs.count_before_moving(work, cash.id, player, command.counted_cents, override)
    stack_cents = work.state(TABLE, cash.id).seats[sitter.seat].stack
    seating.check_free_of_kill(cash, player, override)
    seating.check_company(to, chairs.patron_of(work, player), override)
    if command.why == "table_change":
        seating.check_table_change(cash, to, player, stack_cents + command.top_up_cents, work.now_ms, override, words)
    elif command.why == "must_move":
        seating.check_must_move(chairs.tables_of(work, work.peek(CASH_GAME, cash.game)), cash, to, player, override)
    seat = chairs.move(work, cash.id, player, to.id, command.seat, command.why)
    if command.top_up_cents:
        buy_ins.check_top_up(replace(to, tapped=True), command.top_up_cents, sitter.name, stack_cents, override, words)
        chairs.buy_in(work, to.id, player, command.top_up_cents)
    work.append(CASH_TABLE, to.id, *override.judge(player))
    return CashSeating(to.id, to.name, seat)


def reserve_seat(work: Work, command: c.ReserveSeat) -> None:
    cash = chairs.open_cash_table(work, command.table)
    # They may be on their way here, and show their ID when they sit down.
    name = admit_player(work, command.player, 0).name
    for table in chairs.tables_of(work, work.peek(CASH_GAME, cash.game)):
        if held := table.reserved_for(command.player):
            raise Refusal("already_reserved", seat=held, table=table.name, name=name)
    work.append(CASH_TABLE, cash.id, seating.reserve(cash, command.seat, command.player, name, work.now_ms))


def release_seat(work: Work, command: c.ReleaseSeat) -> None:
    cash = chairs.open_cash_table(work, command.table)
    if command.seat not in cash.reserved:
        raise Refusal("not_reserved", seat=command.seat)
    work.append(CASH_TABLE, cash.id, e.SeatReleased(command.seat))


def keep_apart(work: Work, command: c.KeepApart) -> None:
    for player, other in ((command.player, command.other), (command.other, command.player)):
        name = work.peek(PLAYER, player).name
        seating.check_keeping_apart(chairs.patron_of(work, player), player, other, command.apart)
        work.append(CASH_PLAYER, player, PatronKeptApart(name, other, command.apart, command.reason))
