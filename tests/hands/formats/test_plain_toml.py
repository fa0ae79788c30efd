import tomllib
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hands.formats.plain_toml import plain_fields

PIECES = ["'", '"', "[", "]", ", ", "0", "1", "-", ".", "true", "é", "\\", "#", " ", "11:57:05", "\na = ", "\nb = "]


def test_a_plain_hand_reads_as_toml_does():
    text = """\nvariant = 'NT'\ntime = 11:57:05\nstacks = [205, -623.70]\nnames = ["Zoë", 'p1 # x']\n"""
    text += "none = []\non = true"

    assert plain_fields(text) == tomllib.loads(text, parse_float=Decimal)


@pytest.mark.parametrize("text", ["a = 1\na = 2", 'a = "it\'s"', "a = 01", "a = inf", "a = 1 # one", "a = [\n1]"])
def test_anything_else_is_left_to_toml(text):
    assert plain_fields(text) is None


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_it_never_reads_a_line_otherwise(pieces):
    text = "a = " + "".join(pieces)
    fields = plain_fields(text)

    assert fields is None or fields == tomllib.loads(text, parse_float=Decimal)
