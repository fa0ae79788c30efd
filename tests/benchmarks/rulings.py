"""Plays seeded nights full of mishaps under each house: python -m tests.benchmarks.rulings [--seeds 200]."""

import argparse
import sys
import time
import traceback
from collections import Counter
from tempfile import TemporaryDirectory

from room.houses.files import SHIPPED
from room.server.cli.console import open_room


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--rules", nargs="+", default=SHIPPED, choices=SHIPPED)
    args = parser.parse_args()
    with TemporaryDirectory(prefix="cardspeak-") as folder:
        open_room(folder, create=True)
        seeds = range(args.first, args.first + args.seeds)
        unsound = [house for house in args.rules if not sound(house, seeds, args.players)]
    return 1 if unsound else 0


def sound(house, seeds, players):
    from django.db import transaction

    from room.server.bots.simulation import Simulation
    from tests.support.rough_night import EVERY_KIND, rough_night

    tally, failed, began_s = Counter(), [], time.process_time()
    for seed in seeds:
        # Each night is rolled back, so that a seed plays the same night whatever came before it.
        with transaction.atomic():
            try:
                tally += rough_night(Simulation(seed * len(SHIPPED) + SHIPPED.index(house)), house, players)
            except Exception:
                failed.append(seed)
                print(f"{house}, seed {seed}:", traceback.format_exc(limit=-4), file=sys.stderr)
            transaction.set_rollback(True)
    missing = sorted(kind for kind in EVERY_KIND if not tally[kind])
    rulings = sum(count for kind, count in tally.items() if kind.startswith("ruling "))
    print(
        f"{house}: {len(seeds)} nights, {tally['hands']:,} hands, {rulings:,} rulings,"
        f" {tally['table.tap_undone']:,} undos in {time.process_time() - began_s:.0f} s of CPU;"
        f" {len(EVERY_KIND) - len(missing)} of {len(EVERY_KIND)} kinds occurred;"
        f" never {missing}; failed seeds {failed}",
        flush=True,
    )
    return not missing and not failed


if __name__ == "__main__":
    sys.exit(main())
