"""Each refusal of the audit says what is wrong, in its own sentence."""

import io
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from room.audit import archive, backups, overview, transfers
from room.audit.rules.audit import RecordExport, Scope
from room.audit.search import AuditPeriod
from room.audit.subjects import scope_of, subject_named
from room.audit.verify import verify_pack
from room.kernel.rules.messages import Refusal
from room.players.rules.player import AddPlayer
from room.server.bots.simulation import Simulation
from tests.support.packs import Pack, room_key

RELEASE = Path(__file__).parents[2] / "released" / "0.1.0"


@pytest.fixture
def room(db):
    return Simulation()


def refused(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return caught.value.message


def test_a_subject_that_is_missing_or_unclear(room):
    words = room.reader().words()
    assert refused(subject_named, "player", "Ana", words) == "No player is called “Ana”."

    first, _ = (room.do(AddPlayer(name)).player for name in ("Ana Lee", "Ana Roy"))
    assert refused(subject_named, "player", "Ana", words).startswith("More than one player is called “Ana”. Give one")
    assert f"{first} (Ana Lee" in refused(subject_named, "player", "Bo", words)
    assert "An export is of a" in refused(room.do, RecordExport(scope=Scope("room")))


def test_a_day_out_of_range():
    assert refused(scope_of, None, date(1900, 1, 1), None, "UTC") == "A day lies between the years 1971 and 2098."


def test_days_that_hold_too_much(room, monkeypatch):
    monkeypatch.setattr(overview, "MOST_COUNTS", -1)
    monkeypatch.setattr(overview, "MOST_EVENTS_FOR_LEADS", -1)
    asked = AuditPeriod(), room.reader().words()

    assert "counts. Choose fewer days." in refused(overview.unexplained_variances, *asked)
    assert "events. Choose fewer days." in refused(overview.leads, *asked)


def test_a_third_export_at_once(monkeypatch):
    monkeypatch.setattr(transfers, "_AT_ONCE", SimpleNamespace(acquire=lambda timeout: False))

    assert refused(transfers.heavy_work().__enter__).startswith("Two exports or checks are under way.")


def test_an_upload_that_is_too_large(monkeypatch):
    monkeypatch.setattr(transfers, "MAX_UPLOAD_BYTES", 10)
    route = SimpleNamespace(read_query=lambda query: query())

    assert "`cardspeak verify`" in refused(
        transfers.PackCheck.post, route, SimpleNamespace(stream=io.BytesIO(bytes(11)))
    )


def test_a_pack_that_cannot_be_read(room, monkeypatch):
    pack = Pack.of(room)
    newer, whole = pack.copy(), pack.zipped().getvalue()
    newer.sign(room_key(room), edition=2, software="9.0.0")
    at = whole.index(b"events.jsonl") + 50

    assert "Verify it with Cardspeak 9.0.0" in newer.verify().problems[0].message
    assert (
        "events.jsonl is damaged"
        in verify_pack(io.BytesIO(whole[:at] + bytes(9) + whole[at + 9 :])).problems[0].message
    )
    monkeypatch.setattr(archive, "MAX_STREAMS", 1)
    assert "more than 1 streams" in pack.verify().problems[0].message


def test_an_earlier_pack_that_is_anothers_or_was_changed(room):
    pack, changed = Pack.of(room), Pack.of(room)
    changed.files["streams.jsonl"] = b""

    assert (
        pack.verify(against=Pack((RELEASE / "pack.zip").read_bytes())).problems[0].message.endswith("another room's.")
    )
    assert pack.verify(against=changed).problems[0].message.endswith("changed since it was signed.")


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("backup.json", b'"cardspeak_backup":1', b'"cardspeak_backup":99', "A newer Cardspeak made this backup."),
        ("events.txt", b'"type":"room.founded"', b'"type":"room.sold"', "it holds room.sold events"),
        ("events.txt", b'"version":1', b'"version":one', "a line cannot be read"),
        ("backup.json", b'"heads_digest":"', b'"heads_digest":"0', "events are missing or changed"),
        ("backup.json", b'"room_session":0', b'"room_session":1', "rows of room_session are missing"),
    ],
)
def test_a_backup_that_cannot_be_restored(db, tmp_path, name, old, new, said):
    backup = Pack((RELEASE / "backup.zip").read_bytes())
    backup.files[name] = backup.files[name].replace(b'": ', b'":').replace(old, new, 1)
    (tmp_path / "backup.zip").write_bytes(backup.zipped().getvalue())

    assert said in refused(backups.restore, tmp_path / "backup.zip", lambda *_: None)


def test_a_backup_needs_a_folder_to_go_to_and_an_empty_room_to_come_back_to(room, tmp_path):
    assert "a folder that exists" in refused(backups.back_up, tmp_path / "nowhere" / "backup.zip", lambda *_: None)
    assert "already has a record" in refused(backups.restore, RELEASE / "backup.zip", lambda *_: None)
