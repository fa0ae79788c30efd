from datetime import date

import pytest

from room.kernel.models import StoredEvent
from room.kernel.registry import registry
from room.kernel.rules.messages import Refusal
from room.players.admission import admit_player
from room.players.models import PlayerDetails
from room.players.rules.admission import age_on
from room.players.rules.player import AddPlayer, BanPlayer, ChangePlayer, ErasePlayerDetails, LiftBan, PersonalDetails
from room.staff.rules.staff import ConfigureRoom

DETAILS = PersonalDetails("1990-12-31", "ana@example.org", "204 555 0101", "1 Elm Street", "123-45-6789")


def turned_away(room, player, minimum_age=0):
    try:
        admit_player(room.reader(), player, minimum_age)
    except Refusal as refusal:
        return refusal.code


def found(room, search):
    return [player.name for player in room.view("players", search=search).players]


def test_a_search_ignores_case_accents_and_order_and_finds_a_league_id(room):
    for name, league_id in [
        ("José O’Neil-Núñez", "B-17"),
        ("Anja Søren", None),
        ("Rojo Diaz", None),
        ("100% Al", None),
    ]:
        room.do(AddPlayer(name, league_id))

    assert found(room, "nunez JOSE") == found(room, "o'neil") == found(room, "b-17") == ["José O’Neil-Núñez"]
    assert found(room, "soren") == ["Anja Søren"]
    assert found(room, "jo") == ["José O’Neil-Núñez", "Rojo Diaz"]
    assert found(room, "%") == ["100% Al"]


def test_a_league_id_belongs_to_one_player(room):
    ana, ben = room.do(AddPlayer("Ana", "B-17")).player, room.do(AddPlayer("Ben")).player

    assert room.refused(ChangePlayer(ben, league_id="b-17")).message == "League ID B-17 belongs to Ana."
    room.do(ChangePlayer(ana, "Ana López", league_id=""))
    room.do(ChangePlayer(ben, league_id="B-17"))
    assert found(room, "B-17") == ["Ben"]
    assert room.refused(ChangePlayer(ben, "Ben")).code == "no_change"


def test_personal_details_stay_out_of_the_log_and_can_be_erased(room):
    ana = room.do(AddPlayer("Ana", details=DETAILS), room.staff("cashier")).player
    room.do(ChangePlayer(ana, details=PersonalDetails(email="ana@example.com", phone="")))
    file = room.view("player", player=ana)
    assert (file.email, file.phone, file.address, file.player.age) == ("ana@example.com", "", "1 Elm Street", 35)
    log = "".join(StoredEvent.objects.values_list("body", flat=True))
    assert not any(secret in log for secret in ("1990-12", "example", "555 0101", "Elm", "45-6789"))
    assert room.refused(ErasePlayerDetails(ana), room.staff("cashier")).code == "forbidden"

    room.do(ErasePlayerDetails(ana), room.staff("director"))

    assert not PlayerDetails.objects.exists()


def test_a_cashier_cannot_read_a_tax_number_back(room):
    ana = room.do(AddPlayer("Ana", details=DETAILS)).player

    assert "6789" not in str(room.view("player", player=ana))
    assert room.view("player-tax-number", player=ana).tax_number == "123-45-6789"
    assert registry.views["player-tax-number"].roles == {"owner", "director", "auditor"}


@pytest.mark.parametrize(
    ("details", "code"),
    [
        (PersonalDetails(birth_date="2026-01-03"), "bad_birth_date"),
        (PersonalDetails(birth_date="31/12/1990"), "bad_birth_date"),
        (PersonalDetails(email="ana at home"), "bad_email"),
    ],
)
def test_impossible_details_are_refused(room, details, code):
    assert room.refused(AddPlayer("Ana", details=details)).code == code


def test_a_house_with_an_age_needs_an_id_seen_of_that_age(room):
    ana = room.do(AddPlayer("Ana")).player
    assert (turned_away(room, ana), turned_away(room, ana, 18)) == (None, "age_unchecked")

    room.do(ChangePlayer(ana, id_seen_age=18))

    assert (turned_away(room, ana, 18), turned_away(room, ana, 21)) == (None, "age_unchecked")


def test_a_player_comes_of_age_at_the_rooms_midnight_whatever_id_was_seen(room):
    room.do(ConfigureRoom("Downs", "America/Winnipeg", "CAD"))
    ana = room.do(AddPlayer("Ana", id_seen_age=21, details=PersonalDetails("2008-01-03"))).player

    room.wait(minutes=9 * 60 + 59)
    assert turned_away(room, ana, 18) == "under_age"
    room.wait(minutes=1)
    assert turned_away(room, ana, 18) is None


def test_someone_born_on_a_leap_day_comes_of_age_in_march():
    assert [age_on(day, date(2008, 2, 29)) for day in (date(2026, 2, 28), date(2026, 3, 1))] == [17, 18]


def test_a_ban_ends_by_itself_and_a_shorter_one_never_cuts_a_longer_one_short(room):
    ana = room.do(AddPlayer("Ana")).player
    room.do(BanPlayer(ana, "Abuse", days=7))
    room.do(BanPlayer(ana, "More abuse", days=1))

    room.wait(minutes=7 * 24 * 60 - 1)
    assert turned_away(room, ana) == "banned"
    room.wait(minutes=1)
    assert turned_away(room, ana) is None


def test_only_an_owner_ends_a_self_exclusion(room):
    ana, director = room.do(AddPlayer("Ana")).player, room.staff("director")
    room.do(BanPlayer(ana, "Her own wish", self_excluded=True), director)
    assert room.refused(LiftBan(ana, 1, "She asked"), director).code == "forbidden"

    room.do(LiftBan(ana, 1, "She asked"), room.staff("owner"))

    assert turned_away(room, ana) is None
    assert room.refused(LiftBan(ana, 1, "Again")).code == room.refused(LiftBan(ana, 2, "Again")).code == "not_banned"
