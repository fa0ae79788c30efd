"""Backups that happen by themselves. The browser's test has the server make one, and restore it."""

import pytest

from room.audit.keys import ensure_key
from room.audit.rules.backups import BeginBackup, PlanBackups, RequestBackup
from room.audit.streams import BACKUPS
from room.kernel.data_folder import data_folder
from room.server import due_backups
from room.server.bots.tournament import play_tournament
from room.server.due_backups import back_up_if_due
from tests.support.history import HYPER


@pytest.fixture
def folder(room, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    room.do(PlanBackups(str(folder), keep=2), room.staff("owner"))
    return folder


@pytest.fixture
def restorable(monkeypatch):
    monkeypatch.setattr(due_backups, "_complaint_on_restoring", lambda backup: None)


def test_one_is_made_daily_and_after_each_night_and_the_last_few_are_kept(room, folder, restorable):
    (folder / "cardspeak-by-hand.zip").touch()
    made = [back_up_if_due(room.world).file]
    room.wait(minutes=23 * 60)
    assert back_up_if_due(room.world) is None
    room.wait(minutes=60)
    made.append(back_up_if_due(room.world).file)
    play_tournament(room, house="tda", players=2, setup=HYPER)
    assert room.view("backups").under_way
    made.append(back_up_if_due(room.world).file)

    assert {file.name for file in folder.iterdir()} == {*made[1:], "cardspeak-by-hand.zip"}
    shown = room.view("backups")
    assert (shown.last_good_file, shown.last_good_ms, shown.under_way) == (made[2], room.now_ms, False)


def test_a_missing_disk_is_shown_and_tried_again(room, folder, restorable):
    folder.rmdir()
    back_up_if_due(room.world)
    assert "is not there" in room.view("backups").failure and back_up_if_due(room.world) is None

    folder.mkdir()
    room.wait(minutes=60)
    back_up_if_due(room.world)
    assert room.view("backups").failure is None and len(list(folder.iterdir())) == 1


def test_a_backup_that_does_not_restore_is_not_kept_and_pushes_none_out(room, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(due_backups, "_complaint_on_restoring", lambda backup: None)
        room.do(PlanBackups(str(folder), keep=1))
        good = back_up_if_due(room.world).file
    back_up = due_backups.back_up

    def torn(out, progress):
        contents = back_up(out, progress)
        out.write_bytes(out.read_bytes()[:-100])
        return contents

    monkeypatch.setattr(due_backups, "back_up", torn)
    room.wait(minutes=1)
    room.do(RequestBackup())
    back_up_if_due(room.world)

    shown = room.view("backups")
    assert "is not a whole Cardspeak backup" in shown.failure and shown.last_good_file == good
    assert [file.name for file in folder.iterdir()] == [good]


def test_one_process_makes_it_and_one_that_was_cut_off_is_made_again(room, folder):
    room.do(BeginBackup())
    room.do(RequestBackup())
    assert room.refused(BeginBackup()).code == "not_due"
    room.wait(minutes=120)
    assert room.state(BACKUPS).is_due(room.now_ms)


def test_the_folder_must_be_one_that_can_be_used(room, tmp_path):
    ensure_key()
    assert room.refused(RequestBackup()).code == "not_found"
    for folder in ("backups", " ", str(tmp_path / "nowhere")):
        assert room.refused(PlanBackups(folder)).code == "bad_path"
    assert room.refused(PlanBackups(str(data_folder() / "keys"))).code == "room_file"
    assert room.refused(PlanBackups(str(tmp_path)), room.staff("director")).code == "forbidden"
