import subprocess
import sys

import msgspec
import pytest

from room.kernel import wire
from room.kernel.rules.messages import Message, Refusal, Text, message
from room.kernel.rules.words import Words, typed_cents
from room.kernel.wording import catalogue, sentence

WINNIPEG = Words("CAD", "America/Winnipeg")
EIGHT_PM_UTC = 1_767_384_000_000


@pytest.mark.parametrize(
    ("english", "value", "expected"),
    [
        ("{it}", 1700, "1,700"),
        ("{it:money}", 37814, "$378.14"),
        ("{it:amount}", 146000, "1,460"),
        ("{it:ordinal}", 22, "22nd"),
        ("{it:time}, {it:day}", EIGHT_PM_UTC, "14:00, 2026-01-02"),
        ("{it:laps}", 1, "1 lap"),
        ("{it:laps}", 3000, "3,000 laps"),
        ("{it:capital}", message("role.owner"), "An owner"),
        ("{it}", ["Ana", "Bo", "Cy"], "Ana, Bo and Cy"),
        ("{it:or money}", [500, 1000], "$5 or $10"),
        ("{it:commas}", ["Ana", "Bo"], "Ana, Bo"),
        ("{it} wins", "{it.__class__}", "{it.__class__} wins"),
    ],
)
def test_a_value_is_shown_as_its_sentence_asks(english, value, expected):
    sentences = {**catalogue(), "test": english, "counted.laps": ["{count} lap", "{count} laps"]}

    assert sentence(message("test", it=value), WINNIPEG, sentences) == expected


def test_a_message_is_stored_and_read_back_the_same_and_typed_text_stays_text():
    said = message("refusal.forbidden.role", role=message("role.dealer"), seats=[1, 2])

    assert msgspec.json.decode(msgspec.json.encode(said), type=Text) == said
    assert isinstance(msgspec.json.decode(msgspec.json.encode(said), type=Text).values["role"], Message)
    assert WINNIPEG.say("refusal.busy {role}") == "refusal.busy {role}"


def test_a_refusal_travels_as_its_code_its_sentence_and_its_values():
    with pytest.raises(Refusal) as caught:
        typed_cents("ten")

    assert msgspec.to_builtins(wire.problem(caught.value)) == {
        "code": "bad_amount",
        "message": "“ten” is not an amount. Type it like 1460 or 378.14.",
        "values": {"typed": "ten"},
    }
    with pytest.raises(Refusal, match="The largest amount is 10,000,000,000"):
        typed_cents("10000000001")


def test_the_rules_refuse_without_django():
    program = """
import sys
import hands.rules.table.decide
from room.kernel.rules.messages import Refusal
print(Refusal("not_found.staff").code, "django" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)

    assert done.stdout == "not_found False\n"
