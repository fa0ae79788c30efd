"""Seeded random hands of every game, dealt beside PokerKit. It stops at the first disagreement.

python -m tests.benchmarks.random_hands [HANDS_A_GAME]
"""

import sys

from tests.support.second_opinion import VARIANTS, compare

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    for variant in VARIANTS:
        compared = [compare(variant, seed) for seed in range(count)]
        side_pots = sum(len(hand.result.pots) > 1 for hand, _ in compared)
        turns = sum(turns for _, turns in compared)
        print(f"{variant}: {count:,} hands agree, {side_pots:,} with side pots, over {turns:,} turns")
