import pytest
from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from room.players.rules.player import AddPlayer
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules import league_scoring as scoring
from tournaments.rules.league import LeagueScoring
from tournaments.rules.league_final import DropFinal, SetFinal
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


def by_formula(room, formula, **settings):
    terms = LeagueScoring(needs_league_id=False, formula=formula, **settings)
    return room.do(scoring.FoundLeague("Fridays", "Autumn", terms)).league


def night_of(room, league, players, **setup):
    """They finish in the order given, and the winner knocks everyone out."""
    night = Night(room, tablets=False, create={"league": league}, **setup)
    for player in players:
        night.enter(player)
    night.do(c.StartTournament)
    for entry in range(len(players), 1, -1):
        night.do(c.RecordBusts, (c.ReportedBust(entry, by=(1,)),))
    return night


def test_a_formula_that_fails_lets_the_night_end_and_says_whom_it_failed_for(room):
    league = by_formula(room, "10 / (n - r)")
    night = played(room, league)
    again = scoring.ScoreNight(league, night.id)

    problem = f"The formula divides by zero for Player 3 in {night.t.name}."
    assert night.t.phase == "finished"
    assert [(it.counts, it.problem) for it in room.view("league-standings", league=league).nights] == [(False, problem)]
    assert room.refused(again).message == problem

    room.do(scoring.ChangeLeague(league, "Fridays", "Autumn", LeagueScoring(needs_league_id=False, formula="10 / r")))
    room.do(again)
    rows = room.view("league-standings", league=league).rows
    assert [(row.points, row.exact_points) for row in rows] == [(10, 10), (5, 5), (3, 3.3333)]


def test_the_editor_gets_a_table_or_the_place_of_a_fault(room):
    preview = room.view("points-preview", formula="bc * n / r + nh", knockouts=1, buy_in_cents=500)
    assert (preview.fields[0].points[:2], preview.fields[0].last, preview.fault) == ([31, 16], 6, None)

    assert room.view("points-preview", formula="n + x").fault.column == 5
    fault = room.view("points-preview", formula="1 / (r - 2)").fault
    assert fault.message == "The formula divides by zero for 2nd place in a field of 6."


def test_movement_a_chart_a_players_page_and_a_final(room):
    league = by_formula(room, "n - r + 1", knockout_points=0.5, tie_breaks=("knockouts",))
    ana, bo, cy, di = (room.do(AddPlayer(name, id_seen_age=21)).player for name in ("Ana", "Bo", "Cy", "Di"))
    prices = {"buy_in_cents": 1000, "fee_cents": 100, "bounty_cents": 0}
    night_of(room, league, [ana, bo, cy], **prices)
    second = night_of(room, league, [cy, ana, bo, di], **prices)
    room.do(scoring.WeighNight(league, second.id, 2))

    rows = room.view("league-standings", league=league).rows
    assert [(row.name, row.exact_points, row.moved) for row in rows] == [
        ("Cy", 1 + 2 * 5.5, 2),
        ("Ana", 4 + 2 * 3, -1),
        ("Bo", 2 + 2 * 2, -1),
        ("Di", 2 * 1, None),
    ]
    assert [total for _, total in room.view("league-chart", league=league)[0].points] == [1, 12]

    page = room.view("league-player", league=league, player=cy, key=key_of(room, league, ana))
    assert (page.played, page.cashes, page.knockouts, page.profit_cents) == (2, 1, 3, None)
    assert {night.profit_cents for night in page.nights} == {None}
    own = room.view("league-player", league=league, player=cy, key=key_of(room, league, cy))
    assert own.profit_cents == second.t.result.placings[0].prize_cents - 2 * 1100
    with pytest.raises(Refusal, match="no results"):
        room.view("league-player", league=league, player="nobody")

    final = Night(room, tablets=False)
    plan = SetFinal(league, 1, final.id, 3, 20_000, 10_000, without=(ana,))
    assert room.refused(replace(plan, bottom_stack=30_000)).code == "bad_final"
    assert room.refused(replace(plan, without=(ana, bo, cy))).code == "bad_final"
    room.do(plan, final.director)
    assert [(final.t.entries[n].name, final.stack(n)) for n in (1, 2, 3)] == [
        ("Cy", 20_000),
        ("Bo", 15_000),
        ("Di", 10_000),
    ]
    assert room.refused(plan).code == "bad_final"
    assert final.refused(c.EnterTournament, ana).code == "not_qualified"

    final.do(c.StartTournament)
    final.bust(3)
    final.bust(2)
    assert len(room.view("league-standings", league=league).nights) == 2

    room.do(DropFinal(league, 1))
    assert room.view("league-standings", league=league).final is None
    assert room.refused(DropFinal(league, 1)).code == "no_change"


def key_of(room, league, player):
    return room.view("league-player-key", league=league, player=player).key
