import pytest

from hands.rules.hand import commands as c
from hands.rules.hand.events import BetReturned, Checked, Folded
from hands.rules.hand.lineup import Post
from tests.support.hands import CHECK_ROUND, DEEP, T, all_in, bet, call, check, deal, fold, on_the_flop

LIMIT = {"betting": "fixed_limit"}
POT_LIMIT = {"betting": "pot_limit", "game": "omaha"}


def limits(dealt):
    return dealt.turn.raise_to and (dealt.turn.raise_to.minimum, dealt.turn.raise_to.maximum)


def test_the_minimum_raise_is_by_the_last_raise():
    dealt = on_the_flop().play(bet(1, 600), bet(2, 1600), bet(3, 3600))

    assert dealt.turn.raise_to.minimum == 5600
    assert dealt.refused(bet(4, 5599)).message == "The minimum raise is to 5,600."


def test_a_short_all_in_first_in_is_raised_by_the_big_blind():
    assert deal(stacks=[DEEP, DEEP, 150, DEEP]).play(all_in(3)).turn.raise_to.minimum == 250


def test_the_minimum_raise_is_by_the_largest_raise():
    assert deal((25, 50)).play(bet(3, 125), bet(4, 200), bet(1, 500)).turn.raise_to.minimum == 800


def test_a_full_raise_from_a_short_stack_sets_the_minimum():
    assert deal((10, 20), [DEEP, DEEP, DEEP, 200]).play(bet(3, 100), bet(4, 180)).turn.raise_to.minimum == 260


def two_short_all_ins():
    return on_the_flop(stacks=[DEEP, 125, DEEP, 200, DEEP]).play(bet(1, 100), all_in(2), call(3), all_in(4), call(5))


def test_two_short_all_ins_reopen_the_betting():
    assert two_short_all_ins().turn.raise_to.minimum == 300


def test_they_do_not_reopen_it_for_a_player_who_faces_less_than_a_raise():
    dealt = two_short_all_ins().play(call(1))

    assert (dealt.turn.seat, dealt.turn.raise_to, dealt.turn.all_in) == (3, None, None)
    assert dealt.refused(all_in(3)).code == "may_not_raise"


def test_a_full_raise_reopens_it_for_everyone():
    assert two_short_all_ins().play(bet(1, 300)).turn.raise_to.minimum == 400


def test_short_all_ins_leave_the_size_of_the_raise_as_it_was():
    dealt = on_the_flop(stacks=[DEEP, 500, 650, 800, DEEP]).play(bet(1, 300), all_in(2), all_in(3), all_in(4))

    assert dealt.turn.raise_to.minimum == 1100


def test_the_big_blind_may_raise_a_short_all_in_but_a_caller_may_not():
    dealt = deal((2000, 4000), [DEEP, DEEP, DEEP, 7500]).play(call(3), all_in(4), fold(1))

    assert dealt.turn.raise_to.minimum == 11_500
    assert dealt.play(call(2)).turn.raise_to is None


def test_an_opening_all_in_below_the_minimum_bet():
    turn = on_the_flop(stacks=[20, DEEP, DEEP]).play(all_in(1)).turn

    assert (turn.call, turn.raise_to.minimum) == (20, 120)


def test_a_short_big_blind_lowers_nobodys_price():
    turn = deal((500, 1000), [DEEP, 600, DEEP, DEEP]).turn

    assert (turn.call, turn.raise_to.minimum) == (1000, 2000)


def test_a_raise_that_nobody_can_call_is_recorded_and_returned():
    dealt = deal(stacks=[DEEP, DEEP, 500]).play(all_in(3), fold(1), bet(2, 5000))

    assert dealt.last(BetReturned) == BetReturned(2, 4500)
    assert dealt.hand.phase == "showdown"


def test_a_small_blind_that_covers_an_all_in_big_blind_has_no_decision():
    assert deal(stacks=[DEEP, 30, DEEP]).play(fold(3)).hand.phase == "showdown"


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after_it():
    dealt = deal(stacks=2)

    assert (dealt.hand.seats[2].bet, dealt.hand.round.queue) == (50, (2, 1))
    assert dealt.play(call(2), check(1)).hand.round.queue == (1, 2)


