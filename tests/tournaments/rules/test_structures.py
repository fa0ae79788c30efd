from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from room.kernel.rules.messages import Refusal
from tournaments.rules.structures import SPARE_LEVELS, Level, StructureWish, check_levels, generate, level_number

CHIPS = (25, 100, 500, 1000, 5000)
BREAK = Level(10, is_break=True)


def test_twenty_players_with_10_000_are_down_to_twenty_big_blinds_after_four_hours():
    levels = generate(StructureWish(20, 10_000, 240, CHIPS))[:-SPARE_LEVELS]

    assert levels[0] == Level(15, 50, 100)
    assert levels[-1].big_blind == 20 * 10_000 / 20
    assert sum(level.minutes for level in levels) == 230


def test_rebuys_make_the_blinds_end_higher():
    plain, rebuys = (generate(StructureWish(20, 10_000, 240, CHIPS, extra)) for extra in (0, 20))

    assert rebuys[-SPARE_LEVELS - 1].big_blind == 2 * plain[-SPARE_LEVELS - 1].big_blind


@given(
    st.integers(2, 10_000),
    st.integers(500, 1_000_000),
    st.integers(30, 3000),
    st.sampled_from([CHIPS, (1, 5, 25), (5, 25, 100), (10, 25, 100), (7,)]),
    st.booleans(),
)
def test_blinds_never_fall_and_can_be_paid_in_the_chips_in_play(players, stack, minutes, chips, ante):
    levels = generate(StructureWish(players, stack, minutes, chips, big_blind_ante=ante))

    check_levels(levels)
    assert all(a.big_blind <= b.big_blind for a, b in pairwise(level for level in levels if not level.is_break))
    smallest = chips[0]
    for level in levels:
        smallest = level.colour_up_to or smallest
        assert level.small_blind % smallest == 0
        assert level.ante == level.big_blind * ante


@pytest.mark.parametrize("level_minutes", [0, 10, 60])
def test_a_long_night_for_one_table_does_not_run_ahead_of_its_hours(level_minutes):
    levels = generate(StructureWish(9, 10_000, 600, CHIPS, level_minutes=level_minutes))

    ends = accumulate(level.minutes for level in levels)
    in_the_tenth_hour = [level.big_blind for level, end in zip(levels, ends, strict=True) if 540 < end <= 610]
    assert 3_000 <= max(in_the_tenth_hour) <= 6_000


def test_a_stack_too_small_for_the_chips_is_refused():
    with pytest.raises(Refusal, match="must be 500 or more"):
        generate(StructureWish(9, 100, 120, CHIPS))


def test_breaks_are_not_numbered():
    levels = [Level(10, 1, 2), BREAK, Level(10, 2, 4)]

    assert [level_number(levels, index) for index in range(3)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ([BREAK, Level(10, 1, 2)], "starts and ends"),
        ([Level(10, 1, 2), BREAK, Level(10)], "Level 2 needs a big blind"),
        ([Level(10, 300, 200)], "at most its big blind, 200"),
        ([Level(10, 1, 2), Level(10, 1, 2, is_break=True), Level(10, 2, 4)], "break after level 1"),
    ],
)
def test_a_broken_structure_names_its_level(levels, words):
    with pytest.raises(Refusal, match=words):
        check_levels(levels)
