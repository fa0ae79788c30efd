"""Seeded seasons of a jackpot at two tables, with the books checked after every event."""

import argparse
import tempfile
from collections import Counter

from room.server.cli.console import open_room


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--steps", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        open_room(folder, create=True)
        from django.db import transaction

        from room.kernel.log.rebuild import rebuild
        from tests.support.season import Season

        happened = Counter()
        for seed in range(args.seeds):
            with transaction.atomic():
                season = Season(seed)
                season.play(args.steps)
                happened += season.audit()
                assert rebuild(check=True) == []
                transaction.set_rollback(True)
        for kind, times in happened.most_common():
            print(f"{times:7,} {kind}")


if __name__ == "__main__":
    main()
