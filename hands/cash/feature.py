"""Cash games: tables, waiting lists, rake and shifts."""

from pathlib import Path

from hands.cash import following, projections
from hands.cash.books import CASH_BOOKS
from hands.cash.commands import bank, host, lists, money, play, receipts, seats, shifts, signed, spending, tables
from hands.cash.reports.chips import CHIP_REPORTS
from hands.cash.reports.games import GAME_REPORTS
from hands.cash.reports.money import MONEY_REPORTS
from hands.cash.reports.owed import OWED_REPORTS
from hands.cash.reports.players import PLAYER_REPORTS
from hands.cash.reports.results import RESULT_REPORTS
from hands.cash.rules import waiting
from hands.cash.rules.settings import CashRules
from hands.cash.streams import CASH_GAME, CASH_PLAYER, CASH_ROOM, CASH_TABLE
from hands.cash.views import board, players, shift, table
from hands.cash.views.receipts import receipts as receipts_view
from hands.hosting import TableFeature
from hands.streams import TABLE
from room.kernel.features import RuleSection, command, view
from room.kernel.rules.roles import DEALING, DESK, EVERYONE, FLOOR, OFFICE, STAFF, SYSTEM_ONLY

feature = TableFeature(
    streams=[CASH_ROOM, CASH_GAME, CASH_TABLE, CASH_PLAYER],
    commands=[
        command(lists.join_list, roles=DESK, about=CASH_GAME),
        command(lists.work_the_list, waiting.ExpirePhoneIn, roles=SYSTEM_ONLY, about=CASH_GAME),
        command(lists.work_the_list, waiting.ExtendPhoneIn, waiting.RollName, roles=FLOOR, about=CASH_GAME),
        command(
            lists.work_the_list,
            waiting.CheckInPhoneIn,
            waiting.CallName,
            waiting.DeclineSeat,
            waiting.LeaveList,
            roles=DESK,
            about=CASH_GAME,
        ),
        command(lists.put_name_back, roles=DESK, about=CASH_GAME),
        command(lists.request_change, roles=DESK | DEALING, about=TABLE),
        command(lists.withdraw_change, roles=DESK | DEALING, about=TABLE),
        command(money.top_up, roles=DESK | DEALING, about=TABLE),
        command(money.cash_out, roles=DESK, about=TABLE),
        command(money.pick_up, roles=FLOOR, about=TABLE),
        command(money.hand_over, roles=DESK, about=CASH_PLAYER),
        command(money.collect_time, roles=DESK | DEALING, about=TABLE),
        command(money.give_time_back, roles=DESK | DEALING, about=TABLE),
        command(money.count_rake, roles=DESK, about=TABLE),
        command(spending.spend_chips, roles=DESK | DEALING, about=TABLE),
        command(spending.void_spending, roles=DESK | DEALING, about=TABLE),
        command(spending.count_tip_box, roles=DESK, about=TABLE),
        command(bank.move_bank, roles=DESK, about=TABLE),
        command(bank.void_slip, roles=FLOOR, about=TABLE),
        command(bank.count_bank, roles=DESK, about=TABLE),
        command(receipts.void_receipt, roles=DESK, about=TABLE),
        command(signed.correct_rake, roles=FLOOR, about=TABLE),
        command(receipts.correct_method, roles=FLOOR, about=TABLE),
        command(receipts.correct_receipt, roles=FLOOR, about=TABLE),
        command(play.come_in, roles=DESK | DEALING, about=TABLE),
        command(play.correct_dues, roles=FLOOR, about=TABLE),
        command(play.choose_game, roles=DESK | DEALING, about=TABLE),
        command(play.call_bomb_pot, roles=DEALING, about=TABLE),
        command(play.set_clock, roles=DESK | DEALING, about=TABLE),
        command(play.correct_time, roles=FLOOR, about=CASH_PLAYER),
        command(seats.seat_player, roles=DESK, about=TABLE),
        command(seats.play_over, roles=FLOOR, about=TABLE),
        command(seats.change_seat, roles=DESK | DEALING, about=TABLE),
        command(seats.move_player, roles=DESK, about=TABLE),
        command(seats.reserve_seat, roles=FLOOR, about=TABLE),
        command(seats.release_seat, roles=DESK, about=TABLE),
        command(seats.keep_apart, roles=FLOOR, about=CASH_PLAYER),
        command(shifts.count_shift, roles=DESK, about=CASH_ROOM),
        command(shifts.recount_shift, roles=DESK, about=CASH_ROOM),
        command(shifts.sign_shift, roles=DESK, about=CASH_ROOM),
        command(tables.open_game, roles=DESK, about=CASH_GAME),
        command(tables.close_game, roles=DESK, about=CASH_GAME),
        command(tables.open_table, roles=DESK, about=CASH_GAME),
        command(tables.adjust_table, roles=FLOOR, about=TABLE),
        command(tables.change_game, roles=FLOOR, about=TABLE),
        command(tables.close_table, roles=DESK, about=TABLE),
        command(tables.merge_table, roles=FLOOR, about=TABLE),
    ],
    reactions=[
        following.follow_name,
        following.one_seat_a_person,
        host.clock_back_in,
        host.follow_the_table,
        host.book_chips_crossing,
        spending.book_chips_off_table,
        signed.keep_levies_in_their_shift,
    ],
    projectors=[
        following.rename_movements,
        projections.money_moved,
        projections.money_put_right,
        projections.carried_stack_corrected,
        projections.shift_turned,
        projections.time_played,
        projections.money_held,
        projections.shift_counted,
        projections.shift_closed,
    ],
    views=[
        view("cash-games", board.board, roles=OFFICE, every_ms=500),
        view("cash-game", board.one_game, roles=OFFICE, every_ms=250),
        view("cash-lobby", board.lobby, roles=EVERYONE, every_ms=1000),
        view("cash-player", players.one_player, roles=OFFICE),
        view("cash-receipts", receipts_view, roles=OFFICE, every_ms=500),
        view("cash-sessions", players.sessions, roles=OFFICE, every_ms=1000),
        view("cash-shift", shift.shift, roles=OFFICE, every_ms=2000),
        view("cash-table", table.one_table, roles=STAFF, about=TABLE, every_ms=200),
    ],
    rule_sections=[RuleSection("cash", "Cash games", CashRules)],
    hosts={CASH_TABLE.name: host.CashHost()},
    reports=[CHIP_REPORTS, GAME_REPORTS, MONEY_REPORTS, OWED_REPORTS, PLAYER_REPORTS, RESULT_REPORTS],
    bookkeeping=[CASH_BOOKS],
    messages=[Path(__file__).with_name("messages.toml")],
)
