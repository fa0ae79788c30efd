import pytest

from hands.rules.hand import commands as c
from hands.rules.hand.betting import is_substantial
from hands.rules.hand.engine import came_back, carry_on, deadline, evolve, recounted
from hands.rules.hand.events import CardsReported, Folded, HandKilled, OutOfTurnRuled
from room.houses.files import SHIPPED
from room.kernel.rules.messages import say
from tests.support.hands import CHECK_ROUND, DEEP, T, all_in, bet, board, call, check, deal, fold, on_the_flop

WHY = "The floor saw it."


def early_raise(house="tda", **rules):
    dealt = on_the_flop(stacks=6, house=house, rules=rules)
    return dealt.play(bet(3, 300), fold(4), c.ActOutOfTurn(T, 6, "raise", 800))


@pytest.mark.parametrize("house", SHIPPED)
@pytest.mark.parametrize("between", [call(5), fold(5)])
def test_action_out_of_turn_binds_if_the_action_does_not_change(house, between):
    hand = early_raise(house).play(between).hand

    assert (hand.seats[6].bet, hand.to_act) == (800, 1)


@pytest.mark.parametrize("tap", [CHECK_ROUND, c.FoldTo(T, 4)])
def test_checking_round_stops_at_an_early_bet_that_binds_and_folds_nobody(tap):
    hand = on_the_flop().play(c.ActOutOfTurn(T, 2, "raise", 800), tap).hand

    assert (hand.seats[2].bet, hand.to_act, hand.gone) == (800, 3, ())


@pytest.mark.parametrize(("house", "minimum"), [("tda", 900), ("jack", 900), ("assiniboia", 700), ("bgp", 1200)])
def test_a_raise_releases_it(house, minimum):
    dealt = early_raise(house).play(bet(5, 600))

    assert dealt.last(OutOfTurnRuled) == OutOfTurnRuled(6, binds=False)
    assert (dealt.turn.seat, dealt.turn.raise_to.minimum) == (6, minimum)


def test_a_house_may_read_out_of_turn_otherwise():
    assert early_raise(out_of_turn="never_binds").play(call(5)).hand.to_act == 6
    held = on_the_flop(rules={"out_of_turn": "always_binds"}).play(c.ActOutOfTurn(T, 2, "raise", 800), bet(1, 100))
    assert held.hand.seats[2].bet == 800


def test_an_early_fold_always_binds():
    dealt = on_the_flop().play(bet(1, 300), c.ActOutOfTurn(T, 3, "fold"), bet(2, 900))

    assert (dealt.hand.seats[3].status, dealt.hand.to_act) == ("folded", 4)


def test_a_player_skipped_by_substantial_action_may_not_raise():
    dealt = on_the_flop().play(c.ActOutOfTurn(T, 2, "raise", 300))
    assert dealt.options.skipped == ()

    dealt.play(c.ActOutOfTurn(T, 3, "call"))
    assert (dealt.options.skipped, dealt.turn.raise_to) == ((1,), None)
    hand = dealt.play(c.KillHand(T, 1, "skipped")).hand
    assert (hand.seats[2].bet, hand.seats[3].bet, hand.to_act) == (300, 300, 4)


def short_raise():
    return on_the_flop().play(bet(1, 600), c.ForceAction(T, 2, "raise", WHY, 1000), call(3), call(4))


def test_a_short_raise_is_made_up_by_everyone_who_called_it():
    dealt = short_raise().play(c.CorrectBet(T, WHY))

    assert [seat.bet for seat in dealt.hand.seats.values()] == [600, 1200, 1200, 1200]
    assert (dealt.turn.call, dealt.turn.raise_to.minimum) == (600, 1800)


def test_it_can_be_made_up_until_the_next_card():
    assert set(short_raise().play(call(1), c.CorrectBet(T, WHY)).net.values()) == {-1300}


@pytest.mark.parametrize("next_card", [board("2c 7d 9h Js"), check(1)])
def test_after_the_next_card_it_stands(next_card):
    assert short_raise().play(call(1), next_card).refused(c.CorrectBet(T, WHY)).code == "bet_stands"


def test_a_miscounted_bet_is_corrected_downward():
    dealt = on_the_flop().play(bet(1, 6000), call(2), c.CorrectBet(T, WHY, 600))

    assert (dealt.net[1], dealt.net[2], dealt.turn.call) == (-700, -700, 600)


def test_the_floor_cannot_force_chips_that_a_player_does_not_have():
    assert deal().refused(c.ForceAction(T, 3, "raise", WHY, DEEP + 1)).code == "impossible_amount"


@pytest.mark.parametrize(
    ("actions", "with_chips", "substantial"), [(2, 1, True), (3, 0, True), (2, 0, False), (1, 1, False)]
)
def test_substantial_action(actions, with_chips, substantial):
    assert is_substantial(actions, with_chips) == substantial


