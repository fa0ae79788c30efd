"""A quick reading of the plain TOML that nearly every PHH hand is: a value or a flat array to a line."""

import re
from datetime import time
from decimal import Decimal
from typing import Any

import msgspec

# With no quote or backslash inside, these mean the same in JSON.
_TEXT = r"""[^'"\\\x00-\x1f\x7f]*+"""
_VALUE = rf"""(?:'{_TEXT}'|"{_TEXT}"|-?(?:0|[1-9][0-9]{{0,17}})(?:\.[0-9]++)?|true|false)"""
_LINE = re.compile(
    rf"([A-Za-z_]++) = (?:({_VALUE}|\[(?:{_VALUE}(?:, {_VALUE})*+)?\])|([0-9]{{2}}(?::[0-5][0-9]){{2}}))"
)
_decode = msgspec.json.Decoder(float_hook=Decimal).decode


def plain_fields(text: str) -> dict[str, Any] | None:
    """What `tomllib` would give, or None if any line needs it."""
    fields: dict[str, Any] = {}
    for line in filter(None, text.split("\n")):
        plain = _LINE.fullmatch(line)
        if plain is None or plain[1] in fields:
            return None
        fields[plain[1]] = _decode(plain[2].replace("'", '"')) if plain[2] else time.fromisoformat(plain[3])
    return fields
