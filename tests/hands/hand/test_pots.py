import pytest

from hands.rules.hand import commands as c
from hands.rules.hand.engine import award_again, hidden_chips_go_to, pots
from hands.rules.hand.events import LevyTaken, WinnersNamed
from hands.rules.hand.lineup import Levy, Post
from room.kernel.rules.messages import say
from tests.support.hands import CHECK_ROUND, DEEP, T, all_in, award, bet, board, call, deal, fold, on_the_flop, show

TO_THE_END = (CHECK_ROUND,) * 3


def won(dealt):
    return [[(share.seat, share.amount) for share in pot.shares] for pot in dealt.hand.result.pots]


def side_pot():
    return deal(stacks=[DEEP, DEEP, 100]).play(all_in(3), bet(1, 300), call(2), *TO_THE_END)


def with_pot(amount, players=3, **table):
    """At the showdown, with a pot of this size."""
    dead = Post(1, "dead", amount - 2 * players)
    return on_the_flop((1, 2), players, posts=(dead,), **table).play(*TO_THE_END)


def test_the_side_pot_is_awarded_first():
    dealt = side_pot()

    assert (dealt.options.award.pot, dealt.options.award.seats) == (1, (1, 2))
    assert dealt.refused(award(3)).code == "not_in_pot"
    assert won(dealt.play(award(1), award(3))) == [[(3, 300)], [(1, 400)]]


def test_the_cards_award_every_pot():
    dealt = side_pot().play(board("2c 7d 9h Js 3s"), show(1, "Kc Kd"), show(2, "Qc Qd"), show(3, "Ac Ad"))

    assert won(dealt) == [[(3, 300)], [(1, 400)]]
    assert say(dealt.hand.result.pots[0].shares[0].holding) == "a pair of aces"


def test_a_side_pot_stays_with_its_winner_who_then_mucks():
    assert won(side_pot().play(c.Muck(T, 2), c.Muck(T, 1))) == [[(3, 300)], [(1, 400)]]


def test_a_walk_with_a_dead_small_blind_is_still_a_pot_won():
    assert won(deal(small_blind=None).play(c.FoldTo(T, 2))) == [[(2, 100)]]


def test_three_tie():
    assert won(with_pot(30_300).play(award(1, 2, 3))) == [[(1, 10_100), (2, 10_100), (3, 10_100)]]


@pytest.mark.parametrize(
    ("house", "shares", "out_of_play"),
    [
        ("tda", (525, 500), 0),
        ("bgp", (525, 500), 0),
        ("stlouis-arc", (525, 500), 0),
        ("windy-crest", (525, 500), 0),
        ("assiniboia", (500, 500), 25),
        ("jack", (513, 512), 0),
    ],
)
def test_each_house_has_its_odd_chip(house, shares, out_of_play):
    dealt = with_pot(1025, house=house, stakes={"chip": 25}).play(award(3, 2))

    assert won(dealt) == [list(zip((2, 3), shares, strict=True))]
    assert dealt.hand.result.odd_chips == out_of_play


@pytest.mark.parametrize(("rule", "shares"), [("left_of_button", [35, 33, 33]), ("one_each", [34, 34, 33])])
def test_two_odd_chips(rule, shares):
    dealt = with_pot(101, rules={"odd_chip": rule}).play(award(1, 2, 3))

    assert [amount for _, amount in won(dealt)[0]] == shares


def test_each_pot_is_split_by_itself():
    dealt = deal((25, 50), [DEEP, DEEP, DEEP, DEEP, 75], stakes={"chip": 25})
    dealt.play(bet(3, 100), call(4), all_in(5), fold(1), call(2), *TO_THE_END, award(2, 3), award(2, 3))

    assert won(dealt) == [[(2, 175), (3, 150)], [(2, 50), (3, 25)]]


def test_hi_lo_gives_the_odd_chip_to_the_high():
    dealt = with_pot(103, stakes={"game": "omaha_hi_lo"}).play(award(3, low=(1, 2)))

    assert won(dealt) == [[(3, 52), (1, 26), (2, 25)]]


def test_with_no_low_the_high_scoops():
    dealt = with_pot(103, 2, stakes={"game": "omaha_hi_lo"})
    dealt.play(board("2c 7d 9h Js Ks"), show(1, "Ac 3d 4h 5s"), show(2, "Kc Kd 8h 8s"))

    assert won(dealt) == [[(2, 103)]]


