"""A points formula, in the language of The Tournament Director. It has no loops, and can do arithmetic alone."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from room.kernel.rules.messages import Refusal

MAX_FORMULA = 4_000
MAX_DEPTH = 40

# Each value that a formula may read, and its longer spellings.
VARIABLES = {
    "n": ("numberOfPlayers",),
    "buyins": (),
    "totalBuyInsAmount": (),
    "totalRebuysAmount": (),
    "totalAddOnsAmount": (),
    "pp": ("prizePool",),
    "r": ("rank",),
    "nh": ("numberOfHits",),
    "nr": ("numberOfRebuys",),
    "na": ("numberOfAddOns",),
    "bc": ("buyinCost",),
    "tc": ("totalCost",),
    "pw": ("prizeWinnings",),
}
_SHORT = {spelling.lower(): name.lower() for name, longer in VARIABLES.items() for spelling in (name, *longer)}

_GRAMMAR = r"""
start: (either SEPARATOR*)+
?either: both (OR both)*
?both: comparison (AND comparison)*
?comparison: sum (COMPARE sum)*
?sum: product ((PLUS | MINUS) product)*
?product: signed (TIMES signed)*
?signed: power | (PLUS | MINUS | NOT) signed
?power: atom (POWER signed)?
?atom: NUMBER | NAME | STRING | call | group
group: "(" either ")"
call: NAME "(" (either ("," either)*)? ")"

