"""The data in a JavaScript expression. It is parsed, and nothing in it is ever run."""

import math
import re
import time
from collections.abc import Collection
from functools import cache
from typing import Any

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from room.kernel.rules.messages import Refusal

MAX_DEPTH = 50
MAX_PARSE_SECONDS = 10
# The parser asks for its text a piece at a time, and between pieces other threads get their turn.
_PIECE = 1024

_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}


@cache
def _language() -> Language:
    return Language(tree_sitter_javascript.language())


def data_in(text: str, unwanted: Collection[str]) -> Any:
    """`new Kind(value)` is its value, and a map is a dict. Keys that are `unwanted` are left out, unread."""
    source, deadline = f"({text}\n)".encode(), time.thread_time() + MAX_PARSE_SECONDS

    def piece(offset: int, point: object) -> bytes:
        return source[offset : offset + _PIECE] if time.thread_time() < deadline else b""

    root = Parser(_language()).parse(piece).root_node
    reader = _Reader(source, unwanted)
    if root.has_error:
        raise Refusal("damaged.syntax", at=_first_error(root))
    if root.named_child_count != 1:
        raise reader.not_data(root.named_children[-1])
    return reader.value(root.named_children[0], 0)


def _first_error(node: Node) -> int:
    while faulty := next((child for child in node.children if child.has_error), None):
        node = faulty
    return node.start_byte


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(code, 16)) if (code := found[1] or found[2]) else _ESCAPED.get(found[3], found[3])


class _Reader:
    def __init__(self, source: bytes, unwanted: Collection[str]) -> None:
        self.source, self.unwanted = source, unwanted

    def text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte].decode()

    def not_data(self, node: Node) -> Refusal:
        return Refusal("damaged.not_data", at=node.start_byte, found=" ".join(self.text(node)[:40].split()))

    def value(self, node: Node, depth: int) -> Any:
        kind = node.type
        if kind in ("number", "unary_expression"):
            return self._number(node)
        if kind == "string":
            return self._string(node)
        if kind in _CONSTANTS:
            return _CONSTANTS[kind]
        if depth > MAX_DEPTH:
            raise Refusal("damaged.deep", most=MAX_DEPTH)
        parts = [part for part in node.named_children if not part.is_extra]
        if kind == "object":
            return self._object(parts, depth + 1)
        if kind in ("array", "arguments"):
            return [self.value(part, depth + 1) for part in parts]
        if kind in ("expression_statement", "parenthesized_expression"):
            return self.value(parts[0], depth + 1)
        if kind == "new_expression" or (kind == "call_expression" and self.text(parts[0]) == "Map.from"):
            given = self.value(parts[1], depth) if len(parts) > 1 else None
            made = given[0] if isinstance(given, list) and given else None
            return self._map(node, made) if self.text(parts[0]) in ("Map", "Map.from") else made
        if self.text(node) == "NaN":
            return None
        raise self.not_data(node)

    def _object(self, pairs: list[Node], depth: int) -> dict[str, Any]:
        found = {}
        for pair in pairs:
            if pair.type != "pair":
                raise self.not_data(pair)
            key, *_, value = pair.named_children
            name = self._string(key) if key.type == "string" else self.text(key)
            # What is null or undefined is as good as left out.
            if name not in self.unwanted and (read := self.value(value, depth)) is not None:
                found[name] = read
        return found

    def _map(self, node: Node, made: Any) -> Any:
        if not isinstance(made, list):
            return made or {}
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in made):
            raise self.not_data(node)
        return {str(key): value for key, value in made}

    def _string(self, node: Node) -> str:
        text = self.text(node)[1:-1]
        if "\\" not in text:
            return text
        return _ESCAPE.sub(_unescaped, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _number(self, node: Node) -> int | float:
        try:
            number = float(self.text(node))
        except ValueError:
            raise self.not_data(node) from None
        if not math.isfinite(number):
            raise self.not_data(node)
        return int(number) if number.is_integer() else number