def test_a_side_pot_with_no_low_goes_whole_to_its_high():
    dealt = deal(stacks=[DEEP, DEEP, 100], stakes={"game": "omaha_hi_lo"})
    dealt.play(all_in(3), bet(1, 300), call(2), *TO_THE_END, board("2c 7d 8h Js Ks"))
    dealt.play(show(1, "Kc Kd Qh Qs"), show(2, "Jc Jd Th 9d"), show(3, "Ac 3d 4h 5s"))

    assert won(dealt) == [[(2, 150), (3, 150)], [(2, 400)]]


@pytest.mark.parametrize(("rule", "blind", "ante"), [("blind_first", 1000, 100), ("ante_first", 100, 1000)])
def test_a_big_blind_short_of_the_ante(rule, blind, ante):
    dealt = deal((500, 1000), [DEEP, 1100, DEEP], stakes={"big_blind_ante": 1000}, rules={"short_big_blind_pays": rule})

    assert (dealt.hand.seats[2].bet, dealt.hand.seats[2].dead) == (blind, ante)


def test_a_short_stack_wins_the_whole_big_blind_ante():
    dealt = deal((4000, 8000), [DEEP, DEEP, 1000], stakes={"big_blind_ante": 8000})
    dealt.play(all_in(3), call(1), CHECK_ROUND, *TO_THE_END, award(1), award(3))

    assert dealt.hand.stacks[3] == 11_000


def test_a_player_short_of_the_ante_wins_that_much_of_each():
    dealt = deal(stacks=[DEEP, DEEP, 10], stakes={"ante": 25}).play(call(1), CHECK_ROUND)

    assert [(pot.amount, pot.seats) for pot in pots(dealt.hand)] == [(30, (1, 2, 3)), (230, (1, 2))]


RAKE = Levy("rake", basis_points=1000, cap=500, needs_flop=True)
DROP = Levy("drop", "bad-beat", flat=100, pot_over=1000)


@pytest.mark.parametrize(
    ("pot", "levies"),
    [
        (1000, [LevyTaken("rake", "", 100)]),
        (2950, [LevyTaken("rake", "", 200), LevyTaken("drop", "bad-beat", 100)]),
        (9000, [LevyTaken("rake", "", 500), LevyTaken("drop", "bad-beat", 100)]),
    ],
)
def test_rake_and_drop_are_taken_apart(pot, levies):
    dealt = with_pot(pot, levies=(RAKE, DROP), stakes={"chip": 100}).play(award(1))

    assert list(dealt.hand.result.levies) == levies
    assert won(dealt) == [[(1, pot - sum(levy.amount for levy in levies))]]


def test_no_flop_no_drop():
    assert deal(levies=(RAKE,)).play(bet(3, 900), bet(4, 3000), c.FoldTo(T, 4)).hand.result.levies == ()


def test_each_pot_bears_its_own_rake():
    dealt = deal(stacks=[DEEP, DEEP, 100], levies=(RAKE,))
    dealt.play(all_in(3), bet(1, 300), call(2), *TO_THE_END, award(1), award(3))

    assert won(dealt) == [[(3, 270)], [(1, 360)]]


def test_running_it_twice_shares_the_flop_and_halves_the_pot():
    dealt = on_the_flop(stacks=[1000, 1000], most_runs=2).play(board("2c 7d 9h"), all_in(1), call(2), c.RunIt(T))
    dealt.play(show(1, "Ac Ad"), show(2, "Kc Kd"), board("2c 7d 9h Js 3s"))

    assert dealt.refused(board("2c 7d 9h Js 4s", run=1)).code == "card_twice"
    assert won(dealt.play(board("2c 7d 9h Ks 4s", run=1))) == [[(1, 1100), (2, 1100)]]


def test_it_is_run_once_unless_the_game_allows_more():
    assert deal(stacks=2).play(all_in(2), call(1)).refused(c.RunIt(T)).code == "one_run"


def test_awarding_again_changes_only_the_pot_named():
    dealt = side_pot().play(award(1), award(1))

    assert award_again(dealt.hand, [WinnersNamed(0, 0, (3,), ())]).stacks == {1: DEEP + 100, 2: DEEP - 300, 3: 300}


@pytest.mark.parametrize(("winner", "hidden", "goes_to"), [(1, 500, 1), (1, DEEP, None), (3, 500, None)])
def test_hidden_chips_go_to_a_winner_who_covered_them(winner, hidden, goes_to):
    assert hidden_chips_go_to(side_pot().play(award(2), award(winner)).hand, 3, hidden) == goes_to
