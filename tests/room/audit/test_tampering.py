import json
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from jsonschema import Draft202012Validator

from room.audit.archive import Archive
from room.audit.chains import Chains
from room.audit.findings import Findings
from room.audit.keys import SigningKey, key_file, new_pem
from room.audit.pack import split_event_line
from room.audit.rules.audit import MakeSeal, RotateKey
from room.audit.rules.seals import fingerprint
from room.audit.verify import verify_room
from room.kernel.registry import registry
from room.kernel.streams import ROOM
from room.players.rules.player import AddPlayer
from room.server.bots.simulation import Simulation
from room.staff.rules.staff import AddStaff, ConfigureRoom
from tests.support import outside_verifier
from tests.support.packs import Pack, room_key


@pytest.fixture
def room(db):
    """The room stream has five events, and Ana has a stream of her own."""
    room = Simulation()
    for name in ("Bo", "Cy", "Di", "Ed"):
        room.do(AddStaff(name, "dealer"))
        room.wait(seconds=1)
    room.ana = f"player:{room.do(AddPlayer('Ana')).player}"
    room.do(MakeSeal())
    return room


@pytest.fixture
def pack(room):
    return Pack.of(room)


def first_place(verdict):
    assert not verdict.ok
    problem = verdict.problems[0]
    assert (problem.stream or problem.file) in problem.message
    return problem.code, problem.stream, problem.version


def forged(pack, key):
    """Cy was a director all along."""
    forgery, bodies = pack.copy(), pack.bodies
    bodies[pack.index("room", 3)]["payload"]["role"] = "director"
    forgery.rewrite(bodies, key)
    forgery.write_reports_again(key)
    return forgery


def test_an_untouched_pack_verifies(room, pack):
    verdict = pack.verify(key=fingerprint(room_key(room).public_key), against=pack)

    assert (verdict.ok, verdict.problems, verdict.notes) == (True, [], [])
    assert verdict.events == len(pack.lines) == verify_room().events
    assert verdict.latest_seal in pack.files["report.html"].decode()


def test_an_edited_event(pack):
    pack.files["events.jsonl"] = pack.files["events.jsonl"].replace(b'"name":"Cy"', b'"name":"Cz"')
    verdict = pack.verify()

    assert first_place(verdict) == ("edited", "room", 3)
    assert verdict.problems[0].line == pack.index("room", 3) + 1


def test_an_edited_event_with_a_fresh_hash(room, pack):
    lines, at = pack.lines, pack.index("room", 3)
    lines[at] = forged(pack, room_key(room)).lines[at]
    pack.lines = lines
    assert first_place(pack.verify()) == ("edited", "room", 3)


def test_a_removed_event(pack):
    lines = pack.lines
    del lines[pack.index("room", 3)]
    pack.lines = lines
    assert first_place(pack.verify()) == ("removed", "room", 3)


def test_a_repeated_event(pack):
    lines, at = pack.lines, pack.index("room", 3)
    pack.lines = [*lines[: at + 1], *lines[at:]]
    assert first_place(pack.verify()) == ("repeated", "room", 3)


def test_two_events_of_a_stream_swapped(pack):
    lines, at = pack.lines, pack.index("room", 3)
    pack.lines = [*lines[:at], lines[at + 1], lines[at], *lines[at + 2 :]]
    assert ("reordered", "room", 3) in [(found.code, found.stream, found.version) for found in pack.verify().problems]


def test_events_of_two_streams_swapped(room, pack):
    lines, at = pack.lines, pack.index("room", 5)
    lines.insert(at, lines.pop(pack.index(room.ana, 1)))
    pack.lines = lines
    assert first_place(pack.verify()) == ("reordered", "room", 5)


@pytest.mark.parametrize("listed_too", [False, True])
def test_a_cut_tail(room, pack, listed_too):
    lines = pack.lines
    del lines[pack.index("room", 5)]
    pack.lines = lines
    if listed_too:
        listed = [json.loads(line) for line in pack.files["streams.jsonl"].splitlines()]
        listed[-1] |= {"version": 4, "hash": json.loads(lines[pack.index("room", 4)])["hash"]}
        pack.files["streams.jsonl"] = "".join(f"{json.dumps(line)}\n" for line in listed).encode()
        pack.sign(room_key(room), events=len(lines))
    assert first_place(pack.verify()) == ("cut_tail", "room", 5)