@pytest.mark.parametrize(
    ("house", "preflop", "flop", "reraise"),
    [
        ("tda", 1000, 2000, 5000),
        ("jack", 1000, 2000, 5000),
        ("assiniboia", 1200, 1200, 3200),
        ("bgp", 1200, 2000, 6000),
        ("windy-crest", 1200, 2000, 6000),
        ("stlouis-arc", 800, 1200, 3200),
    ],
)
def test_each_house_has_its_minimum_raise(house, preflop, flop, reraise):
    assert deal((100, 200), house=house).play(bet(3, 600)).turn.raise_to.minimum == preflop
    dealt = on_the_flop((100, 200), house=house)
    assert dealt.refused(bet(1, 199)).message == "The minimum bet is 200."
    assert dealt.play(bet(1, 1000)).turn.raise_to.minimum == flop
    assert dealt.play(bet(2, 3000)).turn.raise_to.minimum == reraise


@pytest.mark.parametrize(("house", "reopened"), [("tda", False), ("assiniboia", True), ("stlouis-arc", True)])
def test_an_all_in_is_a_full_raise_when_it_meets_the_houses_minimum(house, reopened):
    dealt = on_the_flop((100, 200), [DEEP, 1200, DEEP], house=house).play(bet(1, 1000), all_in(2), call(3))

    assert bool(dealt.turn.raise_to) == reopened


def test_bgp_raises_to_twice_the_big_blind_at_least():
    assert on_the_flop(stacks=[20, DEEP, DEEP], house="bgp").play(all_in(1)).turn.raise_to.minimum == 200


def raises_allowed(dealt):
    """After the opening bet, up to seven."""
    wagers = 0
    while dealt.turn.raise_to and wagers < 8:
        dealt.play(bet(dealt.turn.seat, dealt.turn.raise_to.minimum))
        wagers += 1
    return wagers - 1


@pytest.mark.parametrize(
    ("house", "no_limit", "limit", "limit_heads_up"),
    [
        ("tda", 7, 4, 4),
        ("assiniboia", 7, 7, 7),
        ("bgp", 7, 7, 7),
        ("jack", 7, 4, 7),
        ("stlouis-arc", 3, 3, 3),
        ("windy-crest", 7, 4, 4),
    ],
)
def test_each_house_has_its_raises_a_street(house, no_limit, limit, limit_heads_up):
    assert raises_allowed(on_the_flop(house=house)) == no_limit
    assert raises_allowed(on_the_flop(house=house, stakes=LIMIT)) == limit
    assert raises_allowed(on_the_flop(stacks=2, house=house, stakes=LIMIT)) == limit_heads_up


def test_jack_keeps_the_cap_when_the_street_only_becomes_heads_up():
    assert raises_allowed(on_the_flop(stacks=3, house="jack", stakes=LIMIT).play(fold(1))) == 4


def test_the_cap_lifts_for_a_tournaments_last_two():
    assert raises_allowed(on_the_flop(stacks=2, stakes=LIMIT, last_two=True)) == 7


@pytest.mark.parametrize(
    "table",
    [{}, {"small_blind": None}, {"stacks": [DEEP, 60, DEEP, DEEP]}],
    ids=["full blinds", "dead small blind", "short big blind"],
)
def test_pot_limit_first_in(table):
    assert limits(deal((100, 200), stakes=POT_LIMIT, **table)) == (400, 700)


def test_pot_then_pot_again():
    dealt = deal((1, 2), stakes=POT_LIMIT)

    assert limits(dealt)[1] == 7
    assert limits(dealt.play(bet(3, 7)))[1] == 24
    assert dealt.refused(bet(4, 25)).message == "The maximum raise is to 24."


def test_a_pot_limit_raise_counts_the_call():
    dealt = on_the_flop((10, 25), stakes=POT_LIMIT).play(bet(1, 50))

    assert (limits(dealt), dealt.turn.all_in) == ((100, 250), None)


@pytest.mark.parametrize(("counted", "most"), [(True, 900), (False, 700)])
def test_antes_in_pot_limit(counted, most):
    dealt = deal((100, 200), stakes=POT_LIMIT | {"big_blind_ante": 200}, rules={"pot_limit_counts_antes": counted})

    assert limits(dealt)[1] == most


@pytest.mark.parametrize(("stack", "raise_to", "reopened"), [(15, 35, True), (10, 30, True), (9, 20, False)])
def test_in_limit_half_a_bet_is_a_bet(stack, raise_to, reopened):
    dealt = on_the_flop((10, 20), [DEEP, stack, DEEP], stakes=LIMIT).play(check(1), all_in(2))

    assert (dealt.turn.call, limits(dealt)) == (stack, (raise_to, raise_to))
    assert bool(dealt.play(call(3)).turn.raise_to) == reopened


