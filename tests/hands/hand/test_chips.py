import pytest

from hands.rules.hand import commands as c
from hands.rules.hand.events import ChipsRuled
from hands.rules.hand.lineup import Post
from tests.support.hands import DEEP, T, all_in, bet, call, deal, fold, on_the_flop


def ruled(dealt, *chips, **spoken):
    seat = dealt.hand.to_act
    before = dealt.hand.seats[seat].bet
    ruling = dealt.play(c.PutOutChips(T, seat, chips, **spoken)).last(ChipsRuled)
    following = dealt.events[dealt.events.index(ruling) + 1 :]
    assert not following or getattr(following[0], "to", before) == ruling.to
    return ruling.ruling, ruling.to


def facing(amount, stack=DEEP, **table):
    return on_the_flop((25, 50), [DEEP, stack, DEEP], **table).play(bet(1, amount))


def test_one_oversized_chip():
    assert ruled(facing(300), 1000) == ("call", 300)
    assert ruled(facing(300), 1000, said="raise") == ("raise", 1000)
    assert ruled(on_the_flop(), 1000) == ("raise", 1000)


@pytest.mark.parametrize(
    ("chips", "ruling"),
    [((1000, 500), ("call", 1100)), ((1000, *[100] * 5), ("raise", 1700)), ((1000, *[100] * 3), ("call", 1100))],
)
def test_several_chips_and_the_half_raise_standard(chips, ruling):
    assert ruled(deal((250, 500)).play(bet(3, 1100)), *chips) == ruling


@pytest.mark.parametrize(("stack", "to"), [(DEEP, 2800), (2500, 2500)])
def test_half_a_raise_is_made_up_unless_they_are_the_last_chips(stack, to):
    assert ruled(facing(1400, stack), 1000, 500, 500, 500) == ("raise", to)


def test_last_chips_that_are_all_needed_are_a_call():
    assert ruled(facing(1050, 2000), 1000, 1000) == ("call", 1050)


def test_a_small_chip_beside_a_big_one_can_make_a_raise():
    assert ruled(facing(325), 500, 25) == ("raise", 650)


@pytest.mark.parametrize(("chips", "ruling"), [((500, 500), ("call", 600)), ((1000, 500), ("raise", 1550))])
def test_chips_added_to_a_blind(chips, ruling):
    assert ruled(deal((25, 50), 3).play(bet(3, 600), fold(1)), *chips) == ruling


def test_an_undercall_of_the_opening_bet_is_a_full_call():
    assert ruled(facing(8000), 1000, 1000) == ("call", 8000)


@pytest.mark.parametrize(("choice", "lost"), [(call(3), 8000), (fold(3), 2000)])
def test_the_floor_chooses_after_an_undercall_of_a_raise(choice, lost):
    dealt = on_the_flop().play(bet(1, 2000), bet(2, 8000))

    assert ruled(dealt, 1000, 1000) == ("call_or_fold", 2000)
    assert dealt.refused(all_in(3)).code == "may_not_raise"
    assert dealt.play(choice).net[3] == -100 - lost


def test_heads_up_any_undercall_is_a_full_call():
    assert ruled(on_the_flop(stacks=2).play(bet(1, 2000), bet(2, 8000)), 1000) == ("call", 8000)


@pytest.mark.parametrize(("pot", "meant"), [(4900, 500), (5000, 5000)])
def test_five_means_the_most_that_the_pot_allows(pot, meant):
    dealt = on_the_flop((200, 400), posts=(Post(1, "dead", pot - 1600),))

    assert ruled(dealt, said="amount", amount=5) == ("raise", meant)


def test_five_said_to_a_bet_of_five_hundred_in_a_small_pot_is_a_call():
    assert ruled(facing(500), said="amount", amount=5) == ("call", 500)
    assert ruled(facing(500), said="raise", amount=5) == ("raise", 5000)


def test_words_come_before_chips():
    assert ruled(facing(300), 1000, 1000, said="call") == ("call", 300)
    assert ruled(facing(300), said="raise") == ("raise", 600)
    assert ruled(on_the_flop(), said="call") == ("check", 0)


@pytest.mark.parametrize(
    ("house", "raised", "opened"),
    [("tda", ("raise", 1000), 1000), ("assiniboia", ("call", 300), 100), ("windy-crest", ("call", 300), 100)],
)
def test_a_string_bet(house, raised, opened):
    assert ruled(facing(300, house=house), 500, 500, then=(1000,)) == raised
    assert ruled(on_the_flop(house=house), 500, 500, then=(1000,)) == ("raise", opened)


@pytest.mark.parametrize(("house", "ruling"), [("tda", ("raise", 1000)), ("bgp", ("call", 600))])
def test_the_same_chips_are_ruled_by_the_houses_minimum_raise(house, ruling):
    assert ruled(deal((100, 200), house=house).play(bet(3, 600)), *[100] * 8) == ruling


def test_an_oversized_chip_in_limit_is_held_to_the_bet():
    assert ruled(on_the_flop(stakes={"betting": "fixed_limit"}), 1000) == ("raise", 100)


def test_more_chips_than_the_player_has_are_refused():
    assert facing(300, 400).refused(c.PutOutChips(T, 2, (500,))).message == "Seat 2 has only 400."
