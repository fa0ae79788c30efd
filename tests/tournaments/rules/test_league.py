import pytest

from room.kernel.rules.messages import Refusal
from tournaments.rules import league_scoring as scoring
from tournaments.rules.league import LeagueScoring, begin, evolve, standings
from tournaments.rules.points import PointsColumn
from tournaments.rules.state import Placing

CHART = (PointsColumn(3, (10, 5)), PointsColumn(10, (100, 60, 30)))


def league_with(**settings):
    return begin(scoring.found(scoring.FoundLeague("Tuesdays", "Spring", LeagueScoring(CHART, **settings)), []))


def after(league, night, *players, without_id=()):
    placings = [
        Placing(place, player, player, place, has_league_id=player not in without_id)
        for place, player in enumerate(players, 1)
    ]
    return evolve(league, scoring.score(league, night, night, 0, placings))


def points(league, season=-1):
    return {row.player: row.points for row in standings(league.seasons[season])}


def test_no_points_without_a_league_id_and_nobody_moves_up():
    league = after(league_with(), "one", "ann", "bo", "cy", "di", without_id={"ann"})

    assert points(league) == {"bo": 60, "cy": 30, "ann": 0, "di": 0}


def test_a_league_may_do_without_ids_and_give_points_for_playing():
    league = after(
        league_with(needs_league_id=False, points_for_playing=1), "one", "ann", "bo", "cy", without_id={"ann"}
    )

    assert points(league) == {"ann": 11, "bo": 6, "cy": 1}


def test_only_the_best_results_count_but_a_bonus_always_does():
    league = league_with(best_results=2)
    for night, order in enumerate([("ann", "bo"), ("bo", "ann"), ("ann", "bo")]):
        league = after(league, str(night), *order)
    league = evolve(league, scoring.set_bonus(league, scoring.SetBonusPoints("l", 1, "bo", -3, "Late")))

    ann, bo = standings(league.seasons[0])
    assert (ann.points, ann.played, ann.counted, ann.wins) == (20, 3, 2, 2)
    assert bo.points == 10 + 5 - 3


def test_a_re_entry_scores_the_better_finish_and_does_not_swell_the_field():
    assert points(after(league_with(), "one", "ann", "bo", "cy", "ann")) == {"ann": 10, "bo": 5, "cy": 0}


def test_players_level_on_points_share_a_rank():
    league = after(after(league_with(), "one", "ann", "bo", "cy"), "two", "bo", "ann", "cy")

    assert [row.rank for row in standings(league.seasons[0])] == [1, 1, 3]


def test_a_night_scored_again_stays_in_its_season_and_keeps_its_corrections():
    league = after(league_with(), "one", "ann", "bo")
    league = evolve(league, scoring.correct(league, scoring.CorrectPoints("l", "one", "cy", 7, "Left out")))
    league = evolve(league, scoring.start_season(league, scoring.StartSeason("l", "Summer")))
    league = evolve(league, scoring.withdraw(league, "one", "Wrong winner"))
    assert points(league, 0) == {}

    league = after(league, "one", "bo", "ann")

    assert (points(league, 0), points(league, 1)) == ({"bo": 10, "cy": 7, "ann": 5}, {})


def test_a_chart_on_which_nobody_could_score_is_refused():
    with pytest.raises(Refusal, match="Nobody could score"):
        scoring.found(scoring.FoundLeague("Tuesdays", "Spring", LeagueScoring(())), [])


def season_of(*nights, **settings):
    """Each night is its players, in order of finish. A formula gives 3, 2 and 1 to three of them."""
    league = league_with(needs_league_id=False, **{"formula": "n - r + 1"} | settings)
    for number, order in enumerate(nights):
        league = after(league, str(number), *order)
    return league


def test_missed_nights_are_dropped_first_and_a_double_night_counts_double():
    league = season_of("abc", "cba", "bc", drop_worst=1, nights_to_qualify=3)
    assert points(league) == {"a": 3 + 1, "b": 2 + 2, "c": 3 + 1}
    assert {row.player for row in standings(league.seasons[0]) if row.qualified} == {"b", "c"}

    league = evolve(league, scoring.weigh(league, scoring.WeighNight("l", "2", 2)))

    assert points(after(league, "2", *"bc")) == {"a": 3 + 1, "b": 4 + 2, "c": 3 + 2}


@pytest.mark.parametrize(
    ("tie_breaks", "ranks"),
    [
        ((), {"a": 1, "b": 1, "c": 1, "d": 1}),
        (("wins",), {"a": 1, "d": 1, "b": 3, "c": 3}),
        (("best_finish", "latest_night"), {"d": 1, "a": 2, "c": 3, "b": 4}),
        (("latest_night", "wins"), {"d": 1, "c": 2, "b": 3, "a": 4}),
    ],
)
def test_tie_breaks_apply_in_order(tie_breaks, ranks):
    season = season_of("abcd", "dcba", tie_breaks=tie_breaks).seasons[0]

    assert {row.player: row.rank for row in standings(season)} == ranks


def test_fractions_add_up_exactly_enough_to_tie():
    season = season_of("abc", "cba", formula="r / 10").seasons[0]

    assert [(row.rank, row.points) for row in standings(season)] == [(1, 0.4)] * 3


def test_a_tie_shares_the_chart_to_the_fraction_if_the_league_says_so():
    tie = [Placing(1, name, name, 1, tied=2, has_league_id=True) for name in "ab"]

    assert [scoring.score(league_with(exact_ties=it), "t", "t", 0, tie).results[0].points for it in (0, 1)] == [8, 7.5]


def test_a_season_counts_its_best_or_drops_its_worst_but_not_both():
    with pytest.raises(Refusal, match="not both"):
        league_with(best_results=3, drop_worst=1)
