import msgspec
import pytest

from room.kernel import wire, work
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import SYSTEM
from tests.room.kernel.purses import Open


def read(command):
    return wire.read_envelope(wire.SentCommand("command-1", msgspec.Raw(command)))


@pytest.mark.parametrize(
    ("command", "code", "sentence"),
    [
        (b'{"type": "staff.ad"}', "unknown_command", "There is no command “staff.ad”. The nearest is “staff.add”."),
        (b'{"type": "zzz"}', "unknown_command", "There is no command “zzz”."),
        (b'{"type": "staff.add", "name": "", "role": "dealer"}', "malformed", "“name” is blank"),
        (b'{"type": "staff.add"}', "malformed", "missing required field `name`"),
        (b'{"x": ' + b"[" * 100_000, "malformed", "nested too deeply"),
        (b" " * 300_000, "too_large", "at most 256 KiB"),
    ],
    ids=range(6),
)
def test_a_command_that_cannot_be_read_is_refused_with_the_cause(command, code, sentence):
    with pytest.raises(Refusal, match=sentence) as caught:
        read(command)
    assert caught.value.code == code


@pytest.mark.parametrize(("name", "sentence"), [("staf", "The nearest is “staff”."), ("zzz", "no view “zzz”.$")])
def test_an_unknown_view_is_refused(name, sentence):
    with pytest.raises(Refusal, match=sentence):
        wire.read_view(SYSTEM, name, {})


def test_one_command_records_only_so_many_events(room, monkeypatch):
    monkeypatch.setattr(work, "MAX_EVENTS_A_COMMIT", 2)

    assert room.refused(Open(["d", "e", "f"])).values == {"most": 2}
