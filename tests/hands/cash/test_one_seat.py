"""JACK Seating 3, between a cash game and a tournament."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules import waiting as w
from tests.support.cash import CashGameRig
from tests.support.tournament import Night
from tournaments.rules.commands import EnterTournament, StartTournament


@pytest.fixture
def game(room):
    return CashGameRig(room)


def test_a_tournament_seat_bars_a_cash_seat_until_the_player_is_out(room, game):
    game.table()
    night = Night(room, "jack", 3, tablets=False)
    entry = night.t.entries[1]
    sit = c.SeatCashPlayer(game.id, entry.player, 10_000)
    assert room.refused(sit, game.cashier).message == (
        f"Player 1 has seat {entry.seat} at Table 1 of Daily re-entry, and may hold a seat in only one game."
    )
    night.bust(1)
    assert room.do(sit, game.cashier).seat == 1


def test_a_tournament_player_may_wait_on_a_list_and_the_floor_may_seat_them(room, game):
    player = Night(room, "jack", 3).t.entries[1].player
    room.do(w.JoinList(game.id, player), game.cashier)
    game.table()
    assert room.do(c.SeatCashPlayer(game.id, player, 10_000, override="On the dinner break"), game.floor).seat == 1


def test_a_player_may_play_cash_until_the_tournament_starts_and_then_the_desk_is_told(room, game):
    table, night = game.table(1), Night(room, "jack", 2, start=False)
    night.enter(next(iter(table.cash.sitters)))
    assert room.do(c.SeatCashPlayer(game.id, night.t.entries[1].player, 10_000), game.cashier).seat == 2
    assert room.view("cash-games").second_seats == []
    night.do(StartTournament)

    assert [(one.name, one.table_name, one.other_seat) for one in room.view("cash-games").second_seats] == [
        (entry.name, "Cash 1", f"seat {entry.seat} at Table 1 of Daily re-entry")
        for entry in (night.t.entries[3], night.t.entries[1])
    ]
    table.cash_out(1)
    night.bust(1)
    assert room.view("cash-games").second_seats == []


def test_a_cash_seat_bars_a_late_entry_unless_the_floor_allows_it(room, game):
    (player,), night = game.table(1).cash.sitters, Night(room, "jack", 2)
    refusal = night.refused(EnterTournament, player, by=night.cashier)
    assert refusal.message == "Ana has seat 1 at Cash 1, and may hold a seat in only one game."
    assert night.do(EnterTournament, player, override="Racking up now").seat


def test_an_alternate_may_play_cash_while_they_wait(room, game):
    table, night = game.table(1), Night(room, "jack", 2, seats=2)
    assert night.enter(next(iter(table.cash.sitters))).seat is None
    night.enter()
    assert room.do(c.SeatCashPlayer(game.id, night.t.entries[4].player, 10_000), game.cashier).seat == 2
