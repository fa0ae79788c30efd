import pytest

from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules import league_scoring as scoring
from tournaments.rules.league import LeagueScoring
from tournaments.rules.points import PointsColumn


@pytest.fixture
def league(room):
    (chart,) = room.view("points-charts")
    return room.do(scoring.FoundLeague("Tuesdays", "Spring", LeagueScoring(chart.chart)), room.staff("director")).league


def played(room, league=None):
    """Player 1 wins, and Player 2, who showed no league ID, is second."""
    night = Night(room, "bgp", tablets=False, create={"league": league})
    for league_id in ("A1", None, "C3"):
        night.enter(night.new_player(league_id=league_id))
    night.do(c.StartTournament)
    night.bust(3)
    night.bust(2)
    return night


def points(room, league, **params):
    return {row.name: row.points for row in room.view("league-standings", league=league, **params).rows}


def test_points_come_with_the_finish_and_go_with_its_undoing(room, league):
    night = played(room, league)
    assert points(room, league) == {"Player 1": 55, "Player 3": 40, "Player 2": 0}

    night.undo()
    assert points(room, league) == {}

    night.bust(1)
    assert points(room, league) == {"Player 1": 45, "Player 3": 40, "Player 2": 0}
    assert room.view("leagues")[0].nights == 1


def test_a_night_counted_afterwards_also_follows_its_tournament(room, league):
    night = played(room)
    assert points(room, league) == {}

    room.do(scoring.ScoreNight(league, night.id), night.director)
    assert points(room, league)["Player 1"] == 55

    night.undo()
    assert room.refused(scoring.ScoreNight(league, night.id), night.director).code == "not_finished"
    night.bust(1)
    assert points(room, league)["Player 1"] == 45


def test_a_new_chart_changes_a_past_night_only_when_it_is_scored_again(room, league):
    night = played(room, league)

    room.do(scoring.ChangeLeague(league, "Tuesdays", "Spring", LeagueScoring((PointsColumn(9, (7,)),))), night.director)
    assert points(room, league)["Player 1"] == 55

    room.do(scoring.ScoreNight(league, night.id), night.director)
    assert points(room, league)["Player 1"] == 7


def test_a_past_season_can_still_be_corrected_by_the_floor_alone(room, league):
    night = played(room, league)
    room.do(scoring.StartSeason(league, "Summer"), night.director)
    second = night.t.entries[2].player
    correction = scoring.CorrectPoints(league, night.id, second, 45, "Her card was shown.")
    assert room.refused(correction, night.cashier).code == "forbidden"

    room.do(correction, night.director)
    room.do(scoring.SetBonusPoints(league, 1, second, -10, "Late twice."), night.director)

    assert points(room, league, season=1, search="yer 2") == {"Player 2": 35}
    assert points(room, league) == {}
    row = room.view("league-night", league=league, tournament=night.id).rows[1]
    assert (row.place, row.points, row.showed_league_id, row.corrected) == (2, 45, False, True)
    assert room.refused(correction, night.director).code == "no_change"


def test_what_does_not_exist_is_refused(room, league):
    night, floor = played(room, league), room.staff("director")
    player = night.t.entries[1].player

    assert room.refused(scoring.CorrectPoints(league, night.id, "nobody", 5, "Why."), floor).code == "not_found"
    assert room.refused(scoring.SetBonusPoints(league, 2, player, 5, "Why."), floor).code == "not_found"
    assert room.refused(scoring.WithdrawNight(league, "never", "Why."), floor).code == "not_counted"
    assert room.refused(scoring.StartSeason(league, "spring"), floor).code == "name_taken"
    assert room.refused(scoring.FoundLeague("tuesdays", "One", LeagueScoring((), 1)), floor).code == "name_taken"
