"""Enters recorded hands through the dealer's screen, with the shortcuts that the screen offers."""

import tomllib

from tests.support.tablet import OneTable
from tests.support.thumb import next_keys

STACKS = [10_000] * 6


def first_hands(folder, count):
    text = (folder / "pluribus.phhs").read_text()
    return list(tomllib.loads(text[: text.index(f"\n[{count + 1}]\n")]).values())


def taps_to_enter(hands, server, screens):
    """The taps that each hand took. Every hand must end with its recorded stacks."""
    counts, game, tablet = [], None, None
    for hand in hands:
        if game is None or len(game.stacks) < len(STACKS):
            # A bust leaves a seat empty, so a fresh table stands in for resetting that stack.
            if tablet:
                tablet.page.context.close()
            game = OneTable.start(server, STACKS, blinds=(50, 100))
            tablet = game.tablet(screens)
        game.recount(STACKS)
        tablet.sees(game.view()["version"])
        before = tablet.taps
        _enter(hand, game, tablet)
        counts.append(tablet.taps - before)
    return counts


def _enter(hand, game, tablet):
    small_blind = game.view()["pad"]["next_hand"]["small_blind"]
    seats = {f"p{place + 1}": (small_blind - 1 + place) % 6 + 1 for place in range(6)}
    finishing = dict(zip(seats.values(), hand["finishing_stacks"], strict=True))
    words = map(str.split, hand["actions"])
    actions = [(seats[who], verb, int(*rest)) for who, verb, *rest in words if verb in ("f", "cc", "cbr")]
    while actions:
        del actions[: _act(actions, game.view()["pad"], tablet)]
    while (view := game.view())["felt"]["hand"]["phase"] == "showdown":
        _award(view["pad"]["options"]["award"]["seats"], finishing, tablet)
    stacks = {seat["seat"]: seat["stack"] for seat in view["felt"]["seats"]}
    # The record splits an odd chip in two.
    assert all(abs(stacks.get(seat, 0) - stack) < 1 for seat, stack in finishing.items()), (hand, stacks)


def _act(actions, pad, tablet):
    """Makes the next tap or taps, and says how many of the actions they entered."""
    coming = pad["next_hand"]
    keys, entered = next_keys(actions, (coming or pad)["options"], pad["likely_bets"], starts=bool(coming))
    for key in keys:
        if isinstance(key, int):
            tablet.seat(key)
        elif isinstance(key, tuple):
            tablet.tap(f"Make it {key[1]:,}")
        elif key.isdigit():
            tablet.type(key)
        elif key == "Raise to":
            tablet.bet("")
        else:
            tablet.tap(key)
    return entered


def _award(seats, finishing, tablet):
    best = max(finishing[seat] for seat in seats)
    winners = [seat for seat in seats if finishing[seat] == best]
    if len(winners) == 1:
        tablet.seat(winners[0])
        return
    tablet.tap("Split")
    for seat in winners:
        tablet.seat(seat)
    tablet.tap("Award")
