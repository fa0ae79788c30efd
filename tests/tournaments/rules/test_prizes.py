from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from room.houses.files import house_named
from room.kernel.rules.messages import Refusal
from tournaments.rules.prizes import PayoutColumn, PrizeRules, check_prize_rules, prize_pool, prize_table, tied_prizes
from tournaments.rules.settings import TournamentRules


def prizes_of(house):
    return house_named(house).section(TournamentRules).prizes


def paying(*percents, **settings):
    return PrizeRules(table=(PayoutColumn(100, percents),), **settings)


def test_assiniboia_with_47_entries_61_rebuys_and_38_add_ons():
    rules = prizes_of("assiniboia")
    pool = prize_pool(rules, (47 + 61 + 38) * 1000)

    assert pool == 102_200
    assert prize_table(rules, 47, pool) == (37814, 25550, 15330, 12264, 11242)


@pytest.mark.parametrize(
    ("fields", "percents"),
    [
        ((10,), (100,)),
        ((11, 20), (70, 30)),
        ((21, 30), (50, 30, 20)),
        ((31, 40), (40, 25, 20, 15)),
        ((41, 50), (37, 25, 15, 12, 11)),
        ((51, 60), (35, 22, 15, 11, 9, 8)),
    ],
)
def test_each_column_of_the_assiniboia_table(fields, percents):
    for players in fields:
        assert prize_table(prizes_of("assiniboia"), players, 100) == percents


@pytest.mark.parametrize(("entries", "paid"), [(2, 1), (9, 2), (20, 3), (100, 15), (301, 46), (10_000, 1_500)])
def test_the_standard_table_pays_about_15_percent(entries, paid):
    assert len(prize_table(prizes_of("tda"), entries, entries * 10_000)) == paid


@pytest.mark.parametrize("entries", [7, 33, 34, 61, 500, 10_000])
def test_the_smallest_standard_prize_is_more_than_the_buy_in(entries):
    assert prize_table(PrizeRules(), entries, entries * 10_000)[-1] > 10_000


def test_what_rounding_leaves_goes_a_unit_at_a_time_from_first_place_down():
    assert prize_table(paying(37, 25, 15, 12, 11, unit_cents=500), 47, 102_200) == (38200, 26000, 15000, 12000, 11000)
    assert prize_table(paying(33.4, 33.3, 33.3), 9, 101) == (34, 34, 33)


@given(st.integers(2, 10_000), st.integers(1, 10**10), st.sampled_from([1, 100, 500]), st.integers(1, 50))
def test_prizes_sum_to_the_pool_and_never_rise(entries, pool, unit, paid):
    prizes = prize_table(PrizeRules(unit_cents=unit, paid_percent=paid), entries, pool)

    assert sum(prizes) == pool
    assert all(higher >= lower > 0 for higher, lower in pairwise(prizes))


def test_a_guarantee_tops_the_pool_up_and_never_caps_it():
    rules = PrizeRules(pool_percent=90, guarantee_cents=100_000)

    assert [prize_pool(rules, revenue) for revenue in (50_000, 200_000)] == [100_000, 180_000]


def test_places_that_nobody_can_finish_in_are_shared_among_the_rest():
    assert prize_table(paying(50, 30, 20), 2, 800) == (500, 300)


def test_three_who_tie_on_the_bubble_share_the_last_prize():
    assert tied_prizes((5000, 3000, 2000), place=3, tied=3) == (667, 667, 666)


def test_a_tie_gives_the_spare_dollar_to_whoever_is_listed_first():
    assert tied_prizes((5000, 3000, 2100), place=2, tied=2, unit_cents=100) == (2600, 2500)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (paying(50, 30, 15), "adds up to 95%. It must add up to 100%"),
        (paying(30, 70), "2nd something, and no more than the place above"),
        (PrizeRules(table=(PayoutColumn(20, (100,)), PayoutColumn(10, (100,)))), "must come before"),
    ],
)
def test_a_payout_table_that_cannot_be_right_is_refused(rules, words):
    with pytest.raises(Refusal, match=words):
        check_prize_rules(rules)


def test_percents_add_up_as_typed_and_not_as_floats():
    percents = (35.7, 22.1, 15.3, 11.1, 8.2, 7.6)

    check_prize_rules(paying(*percents))
    assert prize_table(paying(*percents), 50, 1000) == (357, 221, 153, 111, 82, 76)