@pytest.mark.parametrize("house", SHIPPED)
@pytest.mark.parametrize(
    ("actions", "open_by_default", "open_at_windy_crest"),
    [
        ((fold(3), fold(4)), True, True),
        ((bet(3, 400),), True, True),
        ((fold(3), call(4)), False, True),
        ((fold(3), fold(4), fold(5)), False, True),
        ((call(3), call(4)), False, False),
    ],
)
def test_each_house_has_its_window_for_a_misdeal(house, actions, open_by_default, open_at_windy_crest):
    dealt, misdeal = deal(stacks=6, house=house).play(*actions), c.DeclareMisdeal(T, "wrong_button")

    if open_at_windy_crest if house == "windy-crest" else open_by_default:
        assert (dealt.play(misdeal).hand.phase, set(dealt.net.values())) == ("void", {0})
    else:
        assert (dealt.options.misdeal, dealt.refused(misdeal).code) == (False, "misdeal_closed")


def test_one_card_found_after_substantial_action_is_a_dead_hand():
    report = c.ReportCards(T, "wrong_card_count", 1)

    assert deal().play(report).hand.phase == "void"
    hand = deal().play(fold(3), call(4), report).hand
    assert (hand.phase, hand.seats[1].status) == ("betting", "dead")


@pytest.mark.parametrize(
    ("house", "may_raise", "penalty", "words"),
    [
        ("tda", True, True, "penalty after the hand"),
        ("bgp", True, True, "penalty after the hand"),
        ("assiniboia", False, False, "only check, call or fold"),
        ("jack", True, True, "a warning or a penalty"),
        ("stlouis-arc", True, True, "may disqualify"),
        ("windy-crest", True, False, "shown to all"),
    ],
)
def test_each_house_rules_on_a_card_exposed_by_its_player(house, may_raise, penalty, words):
    dealt = deal(house=house).play(c.ReportCards(T, "exposed_by_player", 3, ("As",)))

    assert (dealt.turn.seat, bool(dealt.turn.raise_to)) == (3, may_raise)
    assert dealt.last(CardsReported).penalty_due == penalty
    assert words in say(dealt.last(CardsReported).procedure)


@pytest.mark.parametrize("trouble", ["exposed_by_dealer", "boxed_card"])
def test_a_second_exposed_or_boxed_card_is_a_misdeal_until_substantial_action(trouble):
    report = c.ReportCards(T, trouble)

    assert deal().play(report).hand.phase == "betting"
    assert deal().play(report, report).hand.phase == "void"
    assert deal().play(report, call(3), call(4), report).hand.phase == "betting"


@pytest.mark.parametrize(
    ("house", "phase"), [("assiniboia", "void"), ("bgp", "void"), ("jack", "betting"), ("windy-crest", "betting")]
)
def test_one_of_the_first_two_cards_exposed(house, phase):
    assert deal(house=house).play(c.ReportCards(T, "first_card_exposed")).hand.phase == phase


@pytest.mark.parametrize(("house", "words"), [("tda", "kept face down"), ("jack", "shown to all")])
def test_a_four_card_flop_is_entered_again(house, words):
    dealt = on_the_flop(house=house).play(board("2c 7d 9h"), c.ReportCards(T, "four_card_flop"))

    assert dealt.hand.boards == ((),)
    assert words in say(dealt.last(CardsReported).procedure)


def test_a_joker_kills_a_hand_that_has_acted():
    assert deal().play(c.ReportCards(T, "joker", 3)).hand.seats[3].status == "live"
    assert deal().play(call(3), c.ReportCards(T, "joker", 3)).hand.seats[3].status == "dead"


def test_marked_cards_are_sealed_even_after_the_hand():
    dealt = deal(house="assiniboia").play(c.FoldTo(T, 2), c.ReportCards(T, "marked_cards", note="Bag 14"))

    assert "the regulator" in say(dealt.last(CardsReported).procedure)


def test_a_fouled_deck_waits_for_the_floor_to_void_the_hand():
    dealt = on_the_flop().play(bet(1, 500), c.ReportCards(T, "fouled_deck"))

    assert dealt.hand.phase == "betting"
    assert set(dealt.play(c.VoidHand(T, WHY)).net.values()) == {0}


def test_a_killed_hand_gets_its_uncalled_raise_back_and_loses_the_call():
    dealt = on_the_flop().play(bet(1, 300), call(2), bet(3, 1000), c.KillHand(T, 3, "unprotected"))

    assert (dealt.last(HandKilled).returned, dealt.net[3]) == (700, -400)
    assert (dealt.hand.round.queue, dealt.turn.call, dealt.turn.raise_to.minimum) == ((4,), 300, 600)


def test_a_called_raise_is_lost_with_the_hand():
    assert on_the_flop().play(bet(1, 1000), call(2), c.KillHand(T, 1, "unprotected")).net[1] == -1100


def test_a_retrieved_hand_acts_next():
    dealt = on_the_flop().play(bet(1, 300), fold(2), call(3), c.ReviveHand(T, 2, WHY))

    assert dealt.hand.round.queue == (2, 4)