@pytest.mark.parametrize("listed_too", [False, True])
def test_a_missing_stream(room, pack, listed_too):
    for name in ["events.jsonl", "streams.jsonl"][: 1 + listed_too]:
        lines = pack.files[name].splitlines(keepends=True)
        pack.files[name] = b"".join(line for line in lines if f'"stream":"{room.ana}"'.encode() not in line)
    assert first_place(pack.verify()) == ("missing_stream", room.ana, 1)


def test_the_signer_is_named_when_no_event_can_be_read(room, pack):
    pack.lines = [line.replace(b"\n", b"\r\n") for line in pack.lines]
    verdict = pack.verify()

    assert not verdict.ok and verdict.fingerprint == fingerprint(room_key(room).public_key)


def test_a_changed_report_even_when_signed_again(room, pack):
    name = "tables/staff-and-devices.csv"
    pack.files[name] = pack.files[name].replace(b"Cy joins", b"Cz joins")
    pack.sign(room_key(room))

    (problem,) = pack.verify().problems
    assert (problem.code, problem.file, problem.line) == ("report_differs", name, 4)


def test_every_file_is_covered(pack):
    for name in pack.files:
        changed, removed = pack.copy(), pack.copy()
        changed.files[name] = changed.files[name].replace(b"e", b"a", 1) + b" "
        del removed.files[name]
        assert not changed.verify().ok and not removed.verify().ok, name
    pack.files["notes.txt"] = b"All in order."
    assert pack.verify().problems[0].file == "notes.txt"


def test_a_changed_manifest(pack):
    pack.files["manifest.json"] = pack.files["manifest.json"].replace(b'"events_left_out": 0', b'"events_left_out": 1')
    assert [problem.code for problem in pack.verify().problems] == ["bad_signature"]


def test_a_manifest_signed_by_a_stranger(pack):
    stranger = SigningKey(new_pem())
    pack.sign(stranger)
    pack.write_reports_again(stranger)
    assert [problem.code for problem in pack.verify().problems] == ["bad_signature"]


def test_a_history_signed_with_another_key_fails_under_the_pinned_one(room, pack):
    forgery = forged(pack, SigningKey(new_pem()))

    assert forgery.verify().ok
    assert first_place(forgery.verify(key=pack.verify().fingerprint))[0] == "wrong_key"


def test_a_history_rewritten_with_the_rooms_key_fails_against_an_earlier_pack(room, pack):
    room.do(AddStaff("Flo", "cashier"))
    later = Pack.of(room)
    forgery = forged(later, room_key(room))

    assert later.verify(against=pack).ok
    assert forgery.verify(key=pack.verify().fingerprint).ok
    assert first_place(forgery.verify(against=pack)) == ("rewritten", "room", 5)


def test_a_pin_follows_a_handover_but_not_a_lost_key(room, pack):
    pinned = pack.verify().fingerprint
    room.do(RotateKey("yearly"))
    verdict = Pack.of(room).verify(key=pinned, against=pack)
    assert verdict.ok and verdict.fingerprint != pinned

    key_file(room.state(ROOM).id, 2).unlink()
    room.do(RotateKey("disk failed", old_key_lost=True))
    after_loss = Pack.of(room)
    assert "declared lost" in after_loss.verify().notes[0]
    assert after_loss.verify(key=pinned).problems[0].code == "wrong_key"


def test_a_seal_that_comes_after_later_events_is_still_checked(room, pack):
    key, bodies = room_key(room), pack.bodies
    next(body for body in bodies if body["type"] == "seal.made")["payload"]["heads"]["room"]["version"] = 2
    pack.rewrite(bodies, key)
    pack.write_reports_again(key)
    assert pack.verify().ok

    archive = Archive(pack.zipped())
    findings, entries = Findings(), [split_event_line(line) for line in pack.lines]
    chains = Chains(archive.manifest.room, archive.streams(), findings, None)
    list(chains.follow(entries))
    chains.vouch("room", 2, "f" * 64, "seal 1")
    chains.finish(entries)
    assert [(problem.code, problem.version) for problem in findings.problems] == [("rewritten", 2)]


