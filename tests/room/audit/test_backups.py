import json
import shutil
import zipfile
from hashlib import sha256

import pytest

from room.audit.out_files import whole_or_not_at_all
from room.kernel.rules.messages import Refusal
from tests.support.command_line import cardspeak, cardspeak_json
from tests.support.full_room import full_room
from tests.support.server import Client, Server


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    """A room, and its backup made while it is served and in mid-hand."""
    folder = tmp_path_factory.mktemp("backup")
    room = full_room(folder / "room", 1, events=100)
    [(table, token)] = room.tablets.items()
    with Server(folder / "room") as server:
        tablet = Client(server, {"cardspeak_session": token})
        tablet.do("table.start_hand", table=table, saw="now")
        cardspeak("backup", "--data", server.data, "--out", folder / "backup.zip")
        return folder / "backup.zip", token, tablet.view("table", table=table)


def member(backup, name):
    with zipfile.ZipFile(backup) as archive:
        return archive.read(name)


def altered(backup, out, change):
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(out, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, change(source.read(name)) if name == "events.txt" else source.read(name))
    return out


@pytest.mark.slow
def test_a_room_moves_to_postgresql_with_its_hashes_keys_and_tablets(backed_up, postgres, tmp_path):
    backup, token, view = backed_up
    env, data = {"DATABASE_URL": postgres.new_database()}, tmp_path / "room"
    restored = cardspeak_json("restore", backup, "--data", data, env=env)
    cardspeak("backup", "--data", data, "--out", tmp_path / "again.zip", env=env)

    assert backup.stat().st_mode & 0o077 == 0
    assert restored["events"] == len(member(backup, "events.txt").splitlines())
    for name in ("events.txt", *json.loads(member(backup, "backup.json"))["secrets"]):
        assert member(tmp_path / "again.zip", name) == member(backup, name)
    with Server(data, env=env) as server:
        tablet = Client(server, {"cardspeak_session": token})
        assert tablet.view("table", table=view["table"]) == view
        tablet.do("table.undo", table=view["table"], saw="now")
    assert "already has a record" in cardspeak("restore", backup, "--data", data, env=env, status=1).stderr


def test_a_damaged_backup_restores_nothing(backed_up, tmp_path):
    backup, data = backed_up[0], tmp_path / "room"

    def rehashed(events):
        lines = [line[65:].replace(b'"Player 1"', b'"Player X"') for line in events.splitlines()]
        return b"".join(b"%s %s\n" % (sha256(line).hexdigest().encode(), line) for line in lines)

    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-2000])
    for damaged in [
        tmp_path / "cut.zip",
        altered(backup, tmp_path / "edited.zip", lambda events: events.replace(b'"Player 1"', b'"Player X"')),
        altered(backup, tmp_path / "rehashed.zip", rehashed),
        shutil.make_archive(tmp_path / "foreign", "zip", __file__.rpartition("/")[0]),
    ]:
        assert "Nothing was restored." in cardspeak("restore", damaged, "--data", data, status=1).stderr
    assert not (data / "keys").exists()
    cardspeak("restore", backup, "--data", data)


def test_no_command_writes_over_anything_of_the_rooms(backed_up, tmp_path):
    data = backed_up[0].with_name("room")
    database, (key,) = data / "room.sqlite3", data.glob("keys/*.pem")
    (tmp_path / "link.zip").symlink_to(database)
    (tmp_path / "twin.zip").hardlink_to(key)
    shutil.copy(database, tmp_path / "another.db")
    kept = {file: file.read_bytes() for file in (key, data / "secret", tmp_path / "another.db")}

    for command in ("backup", "export"):
        assert "room's own files" in cardspeak(command, "--data", data, "--out", database, status=1).stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDSPEAK_DATA", str(data))
        for target in (*kept, *tmp_path.iterdir(), data / "room.sqlite3-wal", data / "keys" / "new.pem"):
            with pytest.raises(Refusal) as refused, whole_or_not_at_all(target):
                pass
            assert refused.value.code == "room_file"
        with whole_or_not_at_all(data / "pack.zip") as file:
            file.write(b"beside them")
    assert kept == {file: file.read_bytes() for file in kept}
    assert database.read_bytes().startswith(b"SQLite")
