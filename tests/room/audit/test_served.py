"""The routes and the commands, against one real server and its data folder."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.command_line import cardspeak, cardspeak_json
from tests.support.packs import Pack
from tests.support.server import Client, Refused, Server

QUESTIONS = ("subjects/?kind=table", "choices/", "events/", "moment/?at_ms=0", "corrections/", "variances/", "leads/")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served") / "room") as server:
        server.staff("director").do("tournament.create", house="tda")
        yield server
    assert "Traceback" not in server.output, server.output


def refusal(client, method, path, body=None):
    with pytest.raises(Refused) as caught:
        client.request(method, f"/api/audit/{path}", body)
    return caught.value.code


def test_an_auditor_exports_and_verifies_and_is_on_the_record(server):
    auditor = server.staff("auditor")
    with pytest.raises(Refused):
        Client(server).request("POST", "/api/session/", {"login": "Auditor", "password": "a wrong guess"})
    earlier, later = (auditor.request("POST", "/api/audit/exports/") for _ in range(2))

    assert auditor.request("POST", f"/api/audit/verify/?earlier_bytes={len(earlier)}", earlier + later)["ok"]
    swapped = auditor.request("POST", f"/api/audit/verify/?earlier_bytes={len(later)}", later + earlier)
    assert not swapped["ok"] and "swapped" in swapped["notes"][0]
    assert auditor.request("POST", "/api/audit/verify/", b"")["problems"][0]["code"] == "not_a_pack"
    assert auditor.request("GET", "/api/audit/verify-room/")["ok"]
    assert Pack(later).table("exports")[-1]["Who"] == "Auditor (auditor)"
    assert [row["Outcome"] for row in Pack(later).table("sign-ins")][-2:] == ["Signed in", "FAILED"]


def test_every_route_checks_the_role(server):
    routes = [*(("GET", path) for path in (*QUESTIONS, "verify-room/")), ("POST", "exports/"), ("POST", "verify/")]
    for method, path in routes:
        server.staff("auditor").request(method, f"/api/audit/{path}")
        assert refusal(server.staff("cashier"), method, path) == "forbidden"
        assert refusal(Client(server), method, path) == "signed_out"
    assert refusal(server.staff("auditor"), "POST", "exports/?with_details=true") == "forbidden"


def test_bad_questions_are_refused(server):
    auditor = server.staff("auditor")
    assert refusal(auditor, "POST", "exports/?subject=table:nowhere") == "not_found"
    assert refusal(auditor, "POST", "exports/?from_ms=5&until_ms=5") == "bad_range"
    assert refusal(auditor, "POST", "verify/?key=abc") == "bad_key"
    assert refusal(auditor, "GET", "events/?player=%25") == "malformed"


def test_the_command_line_while_serving(server, tmp_path):
    pack, nowhere = tmp_path / "pack.zip", {"CARDSPEAK_DATA": str(tmp_path / "nowhere")}
    (tournament,) = server.staff("auditor").request("GET", "/api/audit/subjects/?kind=tournament")
    written = cardspeak_json("export", "--data", server.data, "--out", pack, "--tournament", tournament["name"])

    key = server.staff("auditor").view("seal")["fingerprint"]
    verdict = cardspeak_json("verify", pack, "--key", key, env=nowhere)
    assert (verdict["ok"], verdict["events"], verdict["problems"]) == (True, written["events"], [])
    assert key in cardspeak("verify", pack, "--key", "0" * 32, status=1, env=nowhere).stdout
    assert list(tmp_path.iterdir()) == [pack]


def test_a_refused_export_leaves_the_old_file_and_no_other(server, tmp_path):
    (pack := tmp_path / "pack.zip").write_bytes(b"last week's")
    days = ("--from", "2026-02-02", "--to", "2026-02-01")

    assert "before the first" in cardspeak("export", "--data", server.data, "--out", pack, *days, status=1).stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"last week's"]


def test_a_damaged_log_is_exported_as_it_is_and_its_report_says_so(server, tmp_path):
    shutil.copytree(server.data, data := tmp_path / "room", ignore=shutil.ignore_patterns("room.sqlite3*"))
    with (
        closing(sqlite3.connect(server.data / "room.sqlite3")) as live,
        closing(sqlite3.connect(data / "room.sqlite3")) as copy,
    ):
        live.backup(copy)
        copy.executescript(
            "DROP TRIGGER log_event_no_update; UPDATE log_event SET body = replace(body, 'Riverside', 'Lakeside')"
        )

    assert "of room was edited" in cardspeak("verify", "--data", data, status=1).stderr
    cardspeak("export", "--data", data, "--out", tmp_path / "pack.zip", status=1)
    assert b"The log is damaged" in Pack((tmp_path / "pack.zip").read_bytes()).files["report.html"]
