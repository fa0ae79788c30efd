"""JACK's clauses on lists, seats and tables."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules import waiting as w
from hands.cash.rules.spread import Spread, SpreadGame
from room.kernel.rules.messages import Refusal
from tests.support.cash import CashGameRig


@pytest.fixture
def game(room):
    game = CashGameRig(room)
    room.view("cash-game", game=game.id)
    return game


@pytest.fixture
def full(room, game):
    """A full table of two, with Xia, Yan and Zed waiting."""
    table = game.table(2, seats=2)
    table.waiting = [game.person(name) for name in ("Xia Zhou", "Yan", "Zed")]
    for player in table.waiting:
        room.do(w.JoinList(game.id, player), game.cashier)
    return table


def names(game):
    return [entry.name for entry in game.state.waiting]


def seat(room, game, name, **where):
    return room.do(c.SeatCashPlayer(game.id, game.person(name), 10_000, **where), game.cashier)


def test_an_open_seat_goes_to_the_top_of_the_list(room, game, full):
    full.cash_out(1)
    assert room.refused(c.SeatCashPlayer(game.id, full.waiting[1], 10_000)).message.startswith("Xia Zhou is next")
    room.do(w.CallName(game.id, full.waiting[0]), game.cashier)
    first = room.view("cash-lobby").games[0].names[0]
    assert (first.name, first.called) == ("Xia Z.", True)
    room.do(c.SeatCashPlayer(game.id, full.waiting[0], 10_000), game.cashier)

    assert names(game) == ["Yan", "Zed"]


def test_general_18_no_answer_comes_off_the_list_unless_the_floor_rolls_the_name(room, game, full):
    roll = w.RollName(game.id, full.waiting[0], "At dinner")
    assert room.refused(roll, game.cashier).code == "forbidden"
    room.do(roll, game.floor)
    room.do(w.LeaveList(game.id, full.waiting[1], "no_answer"), game.cashier)

    assert names(game) == ["Zed", "Xia Zhou"]


def test_a_name_taken_off_by_mistake_is_put_back_in_its_place(room, game, full):
    room.do(w.LeaveList(game.id, full.waiting[1]), game.cashier)
    room.do(w.PutNameBack(game.id, full.waiting[1]), game.cashier)

    assert names(game) == ["Xia Zhou", "Yan", "Zed"]
    assert room.refused(w.PutNameBack(game.id, full.waiting[1])).code == "too_late"


def test_general_19_a_seat_that_all_decline_clears_the_list(room, game, full):
    full.cash_out(1)
    for player in full.waiting[:2]:
        room.do(w.DeclineSeat(game.id, player), game.cashier)
    assert len(names(game)) == 3
    room.do(w.DeclineSeat(game.id, full.waiting[2]), game.cashier)

    assert names(game) == []


def test_whoever_declined_keeps_their_place_for_the_next_seat(room, game, full):
    full.cash_out(1)
    room.do(w.DeclineSeat(game.id, full.waiting[0]))
    room.do(c.SeatCashPlayer(game.id, full.waiting[1], 10_000))
    full.cash_out(2)

    assert room.refused(c.SeatCashPlayer(game.id, full.waiting[2], 10_000)).code == "not_next"


def test_general_20_a_game_with_an_open_seat_keeps_no_list(room, game):
    game.table(2)

    assert room.refused(w.JoinList(game.id, game.person("Xia"))).code == "seat_open"


def test_seating_1_a_phone_in_has_an_hour_unless_the_floor_gives_more(room, game):
    late, given_more, here = (game.person(name) for name in ("Late", "Given more", "Here"))
    for player in (late, given_more, here):
        room.do(w.JoinList(game.id, player, phoned=True), game.cashier)
    room.wait(minutes=59)
    room.do(w.CheckInPhoneIn(game.id, here), game.cashier)
    room.do(w.ExtendPhoneIn(game.id, given_more, 30), game.floor)
    room.wait(minutes=1)
    assert names(game) == ["Given more", "Here"]
    room.wait(minutes=29)

    assert names(game) == ["Here"]


def test_seating_2_and_9_and_general_9a_the_house_sends_a_newcomer_where_one_is_needed(room, game):
    old, new = game.table(3), game.table(2)
    choosy = c.SeatCashPlayer(game.id, game.person("Choosy"), 10_000, old.id)
    assert room.refused(choosy, game.cashier).code == "house_chooses"

    assert [seat(room, game, name).table for name in ("Xia", "Yan")] == [new.id, old.id]


def test_seating_2_and_general_9b_the_conditions_of_a_table_change(room, game):
    old = game.table(6)
    room.wait(minutes=5)
    new = game.table(3, cents=10_000)
    new.walk()
    old.tap(c.RequestTableChange, old.players[1])
    change = (c.MoveCashPlayer, old.players[1], new.id, "table_change", 6)
    assert old.refused(*change).message == "Cash 2 is new, and takes table changes from 21:05."
    room.wait(minutes=60)
    old.do(*change, by=game.cashier)

    assert game.state.changes == ()
    assert old.refused(c.MoveCashPlayer, old.players[2], new.id, "table_change").code == "would_unbalance"
    for each in (2, 3, 4):
        old.cash_out(each)
    assert new.refused(c.MoveCashPlayer, old.players[1], old.id, "table_change").code == "changed_lately"
    new.walk(2)
    assert new.cash.sitters[old.players[1]].dues.active


def test_seating_2_a_table_change_posts_the_big_blind_and_brings_the_minimum(room, game):
    new, old = game.table(4), game.table(6, cents=6000)
    new.walk()
    change = (c.MoveCashPlayer, old.players[1], new.id, "table_change", 6)
    assert old.refused(*change).message == "Ana must bring the minimum buy-in, so needs $40 more."
    old.do(*change, top_up_cents=4000)

    assert (new.start().posts[6], new.stacks[6]) == (500, 10_000)


def test_a_request_for_a_table_change_can_be_withdrawn(game):
    table, _ = game.table(2), game.table()
    table.tap(c.RequestTableChange, table.players[1])
    assert table.view.seats[0].sitter.wants_change
    table.tap(c.WithdrawTableChange, table.players[1])

    assert table.refused(c.WithdrawTableChange, table.players[1]).code == "not_listed"


def test_seating_3_a_player_holds_one_seat_in_the_whole_room(room, game):
    table, other = game.table(1), CashGameRig(room, spread=Spread(100, 200))
    other.table(name="Other")

    refusal = room.refused(c.SeatCashPlayer(other.id, table.players[1], 10_000))
    assert refusal.message == "Ana is already in seat 1 at Cash 1."


def test_seating_5_and_6_only_the_floor_holds_a_seat_and_for_ten_minutes(room, game):
    table, xia = game.table(1, seats=2), game.person("Xia")
    assert table.refused(c.ReserveSeat, 2, xia, by=game.cashier).code == "forbidden"
    table.do(c.ReserveSeat, 2, xia)
    room.wait(minutes=9)
    assert room.refused(c.SeatCashPlayer(game.id, game.person("Yan"), 10_000)).code == "no_open_seat"
    room.wait(minutes=1)
    assert table.cash.open_seats == [2]
    table.do(c.ReserveSeat, 2, xia)

    assert room.do(c.SeatCashPlayer(game.id, xia, 10_000), game.cashier).seat == 2


def test_seating_7_the_longest_at_a_must_move_table_moves_with_the_whole_stack(room, game):
    main, feeder = game.table(2, seats=2), game.table(2, cents=7000, must_move=True)
    main.cash_out(2)
    assert [move.player for move in room.view("cash-game", game=game.id).must_moves] == [feeder.players[1]]
    assert seat(room, game, "Xia").table == feeder.id
    assert feeder.refused(c.MoveCashPlayer, feeder.players[2], main.id, "must_move").code == "not_next"
    feeder.do(c.MoveCashPlayer, feeder.players[1], main.id, "must_move", by=game.cashier)

    assert main.stacks == {1: 20_000, 2: 7000}


def test_a_main_tables_seat_waits_for_the_must_move_which_goes_one_way(room, game):
    main, feeder = game.table(2, seats=2), game.table(2, seats=2, must_move=True)
    main.cash_out(2)

    with pytest.raises(Refusal, match="Move them first"):
        seat(room, game, "Xia")
    feeder.cash_out(2)
    assert main.refused(c.MoveCashPlayer, main.players[1], feeder.id, "must_move").code == "not_a_must_move"


def test_general_13_merged_players_neither_post_nor_rebuy_and_the_button_goes_on(room, game):
    main, breaking = game.table(4), game.table(2, cents=3000)
    main.walk()
    breaking.do(c.MergeCashTable)
    main.start()

    assert (breaking.cash.closed, main.dealt_in) == (True, [1, 2, 3, 4, 5, 6])
    assert (main.hand.lineup.button, main.posts) == (2, {3: 200, 4: 500})


def test_seating_8_when_a_table_breaks_the_longest_seated_have_the_open_seats(room, game):
    game.table(2, seats=3)
    breaking = game.table((5,))
    room.wait(minutes=1)
    breaking.sit(1)
    merge = breaking.do(c.MergeCashTable)

    assert ([each.name for each in merge.moved], merge.staying) == (["Eli"], ["Ana"])
    assert breaking.refused(c.CloseCashTable).message == "Cash out or move Ana first."


def test_chips_are_counted_before_they_leave_a_table_with_no_tapped_hands(game):
    main, breaking = game.table(1), game.table((2, 3), tapped=False)
    assert breaking.refused(c.MergeCashTable).code == "count_needed"
    breaking.do(c.MergeCashTable, counted_cents={breaking.players[2]: 5000, breaking.players[3]: 35_000})

    assert (main.stacks, breaking.view.unexplained_cents) == ({1: 20_000, 2: 5000, 3: 35_000}, 0)


def test_general_13c_a_player_may_take_the_seat_of_a_newcomer_not_yet_dealt_in(game):
    table = game.table(4)
    table.walk()
    table.sit(5)
    assert table.refused(c.ChangeCashSeat, table.players[1], 2).code == "seat_taken"
    table.tap(c.ChangeCashSeat, table.players[4], 5)

    assert [table.state.seats[each].name for each in (4, 5)] == ["Eli", "Dee"]


def test_general_10_playing_over_boxes_the_absent_players_chips_until_the_visitor_leaves(game, full):
    assert full.refused(c.PlayOver, 2, full.waiting[0], 10_000).code == "not_away"
    full.away(2)
    full.do(c.PlayOver, 2, full.waiting[0], 10_000)
    full.walk()
    assert (full.view.books.on_tables_cents, full.view.seats[1].sitter.playing_over) == (50_000, "Ben")
    full.cash_out(2)

    assert (full.state.seats[2].name, full.stacks[2], names(game)[0]) == ("Ben", 20_000, "Xia Zhou")
    assert full.view.unexplained_cents == 0


def test_whoever_plays_over_leaves_the_list_for_a_seat_of_their_own(game, full):
    full.away(2)
    full.do(c.PlayOver, 2, full.waiting[0], 10_000)
    full.cash_out(1)
    full.do(c.ChangeCashSeat, full.waiting[0], 1)

    assert (full.stacks, names(game)) == ({1: 10_000, 2: 20_000}, ["Yan", "Zed"])


def test_general_11_a_game_changes_only_if_all_agree_and_the_floor_approves(room, game):
    table, omaha = game.table(2), CashGameRig(room, spread=Spread(100, 200, (SpreadGame("omaha", "pot_limit"),)))
    everyone = tuple(table.players.values())
    assert table.refused(c.ChangeCashGame, omaha.id, everyone[:1]).message.endswith("Ask Ben.")
    assert table.refused(c.ChangeCashGame, omaha.id, everyone, by=game.cashier).code == "forbidden"
    table.do(c.ChangeCashGame, omaha.id, everyone)

    assert (table.start().hand.stakes.game, omaha.state.tables) == ("omaha", (table.id,))


def test_etiquette_23_the_floor_adds_a_seat(full):
    full.do(c.AdjustCashTable, 3, True, False)

    assert (full.state.size, full.cash.open_seats) == (3, [3])


def test_etiquette_24_two_players_are_kept_from_one_table(room, game):
    first, second, xia = game.table(1), game.table(3), game.person("Xia")
    room.do(c.KeepApart(xia, first.players[1], True, "Married"), game.floor)
    assert room.do(c.SeatCashPlayer(game.id, xia, 10_000)).table == second.id

    assert second.refused(c.MoveCashPlayer, xia, first.id, "floor").code == "kept_apart"


def test_closing_a_game_needs_its_tables_closed_and_clears_its_list(room, game, full):
    assert room.refused(c.CloseCashGame(game.id)).code == "tables_open"
    full.cash_out(1)
    full.cash_out(2)
    full.do(c.CloseCashTable)
    room.do(c.CloseCashGame(game.id))

    assert (names(game), room.view("cash-lobby").games) == ([], [])
