"""The keys that a practised dealer taps for recorded actions. The browser's tests and the count of taps share it."""

import re
from itertools import takewhile


def digits(amount, cents=False):
    """The keypad's keys for an amount. A cash table has the point where a tournament has 000."""
    if not cents:
        return re.findall(r"000|00|.", str(amount))
    return re.findall(r"00|.", f"{amount / 100:.2f}".strip("0").rstrip("."))


def next_keys(actions, options, likely, *, starts=False, cents=False):
    """For actions in PHH's verbs, as (seat, verb, total): the next tap or taps, and how many actions they enter.

    A key is its words, a seat's number, or ("likely", amount). With `starts`, the hand has not been started.
    """
    turns = options["turns"]
    turn, (seat, verb, to) = turns[0], actions[0]
    assert seat == turn["seat"]
    passing = [(each["seat"], "cc" if each["check"] else "f", 0) for each in turns]
    passes = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(actions, passing, strict=False))))
    if starts:
        passes = min(passes, 1)
    if passes == len(turns) > 1 and turn["check"] == turns[-1]["check"]:
        return ["Checked round" if turn["check"] else "Rest fold"], passes
    if passes > 1:
        passes = min(passes, len(turns) - 1)
        return [turns[passes]["seat"]], passes
    if verb != "cbr":
        return ["Fold" if verb == "f" else "Check" if turn["check"] else "Call"], 1
    if to in likely:
        return [("likely", to)], 1
    named = {turn["puts_all_in"]: "Their all\N{NON-BREAKING HYPHEN}in", turn["all_in"]: "All-in"}
    if turn["raise_to"]:
        named[turn["raise_to"]["minimum"]] = "Minimum"
    keys = [named[to]] if to in named else [*digits(to, cents), "Raise to"]
    return ["Start hand"] * starts + keys, 1
