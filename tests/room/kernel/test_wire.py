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
        (b'{"type": "staff.add", "name": "", "role": "dealer"}', "malformed", "“Name” is blank"),
        (b'{"type": "staff.add"}', "malformed", "“Name” is missing."),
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


@pytest.mark.parametrize(
    ("fields", "field", "sentence"),
    [
        ('"days": 0', "days", "“Days” must be at least 1."),
        ('"days": 4000', "days", "“Days” must be at most 3,650."),
        ('"days": "ten"', "days", "“Days” must be a whole number."),
        ('"days": ' + "9" * 5000, "days", "“Days” is far too large a number."),
        ('"self_excluded": 1', "self_excluded", "“Self excluded” must be true or false."),
        ('"reason": "' + "x" * 1001 + '"', "reason", "“Reason” may have at most 1,000 characters."),
        ('"reason": " x"', "reason", "“Reason” is blank, or has a character that it may not."),
        ('"weeks": 1', "weeks", "“Weeks” is not a field that belongs here."),
    ],
    ids=range(8),
)
def test_a_value_that_does_not_fit_gets_a_plain_sentence_and_names_its_field(fields, field, sentence):
    with pytest.raises(Refusal) as caught:
        read(f'{{"type": "player.ban", "player": "a", "reason": "x", {fields}}}'.encode())

    assert (caught.value.code, caught.value.values["field"], caught.value.message) == ("malformed", field, sentence)
