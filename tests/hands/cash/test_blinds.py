"""JACK's clauses on the button and the blinds, played at a $2/$5 table."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules.spread import Spread, SpreadGame
from hands.rules.hand import commands as hand
from hands.rules.hand.engine import options
from hands.rules.table.commands import PlaceButton, RecountStack, StartHand
from tests.support.cash import CashGameRig


@pytest.fixture
def table(room):
    return CashGameRig(room).table(6)


@pytest.fixture
def missed(table):
    """Seat 4 was away for its big blind. The next hand has the button on 3 and the blinds on 5 and 6."""
    table.walk()
    table.away(4)
    table.walk()
    assert table.posts == {3: 200, 5: 500}
    return table


def test_general_12_the_button_is_dead_when_the_small_blind_leaves(table):
    table.walk()
    table.cash_out(2)
    table.start()

    assert (table.hand.lineup.button, table.posts) == (2, {3: 200, 4: 500})


def test_general_17_an_absent_player_is_dealt_out_and_owes_both_blinds(missed):
    assert 4 not in missed.dealt_in
    assert (missed.sitter(4).dues.big, missed.sitter(4).dues.small) == (True, True)


def test_both_missed_blinds_post_seven_five_live_and_two_dead(missed):
    missed.walk()
    missed.come_in(4, "posts")
    missed.start()

    assert missed.posts == {6: 200, 1: 500, 4: (500, 200)}
    assert not missed.sitter(4).dues.big


def test_a_missed_small_blind_alone_is_posted_dead(table):
    table.walk()
    table.away(3)
    table.walk()
    assert table.posts == {4: 500}
    table.come_in(3, "posts")
    table.start()

    assert table.posts == {4: 200, 5: 500, 3: (0, 200)}


def test_button_1_nobody_comes_in_between_the_button_and_the_small_blind(missed):
    assert missed.refused(c.ChooseComingIn, missed.players[4], "posts").code == "cannot_post"
    assert missed.view.seats[3].sitter.ways_in == ["buys_button"]
    missed.come_in(4, "waits")

    assert 4 not in missed.start().dealt_in


def test_button_2_heads_up_the_button_posts_the_small_blind(room):
    table = CashGameRig(room).table(2)
    table.walk()
    assert (table.hand.lineup.button, table.posts) == (1, {1: 200, 2: 500})
    table.walk()
    assert (table.hand.lineup.button, table.posts) == (2, {2: 200, 1: 500})


def test_button_3_seat_two_buys_the_button_and_the_blinds_post_the_hand_after(room):
    table = CashGameRig(room).table((1, 3, 4, 5))
    table.do(PlaceButton, 5)
    table.walk()
    table.sit(2)
    table.come_in(2, "buys_button")
    table.start()

    assert (table.hand.lineup.button, table.posts, table.hand.to_act) == (1, {2: (500, 200)}, 3)
    table.walk(2)
    assert (table.hand.lineup.button, table.posts) == (2, {3: 200, 4: 500})


def test_the_button_is_bought_only_from_beside_it(missed):
    assert missed.refused(c.ChooseComingIn, missed.players[1], "buys_button").code == "cannot_buy_button"


def test_buy_in_3_both_blinds_from_the_small_blind_seat_and_then_the_button(table):
    table.walk()
    table.cash_out(3)
    table.sit(3)
    assert not table.view.seats[2].sitter.dealt_in
    table.come_in(3, "posts")
    table.walk()

    assert table.posts == {3: (500, 200), 4: 500}
    assert table.start().hand.lineup.button == 3


def test_button_4_whoever_plays_without_posting_posts_the_next_hand(missed):
    missed.walk()
    missed.come_in(4, "posts_next_hand")
    missed.walk()
    assert 4 in missed.dealt_in
    assert 4 not in missed.posts

    assert missed.start().posts[4] == (500, 200)


def test_button_5_missed_blinds_come_in_on_a_straddle_with_nothing_dead(missed):
    missed.walk(3)
    missed.come_in(4, "straddles")

    assert missed.start().posts == {2: 200, 3: 500, 4: 1000}
    assert not missed.sitter(4).dues.small


def test_button_5_or_wait_for_the_big_blind(missed):
    missed.come_in(4, "waits")
    for _ in range(4):
        missed.walk()
        assert 4 not in missed.dealt_in

    assert missed.start().posts == {3: 200, 4: 500}


def test_button_6_a_new_player_is_dealt_in_without_posting(table):
    table.walk()
    table.sit(7)
    table.start()

    assert 7 in table.dealt_in
    assert 7 not in table.posts


def test_button_7_after_three_missed_blinds_a_player_may_be_picked_up(missed):
    missed.walk(9)
    assert not missed.view.seats[3].sitter.may_be_picked_up
    missed.walk()

    assert missed.view.seats[3].sitter.may_be_picked_up


def test_button_8_whoever_drew_for_the_button_makes_up_missed_blinds_but_a_newcomer_does_not(room):
    table = CashGameRig(room).table((1, 2, 3, 4, 6))
    table.away(4)
    table.walk()
    table.sit(5)
    table.away(5)
    table.walk()

    assert (table.sitter(4).dues.big, table.sitter(5).dues.big) == (True, False)


def test_button_9_a_player_who_deals_off_lets_the_blinds_pass_and_comes_in_free(room):
    table = CashGameRig(room).table((1, 2, 3, 4, 6, 7, 8))
    table.walk()
    table.do(c.ChangeCashSeat, table.players[1], 5)
    assert table.refused(c.ChooseComingIn, table.players[2], "behind_button").code == "not_dealt_off"
    table.come_in(5, "behind_button")
    for _ in range(3):
        table.walk()
        assert 5 not in table.dealt_in
    table.start()

    assert table.hand.lineup.button == 6
    assert 5 in table.dealt_in
    assert 5 not in table.posts


@pytest.mark.parametrize(("seat", "posts"), [(7, None), (9, 500)])
def test_seating_10_more_than_two_places_away_from_the_big_blind_posts_it(room, seat, posts):
    table = CashGameRig(room).table((1, 2, 3, 4, 5, 6, 8))
    table.walk()
    table.do(c.ChangeCashSeat, table.players[4], seat)
    table.start()

    assert seat in table.dealt_in
    assert table.posts.get(seat) == posts


def test_changing_seats_does_not_dodge_the_small_blind(table):
    table.walk()
    table.do(c.ChangeCashSeat, table.players[3], 7)

    assert table.start().posts == {4: 500, 7: (0, 200)}


def test_a_straddle_of_twenty_is_called_for_twenty_raised_to_forty_and_acts_last(room):
    table = CashGameRig(room, spread=Spread(500, 1000)).table(5)
    assert table.refused(c.ChooseComingIn, table.players[5], "straddles").code == "no_straddle"
    table.come_in(4, "straddles")
    table.start()

    assert (table.hand.round.level.bet, table.hand.round.level.raise_to) == (2000, 4000)
    assert table.hand.round.queue == (5, 1, 2, 3, 4)
    table.walk(2)
    assert table.posts == {3: 500, 4: 1000}


def test_general_15_a_stack_short_of_the_big_blind_sits_out_until_it_rebuys_the_minimum(table):
    table.tap(RecountStack, 5, 400)
    table.walk()
    assert 5 not in table.dealt_in

    assert "$100" in table.refused(c.TopUp, table.players[5], 5000, 1).message
    table.do(c.TopUp, table.players[5], 10_000, 1)
    assert 5 in table.start().dealt_in


def test_general_16_the_blinds_may_chop_and_pay_no_rake(room):
    table = CashGameRig(room).table(3)
    table.start().tap(hand.Fold, 1)
    table.tap(hand.ChopBlinds)

    assert set(table.stacks.values()) == {20_000}


def test_where_absent_players_are_dealt_in_they_post_and_miss_nothing(room):
    table = CashGameRig(room, "windy-crest").table(4)
    table.away(3)
    table.walk()

    assert table.posts == {2: 200, 3: 500}
    assert not table.sitter(3).dues.big


def test_undoing_a_start_or_a_misdeal_leaves_the_blinds_owed_as_they_were(missed):
    missed.come_in(4, "buys_button")
    before = missed.cash.sitters, missed.cash.flow
    missed.start().undo()
    assert (missed.cash.sitters, missed.cash.flow) == before

    missed.start().tap(hand.DeclareMisdeal, "other")
    assert (missed.cash.sitters, missed.cash.flow) == before
    missed.undo()
    assert not missed.sitter(4).dues.big
    missed.walk(2)
    assert (missed.hand.lineup.button, missed.posts) == (4, {5: 200, 6: 500})


def test_the_floor_can_waive_missed_blinds(missed):
    waive = (c.CorrectDues, missed.players[4], False, False, False, False, "Was at the cage for us")
    assert missed.refused(*waive, by=missed.cashier).code == "forbidden"
    missed.do(*waive)
    missed.come_in(4, "waits")
    missed.walk(2)

    assert 4 in missed.dealt_in
    assert 4 not in missed.posts


def test_a_table_with_one_player_there_does_not_deal(room):
    table = CashGameRig(room).table(2)
    table.away(2)

    assert "two players" in table.refused(StartHand).message


def test_a_bomb_pot_takes_an_ante_from_all_and_leaves_the_blinds_where_they_were(room):
    table = CashGameRig(room, "tda").table(4)
    table.walk()
    table.tap(c.CallBombPot, 1000)
    table.start()

    assert (table.posts, table.hand.round.street) == (dict.fromkeys((1, 2, 3, 4), 1000), 1)
    table.show_down(1)
    assert table.start().posts == {3: 200, 4: 500}


@pytest.mark.parametrize(("house", "runs"), [("tda", 2), ("jack", 1)])
def test_running_it_twice_and_bomb_pots_are_for_the_house_to_allow(room, house, runs):
    table = CashGameRig(room, house).table(2)

    assert table.start().hand.lineup.most_runs == runs
    if house == "jack":
        assert table.refused(c.CallBombPot, 1000).code == "no_bomb_pots"


MIX = (SpreadGame("holdem", "no_limit"), SpreadGame("razz", "fixed_limit"), SpreadGame("omaha", "pot_limit"))


def test_a_rotation_goes_round_and_the_blinds_stand_still_during_stud(room):
    table = CashGameRig(room, spread=Spread(200, 500, MIX, hands_a_game=1)).table(4, seats=8)
    table.walk()
    table.start()
    assert (table.hand.stakes.game, set(table.posts.values())) == ("razz", {100})
    table.tap(hand.BringIn, 2)
    table.walk(2)

    assert (table.hand.stakes.game, table.posts) == ("omaha", {3: 200, 4: 500})
    assert table.start().hand.stakes.game == "holdem"


def test_dealers_choice_passes_to_the_left_and_holds_the_deal_until_it_is_made(room):
    table = CashGameRig(room, "windy-crest", Spread(100, 200, MIX, "dealers_choice", 2)).table(3, seats=8)
    assert table.refused(StartHand).message == "Ana chooses the next game."
    table.tap(c.ChooseMixGame, 0)
    table.tap(c.ChooseMixGame, 2)
    table.start()
    assert options(table.hand).turns[0].raise_to.maximum == 700
    table.walk()
    assert table.refused(c.ChooseMixGame, 0).code == "game_under_way"
    table.walk()

    assert table.view.mix.chooser == "Ben"


def test_windy_crest_finishes_the_hand_at_half_past_three_and_deals_no_other(room):
    table = CashGameRig(room, "windy-crest").table(2)
    room.wait(minutes=7 * 60 + 29)
    assert "hard_stop" in [notice.kind for notice in room.view("table", table=table.id).notices]
    table.start()
    room.wait(minutes=1)
    table.walk()

    assert table.refused(StartHand).message == "The house stops at 03:30. Cash everyone out."
