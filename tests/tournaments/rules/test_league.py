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