def test_limit_bets_double_on_the_turn():
    assert limits(on_the_flop((2, 4), stakes=LIMIT).play(CHECK_ROUND)) == (8, 8)


def test_a_straddle_sets_the_price_and_acts_last():
    dealt = deal((5, 10), 5, posts=(Post(3, "straddle", 20),))

    assert (dealt.turn.call, dealt.turn.raise_to.minimum, dealt.hand.round.queue) == (20, 40, (4, 5, 1, 2, 3))


def test_a_live_post_keeps_its_option_and_a_dead_one_does_not_count():
    dealt = deal((2, 5), posts=(Post(4, "live", 5), Post(4, "dead", 2))).play(call(3))

    assert (dealt.turn.seat, dealt.turn.check, dealt.net[4], dealt.hand.pot) == (4, True, -7, 19)


def test_the_action_starts_left_of_a_bought_button():
    dealt = deal((2, 5), small_blind=None, big_blind=1, posts=(Post(1, "dead", 2),))

    assert (dealt.net, dealt.hand.round.queue) == ({1: -7, 2: 0, 3: 0, 4: 0}, (2, 3, 4, 1))


@pytest.mark.parametrize(("kill", "late"), [(8, 16), (6, 12)])
def test_a_kill_raises_the_limits_and_acts_in_turn(kill, late):
    dealt = deal((2, 4), stakes=LIMIT | {"small_bet": kill}, posts=(Post(4, "kill", kill),))

    assert (dealt.turn.call, limits(dealt), dealt.hand.round.queue) == (kill, (2 * kill, 2 * kill), (3, 4, 1, 2))
    assert limits(dealt.play(call(3), check(4), call(1), call(2), CHECK_ROUND)) == (late, late)


def test_a_blind_counts_toward_its_players_kill():
    assert deal((2, 4), stakes=LIMIT | {"small_bet": 8}, posts=(Post(2, "kill", 8),)).net[2] == -8


def test_a_cap_makes_a_deep_stack_all_in():
    dealt = deal(stacks=3, stakes={"cap": 3000}).play(all_in(3), call(1), fold(2))

    assert (dealt.hand.phase, dealt.net) == ("showdown", {1: -3000, 2: -100, 3: -3000})


def test_a_bomb_pot_begins_on_the_flop():
    hand = deal(bomb=500).hand

    assert (hand.round.street, hand.pot, hand.to_act) == (1, 2000, 1)


def test_an_action_at_a_later_seat_folds_those_before_it():
    dealt = deal(stacks=6).play(bet(6, 300))

    assert [event.seat for event in dealt.events if isinstance(event, Folded)] == [3, 4, 5]


def test_with_no_bet_to_face_those_passed_over_check():
    dealt = on_the_flop().play(bet(3, 300))

    assert dealt.last(Checked).seat == 2
    assert dealt.hand.round.queue == (4, 1, 2)


def test_folding_round_to_the_raiser_settles_the_hand():
    dealt = deal(stacks=6).play(bet(4, 300), c.FoldTo(T, 4))

    assert (dealt.hand.result.showdown, dealt.net[4]) == (False, 150)


def test_a_big_blind_who_would_get_a_walk_is_not_offered_a_turn():
    dealt = deal()

    assert [turn.seat for turn in dealt.options.turns] == [3, 4, 1]
    assert dealt.refused(check(2)).code == "not_their_turn"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (check(3), "facing_a_bet"),
        (CHECK_ROUND, "facing_a_bet"),
        (bet(3, DEEP + 1), "not_enough_chips"),
        (call(9), "not_dealt_in"),
        (c.BringIn(T, 3), "no_bring_in"),
        (c.AwardPot(T, (3,)), "still_betting"),
        (c.ChopBlinds(T), "no_chop"),
    ],
)
def test_an_illegal_tap_is_refused(command, code):
    assert deal().refused(command).code == code


def test_the_blinds_chop_once_all_others_have_folded():
    dealt = deal(may_chop=True)

    assert dealt.refused(c.ChopBlinds(T)).code == "no_chop"
    assert set(dealt.play(c.FoldTo(T, 1), c.ChopBlinds(T)).net.values()) == {0}
    assert dealt.hand.is_over
