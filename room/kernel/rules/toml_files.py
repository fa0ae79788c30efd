"""TOML from outside. What would cost a parser minutes or gigabytes is refused before it starts."""

import re
from collections.abc import Callable
from typing import Any

import tomli

from room.kernel.rules.messages import Message, message

MAX_KEY_PARTS = 12
MAX_DIGITS = 100

# Closing quotes are optional, so that no text is scanned twice.
_TEXT_OR_COMMENT = re.compile(
    r'"{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_KEY_PARTS}}}")
_LONG_NUMBER = re.compile(rf"(?<![0-9a-fA-F_])[0-9a-fA-F_]{{{MAX_DIGITS + 1}}}")
_CURLY = re.compile("[“”„‘’«»]")
# How the parser's complaints begin.
_CAUSES = {
    "value": ("Invalid value", "Invalid date", "Expected newline", "Unclosed array"),
    "twice": ("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine", "Duplicate"),
    "quote": ("Illegal character", "Unterminated", 'Expected "', "Found invalid character"),
    "backslash": ("Unescaped", "Invalid hex", "Escaped character"),
    "bracket": ("Expected ']", "Unclosed inline"),
}


class TooDeep(Exception):
    pass


class NotToml(Exception):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause.code)
        self.cause = cause


def read_toml(text: str, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    if text.count(".") >= MAX_KEY_PARTS or _LONG_NUMBER.search(text):
        bare = _TEXT_OR_COMMENT.sub(lambda found: "s" + "\n" * found[0].count("\n"), text)
        if _LONG_KEY.search(bare):
            raise TooDeep
        if number := _LONG_NUMBER.search(bare):
            raise NotToml(message("toml.long_number", line=bare.count("\n", 0, number.start()) + 1, most=MAX_DIGITS))
    try:
        # tomllib, compiled: it reads a large file in under half the time.
        return tomli.loads(text, parse_float=parse_float)
    except tomli.TOMLDecodeError as error:
        raise NotToml(_cause(error, text)) from None
    except (ValueError, ArithmeticError):
        raise NotToml(message("toml.large_number")) from None
    except RecursionError:
        raise TooDeep from None


def _cause(error: tomli.TOMLDecodeError, text: str) -> Message:
    line = text.split("\n", error.lineno)[error.lineno - 1]
    cause = next((cause for cause, starts in _CAUSES.items() if error.msg.startswith(starts)), "line")
    if _CURLY.search(_TEXT_OR_COMMENT.sub("", line)) or (cause == "quote" and _CURLY.search(line)):
        cause = "curly"
    return message(f"toml.{cause}", line=error.lineno, text=line.strip()[:60])
