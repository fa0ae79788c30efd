import pytest

from hands.rules.hand import commands as c
from hands.rules.hand.lineup import Post
from tests.support.hands import CHECK_ROUND, DEEP, T, all_in, award, bet, board, call, cards, deal, on_the_flop, show

STUD = {"game": "stud", "betting": "fixed_limit", "ante": 1, "bring_in": 2, "small_bet": 10}


def on_the_river(**table):
    return on_the_flop(stacks=3, **table).play(CHECK_ROUND, CHECK_ROUND)


@pytest.mark.parametrize(
    ("house", "first"), [("tda", 3), ("bgp", 3), ("stlouis-arc", 3), ("windy-crest", 3), ("assiniboia", 2), ("jack", 2)]
)
def test_each_house_says_who_shows_first(house, first):
    raised = on_the_river(house=house).play(bet(2, 100), bet(3, 300), call(1), call(2))

    assert raised.hand.show_order[0] == first
    assert on_the_river(house=house).play(CHECK_ROUND).hand.show_order == (1, 2, 3)


def test_a_bet_on_the_turn_does_not_decide_who_shows():
    dealt = on_the_flop(stacks=3).play(CHECK_ROUND, bet(3, 100), call(1), call(2), CHECK_ROUND)

    assert dealt.hand.show_order == (1, 2, 3)


@pytest.mark.parametrize("command", [show(2, "Ac 5d"), show(2, "2c 5d"), show(2, "5d 5d"), board("2c 7d 9h Kd")])
def test_a_card_entered_twice_is_refused(command):
    dealt = on_the_river().play(CHECK_ROUND, board("2c 7d 9h"), show(1, "Ac Kd"))

    assert dealt.refused(command).code == "card_twice"


def test_the_board_cannot_run_ahead_of_the_betting():
    assert on_the_flop().refused(board("2c 7d 9h Js")).message == "The board has 3 cards at this point in the hand."


def test_it_takes_every_hole_card_to_play_the_board():
    assert on_the_river().play(CHECK_ROUND).refused(show(1, "Ac")).code == "wrong_card_count"


def test_a_tabled_hand_cannot_be_mucked_or_killed():
    dealt = on_the_river().play(CHECK_ROUND, show(1, "Ac Ad"))

    assert dealt.refused(c.Muck(T, 1)).code == dealt.refused(c.KillHand(T, 1, "unprotected")).code == "tabled"


@pytest.mark.parametrize(("winner", "misread"), [(1, False), (2, True)])
def test_cards_entered_after_the_award_move_no_chips(winner, misread):
    dealt = deal(stacks=2).play(all_in(2), call(1), award(winner))
    dealt.play(board("2c 7d 9h Js 3s"), show(1, "Ac Ad"), show(2, "Kc Kd"))

    assert (dealt.net[winner], dealt.options.misread) == (DEEP, misread)
    assert dealt.refused(award(1)).code == "hand_over"


def stud(game="stud", stacks=3):
    return deal((0, 0), stacks, stakes=STUD | {"game": game}, small_blind=None, big_blind=None)


def showing(*boards):
    return [c.EnterUpCards(T, seat, cards(text)) for seat, text in enumerate(boards, 1)]


@pytest.mark.parametrize(("game", "brings_in", "opens"), [("stud", 2, 3), ("stud_hi_lo", 2, 3), ("razz", 3, 2)])
def test_in_stud_the_cards_showing_say_who_opens(game, brings_in, opens):
    dealt = stud(game).play(*showing("2d", "2c", "Kh"))
    assert dealt.hand.to_act == brings_in

    dealt.play(c.BringIn(T, brings_in))
    dealt.play(*map(call, dealt.hand.round.queue), *showing("2d Qs", "2c As", "Kh Ks"))
    assert dealt.hand.to_act == opens


def test_without_cards_the_dealer_taps_who_opens():
    dealt = stud().play(c.BringIn(T, 3), call(1), call(2))

    assert (dealt.hand.round.street, dealt.options.openers) == (1, (1, 2, 3))
    assert dealt.play(bet(2, 10)).hand.round.queue == (3, 1)


def test_the_bring_in_cannot_fold_and_may_raise_a_completion():
    dealt = stud().play(c.NameOpener(T, 2))
    assert dealt.refused(c.Fold(T, 2)).code == "bring_in_due"

    dealt.play(c.BringIn(T, 2))
    assert dealt.turn.raise_to.minimum == 10
    assert dealt.play(bet(3, 10), call(1)).turn.raise_to.minimum == 20


def test_a_kill_in_stud_stands_in_for_the_bring_in():
    dealt = deal((0, 0), 3, stakes=STUD | {"small_bet": 20}, posts=(Post(3, "kill", 20),)).play(c.NameOpener(T, 2))

    assert (dealt.turn.bring_in, dealt.turn.call, dealt.hand.round.queue) == (None, 20, (2, 3, 1))


def test_an_all_in_low_card_passes_the_bring_in_left():
    assert stud(stacks=[DEEP, 1, DEEP]).play(*showing("9d", "2c", "Kh")).hand.to_act == 3


def test_in_stud_the_odd_chip_goes_to_the_high_card_by_suit():
    dealt = stud().play(c.BringIn(T, 1), call(2), c.Fold(T, 3), *[CHECK_ROUND] * 4)
    dealt.play(show(1, "Ac Kc Qd Jd Td 2h 3h"), show(2, "As Kd Qh Jh Th 2c 3c"))

    assert dealt.net == {1: 0, 2: 1, 3: -1}


def test_a_draw_hand_is_tabled_only_after_its_last_draw():
    dealt = on_the_flop(stacks=2, stakes={"game": "triple_draw", "betting": "fixed_limit"}).play(c.Draw(T, 1, 2))

    assert dealt.hand.seats[1].drew == 2
    assert dealt.refused(show(1, "7c 5d 4h 3s 2c")).code == "hand_not_whole"