def test_the_player_whose_fold_ended_the_round_must_call_once_revived():
    dealt = on_the_flop(stacks=2).play(bet(1, 300))
    dealt.hand = evolve(dealt.hand, Folded(2, 0))

    assert dealt.refused(c.KillHand(T, 1)).code == "last_hand"
    assert dealt.play(c.ReviveHand(T, 2, WHY)).turn.call == 300


def test_a_hand_that_missed_a_round_of_betting_is_not_retrieved():
    dealt = on_the_flop().play(bet(1, 300), fold(2), call(3), call(4))

    assert dealt.refused(c.ReviveHand(T, 2, WHY)).code == "missed_betting"


@pytest.mark.parametrize("house", SHIPPED)
def test_a_fold_with_no_bet_to_face_binds_except_at_jack(house):
    dealt, take_back = on_the_flop(house=house).play(fold(1)), c.TakeBackFold(T, 1)

    if house == "jack":
        assert dealt.play(take_back).hand.round.queue == (1, 2, 3, 4)
        assert dealt.play(bet(1, 100), fold(2)).refused(c.TakeBackFold(T, 2)).code == "fold_binds"
    else:
        assert (dealt.hand.seats[1].status, dealt.refused(take_back).code) == ("folded", "fold_binds")


def test_absent_and_penalised_hands_post_and_die():
    dealt = deal(absent=(1,), penalised=(2,)).play(fold(3))

    assert dealt.net == {1: -50, 2: -100, 3: 0, 4: 150}


def test_a_short_stack_wins_no_more_of_a_dead_blind_than_it_could_match():
    assert deal(stacks=[75, DEEP, DEEP], absent=(2,)).play(fold(3)).net == {1: 75, 2: -75, 3: 0}


def test_an_absent_player_all_in_for_the_blind_stays_live():
    assert 2 in deal(stacks=[DEEP, 80, DEEP], absent=(2,)).hand.live
    assert 2 not in deal(stacks=[DEEP, 80, DEEP], penalised=(2,)).hand.live


def test_stlouis_arc_waits_for_an_absent_player_until_their_turn():
    dealt = deal(house="stlouis-arc", absent=(4, 1))
    dealt.hand = came_back(dealt.hand, 1)

    assert 4 in dealt.hand.live
    assert (dealt.play(call(3)).hand.live, dealt.hand.to_act) == ([1, 2, 3], 1)


def test_a_recount_to_nothing_leaves_a_player_all_in():
    dealt = on_the_flop(stacks=2)

    assert carry_on(recounted(dealt.hand, 1, 0), dealt.moment)[0].all_in


def test_chips_found_behind_an_all_in_do_not_play():
    hand = recounted(on_the_flop(stacks=[500, DEEP, DEEP]).play(all_in(1)).hand, 1, 100)

    assert (hand.seats[1].all_in, hand.stacks[1]) == (True, 100)


def run_out(dealt):
    due = deadline(dealt.wait(60).play(c.CallClock(T, 4)).hand, T)
    seconds = (due.due_ms - dealt.moment.now_ms) // 1000
    assert dealt.wait(seconds - 1).refused(due.command).code == "no_clock"
    dealt.wait(1).play(due.command)
    return seconds


@pytest.mark.parametrize(
    ("house", "seconds", "repeat", "with_no_bet"),
    [
        ("tda", 30, 30, ("live", 0)),
        ("assiniboia", 70, 30, ("live", 0)),
        ("bgp", 70, 70, ("dead", 0)),
        ("jack", 70, 70, ("dead", 0)),
        ("stlouis-arc", 60, 60, ("live", 100)),
        ("windy-crest", 30, 30, ("live", 0)),
    ],
)
def test_each_house_has_its_clock(house, seconds, repeat, with_no_bet):
    free, facing = on_the_flop(house=house), on_the_flop(house=house, clocked=(2,)).play(bet(1, 300))

    assert (run_out(free), run_out(facing)) == (seconds, repeat)
    assert (free.hand.seats[1].status, free.hand.seats[1].bet) == with_no_bet
    assert facing.hand.seats[2].status == "dead"


def test_acting_stops_the_clock():
    assert deadline(on_the_flop().play(c.CallClock(T), CHECK_ROUND).hand, T) is None


def test_bgp_lets_a_player_in_the_hand_call_the_clock_after_a_minute():
    dealt = deal(house="bgp").wait(100).play(fold(3)).wait(59)

    assert dealt.refused(c.CallClock(T, 1)).message == "A player has 60 seconds before a clock. Wait 1 second."
    assert dealt.wait(1).refused(c.CallClock(T, 3)).code == "not_in_hand"
    assert dealt.play(c.CallClock(T, 1)).hand.clock.seat == 4


def test_the_floor_may_shorten_the_clock():
    assert deal(house="jack").play(c.CallClock(T), c.ForceClock(T, 15, WHY)).hand.clock.ends_at_ms == 15_000
