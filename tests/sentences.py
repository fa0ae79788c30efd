"""Each refusal that a test makes must have its sentence. With `--every-refusal`, the run must raise every code."""

import re
from functools import cache
from string import Formatter

import pytest

from room.kernel import wording
from room.kernel.rules.messages import Message, Refusal

_raised = set()
_unworded = {}


def _refusals():
    return ((key.split(".")[1], said) for key, said in wording.catalogue().items() if key.startswith("refusal."))


def heard(text):
    """Counts the refusals in what another process wrote."""
    _raised.update(code for code, pattern in _patterns() if code not in _raised and pattern.search(text))


@cache
def _patterns():
    def pattern(sentence):
        return ".*".join(re.escape(words) for words, *_ in Formatter().parse(sentence) if words)

    patterns = ((code, pattern(said)) for code, said in _refusals() if isinstance(said, str))
    return [(code, re.compile(one)) for code, one in patterns if len(one) > 20]


def pytest_addoption(parser):
    parser.addoption("--every-refusal", action="store_true", help="Fail if no test raises one of the refusal codes.")


def pytest_configure(config):
    refuse = Refusal.__init__

    def noting_refusals(refusal, *arguments, **values):
        refuse(refusal, *arguments, **values)
        _raised.add(refusal.code)
        if isinstance(refusal.text, Message):
            _unworded[refusal.text.code, *refusal.values] = refusal.text

    Refusal.__init__ = noting_refusals


@pytest.fixture(autouse=True)
def _word_each_refusal():
    yield
    while _unworded:
        wording.sentence(_unworded.popitem()[1])


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _raised.update(getattr(node, "workeroutput", {}).get("refusals", ()))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["refusals"] = sorted(_raised)
    elif config.getoption("--every-refusal") and (missing := sorted(dict(_refusals()).keys() - _raised)):
        print(f"\nNo test raises {len(missing)} of {len(dict(_refusals()))} refusal codes:", ", ".join(missing))
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
