"""Taps a hand, over whole files of real hands, counted from what the rules offer on the dealer's pad.

python -m tests.benchmarks.pace ../shared/hands/pluribus.phhs [--cents]

A file is one table, whose button moves a seat each hand. tests/browser/dealer/test_dealing.py taps the same keys.
"""

import argparse
from collections import Counter
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hands.formats.dealing import Dealing
from hands.formats.phh_file import hands_in, lineup_of, parsed, shipped_rules
from hands.rules.hand import commands as c
from hands.rules.hand import engine
from hands.rules.hand.events import Raised
from hands.rules.table.likely_bets import likely_bets, remembered
from tests.support.thumb import next_keys

# A file's amounts are played in hundredths.
CHIP = 100


class Table:
    def __init__(self, cents):
        self.cents, self.bets, self.taps = cents, (), Counter()

    def deal(self, phh):
        lineup = lineup_of(phh)
        dealing = Dealing(replace(lineup, stakes=replace(lineup.stakes, chip=CHIP)), shipped_rules("tda"))
        self.bets = tuple(replace(bet, seat=(bet.seat - 2) % len(lineup.stacks) + 1) for bet in self.bets)
        words = [action.split() for action in phh.actions]
        actions = [
            (int(who[1:]), verb, int(rest[0]) if rest else 0)
            for who, verb, *rest in words
            if verb in ("f", "cc", "cbr")
        ]
        self.taps["decisions"] += len(actions)
        starts = True
        while actions and (hand := dealing.hand).to_act:
            options = engine.options(hand)
            likely = [amount // CHIP for amount in likely_bets(self.bets, hand, options.turns[0])]
            keys, entered = next_keys(actions, _in_chips(options), likely, starts=starts, cents=self.cents)
            self.taps["taps"] += len(keys)
            self.taps["bets"] += actions[0][1] == "cbr"
            self.taps["bets in one tap"] += actions[0][1] == "cbr" and len(keys) == 1
            for action in actions[:entered]:
                self.play(dealing, *action)
            actions, starts = actions[entered:], False
        self.taps["taps"] += starts + _showdown(dealing.hand, phh)

    def play(self, dealing, seat, verb, to):
        hand, seen = dealing.hand, len(dealing.events)
        stays = c.Call if hand.seats[seat].bet < hand.round.level.bet else c.Check
        dealing.send(c.Raise("", seat, to * CHIP) if verb == "cbr" else (c.Fold if verb == "f" else stays)("", seat))
        if isinstance(event := dealing.events[seen], Raised):
            self.bets = remembered(self.bets, hand, event, 0)


def _in_chips(options):
    turns = msgspec.to_builtins(options.turns)
    for turn in turns[:1]:
        turn.update({key: turn[key] and turn[key] // CHIP for key in ("all_in", "puts_all_in")})
        turn["raise_to"] = turn["raise_to"] and {key: it // CHIP for key, it in turn["raise_to"].items()}
    return {"turns": turns}


def _showdown(hand, phh):
    """A tap for each winner of each pot, or of each half. A tie adds Split and Award."""
    if hand.phase != "showdown":
        return 0
    paid = {
        seat: after * CHIP - (it.left + it.behind)
        for (seat, it), after in zip(sorted(hand.seats.items()), phh.finishing_stacks, strict=True)
    }
    taps = 0
    for pot in engine.pots(hand):
        winners = sum(paid[seat] > 0 for seat in pot.seats) if len(pot.seats) > 1 else 0
        halves = 2 if hand.game.hi_lo and winners else 1
        taps += max(winners, halves * (len(pot.seats) > 1)) + 2 * (winners > halves)
    return taps


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--cents", action="store_true", help="type the amounts as money")
    arguments = parser.parse_args()
    table, hands = Table(arguments.cents), [parsed(text) for _, text in hands_in(arguments.file.read_bytes())]
    for phh in hands:
        table.deal(phh)
    taps = table.taps
    print(
        f"{len(hands)} hands: {taps['taps'] / len(hands):.2f} taps a hand, for {taps['decisions'] / len(hands):.2f}"
        f" decisions. {taps['bets in one tap'] / taps['bets']:.0%} of bets took one tap."
    )


if __name__ == "__main__":
    main()
