import pytest

from room.houses.files import house_named
from tournaments.rules.points import points_for
from tournaments.rules.settings import TournamentRules

FIELDS = [
    (1, 10),
    (11, 21),
    (22, 32),
    (33, 43),
    (44, 54),
    (55, 65),
    (66, 76),
    (77, 87),
    (88, 98),
    (99, 109),
    (110, 120),
    (121, 5000),
]


@pytest.fixture
def chart():
    return house_named("bgp").section(TournamentRules).points


def test_bgp_with_47_players(chart):
    assert [points_for(chart, 47, place) for place in range(1, 12)] == [
        275,
        225,
        200,
        175,
        150,
        125,
        100,
        75,
        50,
        25,
        0,
    ]


def test_each_column_of_the_bgp_chart_is_a_multiple_of_the_first(chart):
    for times, fields in enumerate(FIELDS, 1):
        for players in fields:
            points = [points_for(chart, players, place) for place in range(1, 11)]
            assert points == [times * base for base in (55, 45, 40, 35, 30, 25, 20, 15, 10, 5)]


def test_a_tie_shares_the_points_rounded_up(chart):
    assert points_for(chart, 47, place=10, tied=2) == 13
