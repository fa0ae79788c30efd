"""One person with two records, two people at one record, and a name that is put right."""

import pytest

from hands.cash.models import CashMovement
from hands.cash.rules.commands import SeatCashPlayer
from hands.cash.rules.waiting import JoinList
from room.audit.search import LogSearch, search
from room.audit.subjects import subjects
from room.kernel.rules.messages import Refusal
from room.players.admission import admit_player
from room.players.names import alike, search_key
from room.players.rules import merging
from room.players.rules.player import (
    AddPlayer,
    BanPlayer,
    ChangePlayer,
    ErasePlayerDetails,
    LiftBan,
    MergePlayers,
    PersonalDetails,
    TellPlayersApart,
    UnmergePlayer,
)
from tests.support.cash import CashGameRig
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.league import LeagueScoring
from tournaments.rules.league_scoring import CorrectPoints, FoundLeague, SetBonusPoints
from tournaments.rules.points import PointsColumn


def add(room, name, **more):
    return room.do(AddPlayer(name, **{"id_seen_age": 21, **more})).player


def turned_away(room, player, minimum_age=0):
    try:
        admit_player(room.reader(), player, minimum_age)
    except Refusal as refusal:
        return refusal.code


def audit_finds(room, text):
    return [subject.name for subject in subjects("player", room.reader().words(), text)]


def test_two_people_editing_one_player_lose_neither_change_unseen(room):
    ana = add(room, "Ana", details=PersonalDetails(phone="1"))
    room.do(ChangePlayer(ana, "Ana López", saw={"name": "Ana"}))
    room.do(ChangePlayer(ana, details=PersonalDetails(phone="2"), saw={"phone": "1"}))

    late = room.refused(ChangePlayer(ana, "Anna", saw={"name": "Ana"}))

    assert (late.code, late.values["field"], late.values["held"]) == ("stale", "name", "Ana López")
    file = room.view("player", player=ana)
    assert (file.player.name, file.phone) == ("Ana López", "2")
    room.do(ChangePlayer(ana, details=PersonalDetails(phone="")))
    assert "removed" in room.refused(ChangePlayer(ana, details=PersonalDetails(phone="3"), saw={"phone": "2"})).message


@pytest.mark.parametrize("forget", [ErasePlayerDetails, lambda id: ChangePlayer(id, details=PersonalDetails(""))])
def test_erasing_a_birth_date_does_not_let_a_minor_in(room, forget):
    minor, adult = (
        add(room, name, details=PersonalDetails(born)) for name, born in [("Al", "2010-01-01"), ("Bo", "1990-01-01")]
    )
    assert turned_away(room, minor, 18) == "under_age"

    room.do(forget(minor))
    room.do(forget(adult))

    assert (turned_away(room, minor, 18), turned_away(room, adult, 18)) == ("age_unchecked", None)


@pytest.mark.parametrize(
    ("other", "likely"),
    [
        *((name, True) for name in ("LOPEZ, Ana", "Ana María López", "Anna López", "Ana Lopes")),
        *((name, False) for name in ("Ana", "Ana Ruiz", "Ben López", "Ana López 2")),
    ],
)
def test_which_names_are_likely_doubles(other, likely):
    assert alike(search_key("Ana López"), search_key(other)) == likely


def test_a_self_excluded_player_added_again_waits_for_the_floor(room):
    first, director, cashier = add(room, "Ana López"), room.staff("director"), room.staff("cashier")
    earlier_double = add(room, "Anna Lopez")
    room.do(BanPlayer(first, "Her own wish", self_excluded=True))
    assert [one.id for one in room.view("player-doubles", name="lopez ana")] == [first, earlier_double]
    again = room.do(AddPlayer("Ana Lopez", id_seen_age=21), cashier).player

    assert Night(room).refused(c.EnterTournament, again).code == turned_away(room, earlier_double) == "banned_double"
    assert room.view("player", player=again).player.banned_double.id == first
    assert room.refused(TellPlayersApart(again, first, "Trust me"), cashier).code == "forbidden"
    assert room.refused(AddPlayer("Ana Lopez", someone_else="Trust me"), cashier).code == "forbidden"

    room.do(TellPlayersApart(again, first, "Another birth date"), director)
    vouched_for = room.do(AddPlayer("Ana Lopez", someone_else="Her cousin"), director).player
    assert [turned_away(room, one) for one in (again, vouched_for, first)] == [None, None, "banned"]
    assert room.refused(TellPlayersApart(first, again, "Again")).code == "no_change"


def test_a_corrected_name_reaches_the_running_tournament_the_result_and_the_audit(room):
    night, jose = Night(room, players=1, start=False), add(room, "Jos Nunes")
    night.enter(jose)
    night.do(c.StartTournament)
    table, seat = night.place(2)
    night.deal(table)

    room.do(ChangePlayer(jose, "José Nunes"), night.cashier)
    night.fold_round(table)
    assert night.t.entries[2].name == night.live.felt(table).seats[seat].name == "José Nunes"

    night.bust(1)
    room.do(ChangePlayer(jose, "José Núñez"))
    assert night.t.result.placings[0].name == room.view("tournaments").past[0].winner == "José Núñez"
    assert "Nunes" not in str(room.view("tournament-entry", tournament=night.id, entry=2))
    assert audit_finds(room, "jose nunez") == audit_finds(room, "Jos Nunes") == ["José Núñez"]


