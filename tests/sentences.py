"""Proves the catalogue: every refusal that a test makes can be worded, and a whole run uses every sentence.

`--every-sentence` fails the run for a sentence that no test used. Give it a path to ask about one `messages.toml`.
"""

import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

from room.kernel import wording
from room.kernel.rules.messages import Message, Refusal

_used = set()
_unworded = {}


def heard(text):
    """Counts the refusals in what another process wrote."""
    _used.update(code for code, pattern in _patterns() if code not in _used and pattern.search(text))


@cache
def _patterns():
    def pattern(sentence):
        return ".*".join(re.escape(words) for words, *_ in Formatter().parse(sentence) if words)

    patterns = ((code, pattern(said)) for code, said in wording.catalogue().items() if isinstance(said, str))
    return [(code, re.compile(one)) for code, one in patterns if code.startswith("refusal.") and len(one) > 20]


def pytest_addoption(parser):
    parser.addoption("--every-sentence", nargs="?", const="", metavar="FILE", help=__doc__)


def pytest_configure(config):
    refuse, say = Refusal.__init__, wording._Wording.say

    def noting_refusals(refusal, *arguments, **values):
        refuse(refusal, *arguments, **values)
        if isinstance(refusal.text, Message):
            _unworded[refusal.text.code, *refusal.values] = refusal.text

    def noting_sentences(self, said):
        _used.add(said.code)
        return say(self, said)

    Refusal.__init__, wording._Wording.say = noting_refusals, noting_sentences


@pytest.fixture(autouse=True)
def _word_each_refusal():
    yield
    while _unworded:
        wording.sentence(_unworded.popitem()[1])


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _used.update(getattr(node, "workeroutput", {}).get("sentences", ()))


def pytest_sessionfinish(session):
    config, file = session.config, session.config.getoption("--every-sentence")
    if hasattr(config, "workeroutput"):
        config.workeroutput["sentences"] = sorted(_used)
    elif file is not None:
        codes = dict(wording.sentences_in(Path(file))) if file else wording.catalogue()
        if unused := sorted(codes.keys() - _used):
            print(f"\nNo test uses {len(unused)} of {len(codes)} sentences:", *unused, sep="\n  ")
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
