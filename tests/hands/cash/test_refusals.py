"""What a cash room refuses that no shift in the other tests runs into."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules import shifts, waiting
from hands.cash.rules.spread import Spread
from hands.rules.table.commands import UndoTap
from tests.support.cash import TWO_FIVE, CashGameRig, limit
from tests.support.jackpots import own_house


@pytest.fixture
def game(room):
    return CashGameRig(room)


def test_a_list_takes_each_name_once_and_only_so_many(room, game, monkeypatch):
    ana, ben = game.person("Ana"), game.person("Ben")
    room.do(waiting.JoinList(game.id, ana))
    monkeypatch.setattr(waiting, "MAX_WAITING", 1)

    assert room.refused(waiting.JoinList(game.id, ana)).code == "already_listed"
    assert room.refused(waiting.CheckInPhoneIn(game.id, ana)).code == "already_here"
    assert room.refused(waiting.JoinList(game.id, ben)).code == "list_full"
    assert room.refused(c.KeepApart(ana, ana, True, "They quarrel.")).code == "same_player"


def test_a_house_that_takes_no_phone_ins_says_so(room):
    game = CashGameRig(room, own_house(room, "[cash]\nphone_in_minutes = 0"))

    assert room.refused(waiting.JoinList(game.id, game.person("Ana"), phoned=True)).code == "no_phone_ins"


def test_a_game_opens_only_tables_that_it_can_deal_and_the_room_can_count(room, game, monkeypatch):
    stud = CashGameRig(room, spread=limit("stud"))
    assert room.refused(c.OpenCashTable(stud.id, "Stud 1", 9)).code == "too_many_seats"
    room.do(c.CloseCashGame(stud.id))
    assert room.refused(c.OpenCashTable(stud.id, "Stud 1", 8)).code == "game_closed"

    monkeypatch.setattr(shifts, "MAX_GAMES", 1)
    monkeypatch.setattr(shifts, "MAX_TABLES", 0)
    assert room.refused(c.OpenCashGame("jack", Spread(100, 200))).code == "too_many_games"
    assert room.refused(c.OpenCashTable(game.id, "Cash 1")).code == "too_many_tables"


def test_a_shift_is_counted_by_a_person_once_it_has_money(room, game):
    assert room.refused(shifts.CountShift(1, 0), game.cashier).code == "empty_shift"
    assert room.refused(c.CountRakeBox("nowhere", 100)).code == "not_in_this_shift"
    table = game.table(2)

    assert room.refused(shifts.CountShift(1, 40_000)).code == "signer_needed"
    assert table.refused(c.CountRakeBox, 100).code == "rake_on_record"


def test_a_table_keeps_to_its_house_and_to_the_game_that_it_plays(room, game):
    table, other = game.table(2), CashGameRig(room, "tda", TWO_FIVE, name="Elsewhere")

    assert table.refused(c.ChangeCashGame, other.id, ()).code == "other_house"
    assert table.refused(c.CorrectDues, table.players[1], False, False, False, True, "Won two.").code == "no_kill"


def test_a_seat_is_reserved_or_played_over_once(room, game):
    table, guest = game.table(3), game.person("Zoe")
    table.do(c.ReserveSeat, 5, guest)
    assert table.refused(c.ReserveSeat, 6, guest).code == "already_reserved"

    table.away(1)
    table.do(c.PlayOver, 1, game.person("Yan"), 20_000)
    assert table.refused(c.PlayOver, 1, guest, 20_000).code == "played_over"


def test_a_dealer_does_not_reopen_a_hand_whose_player_has_gone(game):
    table = game.table(3)
    table.walk()
    table.cash_out(1)

    assert table.refused(UndoTap, by=table.dealer).code == "player_left"
