"""For `make lint`: each message that the source makes has a sentence, and gives every value that the sentence names."""

import ast
import sys
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

from room.kernel.wording import catalogue
from tests.released.names import PACKAGES

PREFIXES = {"message": "", "Refusal": "refusal.", "refusal": "refusal.", "broken": "refusal."}


def codes_of(node):
    """As patterns: a part that is worked out at run time is a star."""
    match node:
        case ast.Constant(value=str(code)):
            return [code]
        case ast.IfExp():
            return codes_of(node.body) + codes_of(node.orelse)
        case ast.JoinedStr():
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    return []


def values_named_by(sentence):
    text, count = (sentence, set()) if isinstance(sentence, str) else (" ".join(sentence), {"count"})
    return count | {name for _, name, _, _ in Formatter().parse(text) if name}


def problems_in(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and len(call.args) == 1:
            prefix = PREFIXES.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
            given = {keyword.arg for keyword in call.keywords}
            for code in codes_of(call.args[0]) if prefix is not None else ():
                named = [values_named_by(catalogue()[each]) for each in matching(catalogue(), prefix + code)]
                if not named:
                    yield call.lineno, f"{code} has no sentence"
                elif None not in given and not any(names <= given for names in named):
                    yield call.lineno, f"{code} needs {', '.join(sorted(named[0] - given))}"


if __name__ == "__main__":
    files = [file for package in PACKAGES for file in Path(package).rglob("*.py")]
    found = [f"{file}:{line}: {what}" for file in files for line, what in problems_in(file.read_text(encoding="utf-8"))]
    sys.exit("\n".join(found) or None)
