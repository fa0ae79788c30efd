import pytest

from room.audit import commands
from room.audit.keys import key_file
from room.audit.rules.audit import KeyAdded, MakeSeal, RecordExport, RotateKey, SealMade, SetRetention
from room.audit.rules.seals import handover, is_signed
from room.audit.streams import AUDIT_TRAIL
from room.kernel.dispatch import Envelope
from room.kernel.registry import registry
from room.kernel.rules.messages import message, say
from room.kernel.streams import ROOM
from room.players.rules.player import AddPlayer, PlayerAdded
from room.server.bots.simulation import Simulation
from tests.support.packs import Pack


def of_type(room, event_type):
    return [event for event in room.events(AUDIT_TRAIL) if isinstance(event, event_type)]


def test_a_seal_lists_only_what_moved_since_the_one_before(room):
    ana = room.do(AddPlayer("Ana")).player
    room.do(MakeSeal())
    bo = room.do(AddPlayer("Bo")).player
    room.do(MakeSeal())

    first, second = of_type(room, SealMade)
    assert {"room", f"player:{ana}"} <= set(first.heads)
    assert set(second.heads) == {"audit", f"player:{bo}"}
    assert second.previous == first.digest


def test_a_requested_seal_covers_the_commit_that_asked_for_it(room, monkeypatch):
    monkeypatch.setitem(
        registry.reactions, PlayerAdded, [lambda work, id, event: commands.seal_soon(work, "a player came")]
    )
    for number in (1, 2):
        (stream,) = set(room.send(Envelope(AddPlayer(f"Player {number}"))).versions) - {"audit"}
        assert room.view("seal").pending

        room.wait()

        shown = room.view("seal")
        assert (shown.pending, shown.latest.number) == (False, number)
        assert stream in of_type(room, SealMade)[-1].heads


def test_too_many_heads_for_one_seal_take_several(room, monkeypatch):
    monkeypatch.setattr(commands, "MAX_HEADS_A_SEAL", 2)
    players = {f"player:{room.do(AddPlayer(name)).player}" for name in "ABCD"}
    room.do(MakeSeal())

    seals = of_type(room, SealMade)
    assert max(len(seal.heads) for seal in seals) == 2
    assert players <= {stream for seal in seals for stream in seal.heads}


def test_the_old_key_signs_for_the_new(room):
    assert room.refused(RotateKey("yearly"), room.staff("director")).code == "forbidden"
    room.do(RotateKey("yearly"), room.staff("owner"))

    old, new = of_type(room, KeyAdded)
    assert is_signed(old.public_key, new.endorsement, "key", handover(room.state(ROOM).id, new.public_key))


def test_a_lost_key_stops_sealing_until_the_owner_replaces_it(room):
    room.do(MakeSeal())
    key_file(room.state(ROOM).id, 1).unlink()

    assert room.refused(MakeSeal()).code == "key_missing"
    assert room.refused(RotateKey("disk failed")).code == "key_missing"
    room.do(RotateKey("disk failed", old_key_lost=True), room.staff("owner"))
    assert of_type(room, KeyAdded)[-1].endorsement is None


@pytest.mark.parametrize("command", [MakeSeal(), SetRetention(1), RecordExport(with_details=True)])
def test_an_auditor_records_a_plain_export_and_nothing_else(room, command):
    assert room.refused(command, room.staff("auditor")).code == "forbidden"


def test_the_log_holds_no_sentence_for_why_a_key_or_a_seal_was_made(db):
    payloads = {body["type"]: body["payload"] for body in Pack.of(Simulation()).bodies}
    reason, occasion = payloads["key.added"]["reason"], payloads["seal.made"]["occasion"]

    assert [say(message(each["code"])) for each in (reason, occasion)] == ["first start", "an export"]
