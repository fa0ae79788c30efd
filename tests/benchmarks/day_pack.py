"""The size of one gaming day's pack from a new room, and from the same room after a year.

Nine regulars play a cash shift with a jackpot every night, and there is a tournament every week. The nights between
the two that are measured are short, since it is their number that could weigh on a pack.
"""

import argparse
import tempfile
import time


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--hands", type=int, default=30, help="in each of the two nights that are measured")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        from room.server.cli.console import open_room

        open_room(data, create=True)
        from django.db import transaction

        from room.server.bots.simulation import Simulation
        from tests.support.history import Regulars, excerpt

        def measure(label):
            day = regulars.night(args.hands, entrants=4)
            began_s = time.process_time()
            pack = excerpt(regulars.room, day)
            took_s, verdict, size = time.process_time() - began_s, pack.verify(), len(pack.zipped().getvalue())
            assert verdict.ok, verdict.problems
            print(f"{label}: {size:,} bytes, {verdict.events:,} events, exported in {took_s:.1f} s", flush=True)
            return size

        with transaction.atomic():
            regulars = Regulars(Simulation(), players=9)
            new = measure("A new room")
            for day in range(args.days):
                regulars.night(hands=1, entrants=0 if day % 7 else 3)
            print(f"Ratio: {measure(f'After {args.days} nights') / new:.2f}")


if __name__ == "__main__":
    main()