def test_a_corrected_name_reaches_a_cash_seat_its_receipts_and_a_waiting_list(room):
    game = CashGameRig(room)
    table, waiting = game.table(2, seats=2), add(room, "Zed")
    room.do(JoinList(game.id, waiting))

    room.do(ChangePlayer(table.players[1], "Anna"))
    room.do(ChangePlayer(waiting, "Zoë"))

    assert table.sitter(1).name == table.state.seats[1].name == table.cash.receipts[0].name == "Anna"
    assert CashMovement.objects.get(player=table.players[1]).name == "Anna"
    assert game.state.waiting[0].name == "Zoë"


def test_bans_details_and_searches_follow_a_merge_and_its_undoing(room):
    kept, double = add(room, "Robert King"), add(room, "Bob King", league_id="9", details=PersonalDetails("1990-01-01"))
    room.do(BanPlayer(double, "Abuse"))
    assert room.refused(MergePlayers(double, kept, "Twice"), room.staff("cashier")).code == "forbidden"

    room.do(MergePlayers(double, kept, "Added twice"), room.staff("director"))

    (found,) = room.view("players", search="bob").players
    assert (found.id, found.league_id, found.age, turned_away(room, kept)) == (kept, "9", 36, "banned")
    assert audit_finds(room, "king") == ["Robert King"]
    assert any("Abuse" in one.sentence for one in search(LogSearch(player=kept), room.reader().words()).events)

    room.do(UnmergePlayer(double, "Father and son"))
    assert [turned_away(room, one) for one in (kept, double)] == [None, "banned"]
    assert room.view("player", player=kept).birth_date is None

    room.do(MergePlayers(double, kept, "One after all"))
    room.do(LiftBan(kept, 1, "Served"))
    room.do(ErasePlayerDetails(kept))
    assert (turned_away(room, double), room.view("player", player=double).has_details) == (None, False)


def test_results_and_points_follow_a_merge_and_its_undoing(room):
    kept, double = add(room, "Robert King"), add(room, "Bob King")
    league = room.do(FoundLeague("L", "S", LeagueScoring((PointsColumn(2, (10, 4)),), needs_league_id=False))).league
    for player in (kept, double):
        night = Night(room, players=1, start=False, create={"league": league})
        night.enter(player)
        night.do(c.StartTournament)
        night.bust(1)
    room.do(SetBonusPoints(league, 1, double, 3, "Host"))

    def points():
        return {row.name: row.points for row in room.view("league-standings", league=league, search="king").rows}

    room.do(MergePlayers(double, kept, "Added twice"))
    assert (points(), night.t.result.placings[0].name) == ({"Robert King": 23}, "Robert King")

    room.do(UnmergePlayer(double, "Two people"))
    assert (points(), night.t.result.placings[0].name) == ({"Robert King": 10, "Bob King": 13}, "Bob King")

    room.do(MergePlayers(double, kept, "One after all"))
    room.do(SetBonusPoints(league, 1, kept, 5, "Host twice"))
    room.do(CorrectPoints(league, night.id, kept, 0, "Was not there"))
    assert points() == {"Robert King": 15}


def test_comps_follow_a_merge_and_one_person_takes_one_seat(room):
    game = CashGameRig(room)
    table, kept = game.table(2), add(room, "Ana López")
    room.wait(minutes=125)
    room.do(MergePlayers(table.players[1], kept, "Added twice"))
    assert room.refused(SeatCashPlayer(game.id, kept, 20_000, table.id, 5, "Test"), game.floor).code == "already_seated"
    table.cash_out(1)
    earned = table.patron(1).sessions[0].comps_cents

    assert room.view("cash-player", player=kept).earlier_comps_cents == earned > 0

    night = Night(room)
    night.enter(table.players[1])
    assert night.refused(c.EnterTournament, kept).code == "already_entered"
    room.do(UnmergePlayer(table.players[1], "Two people"))
    assert room.view("cash-player", player=kept).earlier_comps_cents == 0


def test_what_cannot_be_merged(room, monkeypatch):
    a, b, other = add(room, "A"), add(room, "B"), add(room, "C")
    assert room.refused(MergePlayers(a, a, "Slip")).code == "same_record"
    assert room.refused(UnmergePlayer(a, "Slip")).code == "not_merged"
    room.do(MergePlayers(b, a, "Twice"))
    for double, kept in ((b, other), (other, b), (a, other)):
        assert room.refused(MergePlayers(double, kept, "Slip")).code == "already_merged"
    monkeypatch.setattr(merging, "MAX_RECORDS", 2)
    assert room.refused(MergePlayers(other, a, "Thrice")).code == "too_many"
