from datetime import date

import pytest
from msgspec.structs import replace

from hands.rules.hand.settings import HandRules
from room.houses.commands import ChangeHouse, CopyHouse, RestoreHouse, RetireHouse, UploadHouse
from room.houses.files import merged
from room.houses.in_force import house_in_force
from room.houses.rules import SettingChange
from room.houses.streams import HOUSES
from room.kernel.models import StoredEvent
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words
from tournaments.rules.commands import CreateTournament
from tournaments.streams import TOURNAMENT


@pytest.fixture
def ours(room):
    return room.do(CopyHouse("bgp", "Ours"), room.staff("owner")).house


def clock_of(room, house):
    return house_in_force(room.reader(), house).section(HandRules).clock_seconds


def with_clock(room, house, seconds, from_date=None):
    settings = merged(room.view("house", house=house).settings, {"hand": {"clock_seconds": seconds}})
    return ChangeHouse(house, "Ours", settings, from_date)


def test_an_owner_changes_a_copy_and_sees_its_differences_and_its_history(room, ours):
    assert room.view("house", house=ours).differences == ()
    assert room.refused(with_clock(room, ours, 45), room.staff("director")).code == "forbidden"
    assert room.refused(with_clock(room, "bgp", 45)).code == "shipped_house"
    assert room.refused(with_clock(room, ours, 60)).code == "no_change"
    assert room.refused(with_clock(room, ours, -1)).code == "bad_setting"

    room.do(with_clock(room, ours, 45), room.staff("owner"))

    file = room.view("house", house=ours)
    assert [(one.title, one.before, one.after) for one in file.differences] == [
        ("The hand › Clock", "60 seconds", "45 seconds")
    ]
    assert [(revision.by, revision.changes) for revision in file.history] == [
        ("Owner", file.differences),
        ("Owner", ()),
    ]
    assert file.toml == 'name = "Ours"\nextends = "bgp"\n\n[hand]\nclock_seconds = 45\n'


def test_a_change_never_touches_a_game_already_created(room, ours):
    earlier = room.do(CreateTournament(ours)).tournament

    room.do(with_clock(room, ours, 45))

    games = (earlier, room.do(CreateTournament(ours)).tournament)
    assert [room.state(TOURNAMENT, game).table_rules.hand.clock_seconds for game in games] == [60, 45]


def test_a_change_dated_ahead_waits_for_its_day_and_can_be_called_off(room, ours):
    assert room.refused(with_clock(room, ours, 45, date(2026, 1, 2))).code == "bad_date"
    room.do(with_clock(room, ours, 45, date(2026, 1, 3)))
    room.wait(minutes=4 * 60 - 1)
    assert clock_of(room, ours) == 60
    room.wait(minutes=1)
    assert clock_of(room, ours) == 45

    room.do(with_clock(room, ours, 30, date(2026, 1, 4)))
    room.do(with_clock(room, ours, 45))

    room.wait(minutes=48 * 60)
    assert clock_of(room, ours) == 45


def test_a_file_adds_a_house_or_replaces_ones_rules(room, ours):
    assert room.refused(UploadHouse(b'name = "OURS"')).code == "name_taken"

    saved = room.do(UploadHouse(b'extends = "bgp"\n[hand]\nclock_seconds = 20', ours))

    assert ([change.setting for change in saved.changes], clock_of(room, ours)) == (["hand.clock_seconds"], 20)


def test_a_retired_house_takes_no_new_game(room, ours):
    room.do(RetireHouse(ours))
    assert room.refused(CreateTournament(ours)).code == "house_retired"

    room.do(RestoreHouse(ours))

    assert not room.view("houses").houses[0].retired


def test_a_screen_cannot_name_a_file_as_a_house(room, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours").write_text('name = "Ours"')

    with pytest.raises(Refusal, match="no house called"):
        house_in_force(room.reader(), "ours")


def test_a_second_owners_save_cannot_undo_a_change_that_they_have_not_seen(room, ours):
    seen = room.view("house", house=ours).revision
    first, second = (replace(with_clock(room, ours, seconds), revision=seen) for seconds in (45, 30))
    room.do(first)

    assert (room.refused(second).code, clock_of(room, ours)) == ("stale", 45)


@pytest.mark.parametrize(("calls_off", "tomorrow"), [(False, 45), (True, 60)])
def test_an_upload_keeps_a_dated_change_unless_told_otherwise(room, ours, calls_off, tomorrow):
    room.do(with_clock(room, ours, 45, date(2026, 1, 3)))
    room.do(UploadHouse(b'extends = "bgp"\n[cash]\nhard_stop = "03:30"', ours, calls_off))
    assert clock_of(room, ours) == 60

    room.wait(minutes=5 * 60)

    settings = house_in_force(room.reader(), ours).settings
    assert (clock_of(room, ours), settings["cash"]["hard_stop"]) == (tomorrow, "03:30")


def test_a_change_is_stored_as_data_and_one_stored_in_words_still_shows_them(room, ours):
    before = room.state(HOUSES)
    room.do(with_clock(room, ours, 45))
    event = room.events(HOUSES)[-1]

    assert "45 seconds" not in StoredEvent.objects.get(type="house.changed").body
    assert HOUSES.describe(before, event, Words()).endswith("The hand › Clock from “60 seconds” to “45 seconds”.")
    old = replace(event, changes=(SettingChange("hand.clock_seconds", "Clock", "a minute", "less"),))
    assert HOUSES.describe(before, old, Words()).endswith("Clock from “a minute” to “less”.")
