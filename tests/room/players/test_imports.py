"""An import that is sent twice, cut short, withdrawn, or made to update those on file."""

from base64 import b64encode

import pytest

from room.kernel.rules.messages import Refusal
from room.players import importing
from room.players.admission import admit_player
from room.players.importing import ListChoices, read_against_the_room, record_import, withdraw
from room.players.lists import ListAnswers
from room.players.models import PlayerDetails, PlayerListing
from room.players.rules.player import AddPlayer, BanPlayer, ImportPlayers, PersonalDetails
from tests.support.tournament import Night
from tests.support.visitors import signed_in

FORTY = "Name,Email\n" + "".join(f"Ana Number{n},a{n}@example.org\n" for n in range(40))
ALL_TICKED = ListChoices(frozenset(range(2, 42)))


def imported(room, text, choices=ALL_TICKED, send=None):
    return record_import(text.encode(), "list.csv", ListAnswers(), choices, send or room.do, room.now_ms)


@pytest.mark.parametrize("choices", [{}, {"lines": list(range(2, 42))}])
def test_an_import_whose_answer_was_lost_adds_nobody_twice(room, choices):
    desk, asked = signed_in(room, "cashier"), {"file": b64encode(FORTY.encode()).decode(), "choices": choices}
    first, again = (desk.send("/api/players/imports/", asked).json() for _ in range(2))

    assert again == first
    assert len(first["players"]) == PlayerListing.objects.count() == 40

    withdrawal = {"player_import": first["player_import"], "reason": "The wrong file"}
    assert desk.send("/api/players/import-withdrawals/", withdrawal).json() == {"removed": 40, "kept": 0}


def test_an_import_goes_in_small_commits_and_a_retry_finishes_one_that_was_cut_short(room):
    sizes = []

    def until_the_server_stops(part):
        if sizes:
            raise Refusal("unavailable")
        sizes.append(len(room.do(part).players))

    with pytest.raises(Refusal):
        imported(room, FORTY, send=until_the_server_stops)
    assert sizes == [importing.PLAYERS_A_COMMIT] == [PlayerListing.objects.count()]

    names = dict(imported(room, FORTY) and PlayerListing.objects.values_list("player", "name"))
    assert [names[id] for id in imported(room, FORTY).players] == [f"Ana Number{n}" for n in range(40)]
    assert len(names) == 40


def test_withdrawing_an_import_removes_all_but_those_whose_records_are_in_use(room):
    done = imported(room, FORTY, ListChoices(id_seen_age=21))
    Night(room).enter(done.players[0])
    room.do(BanPlayer(done.players[25], "Abuse"))

    gone = withdraw(done.player_import, "The wrong file", room.do)

    assert (gone.removed, gone.kept) == (38, 2)
    assert withdraw(done.player_import, "Sent again", room.do) == gone
    assert room.view("players").total == PlayerDetails.objects.count() == 2
    assert [(one.added, one.removed, one.withdrawn) for one in room.view("player-imports")] == [(40, 38, True)]
    with pytest.raises(Refusal, match="withdrawn"):
        admit_player(room.reader(), done.players[1], 0)
    assert room.refused(ImportPlayers((AddPlayer("Late"),), (), done.player_import, (99,))).code == "import_withdrawn"
    assert len(imported(room, FORTY, ListChoices(id_seen_age=21)).players) == 38


def test_an_import_updates_those_on_file_but_guesses_at_no_namesake(room):
    ana = room.do(AddPlayer("Ana Lopes", "7", details=PersonalDetails(email="old@example.org", phone="555"))).player
    ben = room.do(AddPlayer("Ben Ames")).player
    for _ in range(2):
        room.do(AddPlayer("Cy Dunn"))
    text = "Name,League ID,Email,Phone\nAna López,7,new@example.org,\nBen Ames,8,,\nCy Dunn,,cy@example.org,\nDi Eng,,,"

    listing = read_against_the_room(text.encode(), ListAnswers())
    assert [one.updates for one in listing.players] == [("name", "email"), ("league_id",), (), ()]
    done = imported(room, text, ListChoices(update_lines=frozenset({2, 3, 4})))

    assert (len(done.players), done.updated) == (1, 2)
    file = room.view("player", player=ana)
    assert (file.player.name, file.email, file.phone) == ("Ana López", "new@example.org", "555")
    assert room.view("player", player=ben).player.league_id == "8"


def test_an_import_points_out_a_likely_double_and_one_of_a_banned_player(room):
    room.do(AddPlayer("Benn Ames"))
    room.do(BanPlayer(room.do(AddPlayer("Ana López")).player, "Her own wish", self_excluded=True))

    listing = read_against_the_room(b"Name\nAna M. Lopez\nBen Ames", ListAnswers())

    assert [one.banned_double for one in listing.players] == ["Ana López", None]
    assert [(one.code, one.line) for one in listing.problems] == [("likely_double", 3), ("banned_double", 2)]