@pytest.mark.parametrize(
    ("statements", "place"),
    [
        (["UPDATE log_event SET body = replace(body, 'Cy', 'Cz')"], ("edited", "room", 3)),
        (["UPDATE log_event SET type = 'x' WHERE stream = 'room' AND version = 3"], ("misfiled", "room", 3)),
        (
            ["DELETE FROM log_event WHERE stream <> 'room'", "DELETE FROM log_stream WHERE name LIKE 'player%'"],
            ("missing_stream", "ana", 1),
        ),
        (["DELETE FROM log_event WHERE stream = 'room' AND version = 3"], ("removed", "room", 3)),
        (
            [
                "DELETE FROM log_event WHERE stream = 'room' AND version = 5",
                "UPDATE log_stream SET version = 4, hash ="
                " (SELECT hash FROM log_event WHERE stream = 'room' AND version = 4) WHERE name = 'room'",
            ],
            ("cut_tail", "room", 5),
        ),
    ],
)
def test_the_rooms_own_database_with_its_triggers_dropped(room, statements, place):
    assert verify_room().ok
    triggers = ["log_event_no_update", "log_event_no_delete"]
    if connection.vendor != "sqlite":
        triggers = ["log_event_append_only ON log_event"]
    with connection.cursor() as cursor:
        for statement in [*(f"DROP TRIGGER {trigger}" for trigger in triggers), *statements]:
            cursor.execute(statement)
    code, stream, version = place
    assert first_place(verify_room()) == (code, room.ana if stream == "ana" else stream, version)


def test_a_verifier_written_from_the_manual_agrees(room, pack):
    pinned, cut = pack.verify().fingerprint, pack.copy()
    later = Pack.of(room)
    rewritten, foreign = forged(later, room_key(room)), forged(later, SigningKey(new_pem()))
    cut.lines = [line for at, line in enumerate(pack.lines) if at != pack.index("room", 5)]
    cut.sign(room_key(room))
    room.do(RotateKey("yearly"))
    rotated = Pack.of(room)

    assert outside_verifier.verify(rotated.zipped(), pinned, pack.zipped()) == rotated.verify().latest_seal
    assert outside_verifier.verify(rewritten.zipped(), pinned)
    for arguments in ([cut.zipped()], [foreign.zipped(), pinned], [rewritten.zipped(), pinned, pack.zipped()]):
        with pytest.raises(AssertionError):
            outside_verifier.verify(*arguments)


def test_every_type_of_event_has_a_schema_that_can_refuse(pack):
    schemas = json.loads(pack.files["schemas.json"])
    validator, body = Draft202012Validator(schemas), pack.bodies[pack.index("room", 3)]

    assert {case["if"]["properties"]["type"]["const"] for case in schemas["allOf"]} == set(registry.events)
    assert validator.is_valid(body)
    assert not validator.is_valid(body | {"payload": body["payload"] | {"role": "king"}})


def test_reports_keep_the_exporters_clock_on_a_computer_that_has_another(room, monkeypatch):
    room.do(ConfigureRoom("Downs", "America/Chicago", "USD"))
    room.now_ms = 1_772_956_799_000  # a second before the clocks go forward in 2026
    for name in ("Flo", "Gus"):
        room.do(AddStaff(name, "dealer"))
        room.wait(seconds=1)
    pack = Pack.of(room)
    times = [row["Time"] for row in pack.table("staff-and-devices")]
    assert times[-2:] == ["2026-03-08 01:59:59-06:00", "2026-03-08 03:00:00-05:00"]
    assert pack.verify().notes == []

    monkeypatch.setattr("room.audit.offsets.ZoneInfo", lambda name: ZoneInfo("America/Regina"))
    verdict = pack.verify()
    assert verdict.ok and verdict.reports_compared and "offsets from UTC" in verdict.notes[0]


def test_a_time_that_no_calendar_holds_is_a_problem_and_no_crash(room, pack):
    bodies = pack.bodies
    bodies[pack.index("room", 3)]["server_time_ms"] = 10**17
    pack.rewrite(bodies, room_key(room))
    assert any("cannot be written" in problem.message for problem in pack.verify().problems)


def test_a_pack_of_some_days_cannot_hide_a_stream_that_moved_between_its_seals(room):
    began_ms = room.now_ms
    room.wait(minutes=1)
    flo = f"player:{room.do(AddPlayer('Flo')).player}"
    pack = Pack.of(room, from_ms=began_ms)
    assert pack.verify().ok

    pack.leave_out(flo, room_key(room))
    assert first_place(pack.verify()) == ("missing_stream", flo, 1)
