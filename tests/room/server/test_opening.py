"""Opening a room that another version left."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command_line import cardspeak, cardspeak_json

RELEASED = Path(__file__).parents[2] / "released" / "0.1.0" / "room.sqlite3.gz"


@pytest.fixture
def data(tmp_path):
    (tmp_path / "room.sqlite3").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    return tmp_path


def run_sql(data, sql):
    with closing(sqlite3.connect(data / "room.sqlite3")) as database, database:
        return database.execute(sql).fetchall()


def test_an_upgrade_that_died_after_migrating_is_finished_by_the_next_start(data):
    players = run_sql(data, "SELECT name FROM room_playerlisting ORDER BY name")
    run_sql(data, "DELETE FROM room_playerlisting")
    (data / "upgrading").touch()

    assert cardspeak_json("rebuild", "--check", "--data", data)["ok"]
    assert players
    assert run_sql(data, "SELECT name FROM room_playerlisting ORDER BY name") == players
    assert not (data / "upgrading").exists()


def test_a_room_that_a_newer_program_opened_is_refused_and_left_alone(data):
    run_sql(data, "INSERT INTO django_migrations (app, name, applied) VALUES ('room', '9999_later', '2030-01-01')")
    run_sql(data, "DELETE FROM room_playerlisting")

    assert "A newer Cardspeak has opened this room" in cardspeak("rebuild", "--data", data, status=1).stderr
    assert run_sql(data, "SELECT name FROM room_playerlisting") == []


def test_a_folder_with_no_room_is_named(tmp_path):
    assert f"There is no room in {tmp_path}." in cardspeak("rebuild", "--data", tmp_path, status=1).stderr


def test_a_new_password_for_an_unknown_name_says_who_the_owner_is(data, server):
    assert "The room has no owner yet." in cardspeak("password", "zed", "--data", data, status=1).stderr

    server.staff("owner")
    assert "The owner signs in as “owner”." in cardspeak("password", "zed", "--data", server.data, status=1).stderr