OR.2: /or\b|\|\|/i
AND.2: /and\b|&&/i
NOT.2: /not\b|!(?!=)/i
COMPARE: /<=|>=|<>|!=|==?|<|>/
PLUS: "+"
MINUS: "-"
TIMES: /[*\/%]/
POWER: "^"
SEPARATOR: ";"
NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?/i
NAME: /[^\W\d]\w*/
STRING: /["'“”][^\W\d]\w*["'“”]/
COMMENT.3: /\/\/[^\n]*|\/\*[\s\S]*?\*\//
%ignore COMMENT
%ignore /\s+/
"""


def half_up(value: float, places: float = 0) -> float:
    """As JavaScript rounds, and people do: 2.5 is 3."""
    scale = math.pow(10, int(places))
    return math.floor(value * scale + 0.5) / scale


def _remainder(value: float, divisor: float) -> float:
    return value - divisor * math.trunc(value / divisor)


_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": _remainder,
    "^": math.pow,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<>": operator.ne,
}
_MANY = 500
# The fewest and the most values that each takes.
_FUNCTIONS: dict[str, tuple[int, int, Callable[..., float]]] = {
    "round": (1, 2, half_up),
    "floor": (1, 1, math.floor),
    "ceil": (1, 1, math.ceil),
    "sqrt": (1, 1, math.sqrt),
    "pow": (2, 2, math.pow),
    "exp": (1, 1, math.exp),
    "log": (1, 1, math.log),
    "ln": (1, 1, math.log),
    "log10": (1, 1, math.log10),
    "abs": (1, 1, abs),
    "min": (1, _MANY, lambda *values: min(values)),
    "max": (1, _MANY, lambda *values: max(values)),
}
# These work out only the values that they need.
_FORMS = {"assign": (2, 2), "if": (2, 3), "switch": (3, _MANY)}

Values = dict[str, float]
Step = Callable[[Values], float]
Node = Tree[Token] | Token


class Formula(NamedTuple):
    lines: tuple[Step, ...]
    # No working of it takes more steps than this.
    steps: int

    def value(self, variables: Mapping[str, float | None], player: str, night: str) -> float:
        """A variable that is None was not recorded for the night."""
        values = {name.lower(): float(value) for name, value in variables.items() if value is not None}
        try:
            result = [line(values) for line in self.lines][-1]
            if not math.isfinite(result):
                raise OverflowError
        except ZeroDivisionError:
            raise Refusal("formula_failed.division", player=player, night=night) from None
        except KeyError as missing:
            raise Refusal("formula_failed.no_value", player=player, night=night, name=missing.args[0]) from None
        except (ValueError, OverflowError):
            raise Refusal("formula_failed.no_number", player=player, night=night) from None
        return result


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True, maybe_placeholders=False)


@lru_cache(maxsize=64)
def read_formula(text: str) -> Formula:
    """A refusal says where the fault is, in its values `line` and `column`."""
    if len(text) > MAX_FORMULA:
        raise Refusal("bad_formula.long", most=MAX_FORMULA)
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        if token is not None and token.type == "$END":
            lines = text.rstrip().split("\n")
            raise Refusal("bad_formula.unfinished", line=len(lines), column=len(lines[-1]) + 1) from None
        found = str(token or getattr(error, "char", ""))[:40]
        raise Refusal("bad_formula.unexpected", found=found, line=error.line, column=error.column) from None
    for before, after in pairwise(tree.children):
        _check_apart(before, after)
    compiler = _Compiler()
    steps = tuple(compiler.step(node, 0) for node in tree.children if not _is(node, "SEPARATOR"))
    return Formula(steps, compiler.steps)


def _is(node: Node, kind: str) -> bool:
    return (node.type if isinstance(node, Token) else node.data) == kind


def _span(node: Node) -> Any:
    return node if isinstance(node, Token) else node.meta


def _at(node: Node) -> dict[str, Any]:
    return {"line": _span(node).line, "column": _span(node).column}


def _check_apart(before: Node, after: Node) -> None:
    """“10 sqrt(n)” lacks its sign. Read as two expressions, it would quietly lose the 10."""
    is_statement = isinstance(before, Tree) and _is(before, "call") and str(before.children[0]).lower() in _FORMS
    apart = is_statement or _is(before, "SEPARATOR") or _is(after, "SEPARATOR")
    if not apart and _span(before).end_line == _span(after).line:
        raise Refusal("bad_formula.no_sign", **_at(after))


class _Compiler:
    def __init__(self) -> None:
        self.known = set(_SHORT.values())
        self.steps = 0

    def step(self, node: Node, depth: int) -> Step:
        self.steps += 1
        if depth > MAX_DEPTH:
            raise Refusal("bad_formula.deep", most=MAX_DEPTH, **_at(node))
        if isinstance(node, Token):
            return self._leaf(node)
        first, *rest = node.children
        if node.data == "call":
            return self._call(first, rest, depth + 1)
        if node.data == "group":
            return self.step(first, depth + 1)
        if node.data == "signed":
            inner = self.step(rest[0], depth + 1)
            if _is(first, "NOT"):
                return lambda values: float(not inner(values))
            return (lambda values: -inner(values)) if first == "-" else inner
        parts = [self.step(part, depth + 1) for part in node.children[::2]]
        if node.data in ("either", "both"):
            holds = any if node.data == "either" else all
            return lambda values: float(holds(part(values) for part in parts))
        return _chain(parts, [_OPERATORS[str(sign)] for sign in node.children[1::2]])

    def _leaf(self, token: Token) -> Step:
        if token.type == "NUMBER":
            number = float(token)
            return lambda values: number
        if token.type == "STRING":
            raise Refusal("bad_formula.unexpected", found=token[:40], **_at(token))
        name = _SHORT.get(token.lower(), token.lower())
        if name not in self.known:
            raise Refusal("bad_formula.name", name=token[:40], **_at(token))
        return operator.itemgetter(name)

    def _call(self, called: Node, given: Sequence[Node], depth: int) -> Step:
        name = str(called).lower()
        if name not in _FUNCTIONS and name not in _FORMS:
            raise Refusal("bad_formula.function", name=str(called)[:40], **_at(called))
        fewest, most = _FORMS.get(name) or _FUNCTIONS[name][:2]
        if not fewest <= len(given) <= most:
            raise Refusal("bad_formula.values", name=name, count=len(given), **_at(called))
        if name == "assign":
            return self._assign(given[0], self.step(given[1], depth))
        parts = [self.step(part, depth) for part in given]
        if name == "if":
            test, then, otherwise = (*parts, _nothing)[:3]
            return lambda values: then(values) if test(values) else otherwise(values)
        if name == "switch":
            return _switch(parts)
        function = _FUNCTIONS[name][2]
        return lambda values: float(function(*[part(values) for part in parts]))

    def _assign(self, target: Node, worth: Step) -> Step:
        if not _is(target, "STRING"):
            raise Refusal("bad_formula.assign", **_at(target))
        typed = str(target)[1:-1].lower()
        name = _SHORT.get(typed, typed)
        self.known.add(name)

        def assign(values: Values) -> float:
            values[name] = worth(values)
            return values[name]

        return assign


def _nothing(values: Values) -> float:
    return 0


def _chain(parts: list[Step], signs: list[Callable[[float, float], float]]) -> Step:
    first, rest = parts[0], list(zip(signs, parts[1:], strict=True))

    def chain(values: Values) -> float:
        result = first(values)
        for sign, part in rest:
            result = float(sign(result, part(values)))
        return result

    return chain


def _switch(parts: list[Step]) -> Step:
    """switch(r, 1, 100, 2, 60, 10): pairs of a case and its value, then what all other cases get."""
    cases = list(zip(parts[1::2], parts[2::2], strict=False))
    otherwise = _nothing if len(parts) % 2 else parts[-1]

    def switch(values: Values) -> float:
        subject = parts[0](values)
        return next((then for case, then in cases if case(values) == subject), otherwise)(values)

    return switch
