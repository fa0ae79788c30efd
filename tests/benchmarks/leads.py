"""Hits and false alarms of the audit's leads, on simulated nights with and without planted cases."""

import argparse
import tempfile
from collections import Counter

from room.server.cli.console import open_room

KINDS = ("chip_flow", "check_downs", "corrections")


def night(seed, hands, planted):
    """The leads found and the cases planted after each of the given numbers of hands. Leaves nothing in the room."""
    from django.db import transaction

    from room.audit.overview import leads
    from room.audit.search import AuditPeriod
    from room.server.bots.simulation import Simulation
    from tests.support.planted import Night

    with transaction.atomic():
        played = Night(Simulation(seed), planted)
        for before, count in zip([0, *hands], hands, strict=False):
            played.play(count - before)
            found = {(lead.kind, lead.people) for lead in leads(AuditPeriod(), played.room.reader().words())}
            yield count, found, played.cases if planted else set()
        transaction.set_rollback(True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=20, help="of each sort")
    parser.add_argument("--hands", type=int, nargs="+", default=[200, 600])
    parser.add_argument("--first-seed", type=int, default=1000)
    args = parser.parse_args()
    tally = Counter()
    with tempfile.TemporaryDirectory() as folder:
        open_room(folder, create=True)
        for number in range(2 * args.nights):
            planted = number % 2 == 1
            for hands, found, cases in night(args.first_seed + number, args.hands, planted):
                tally.update((hands, kind, "hit") for kind, _ in found & cases)
                tally.update((hands, kind, planted) for kind, _ in found - cases)
    print(f"Simulated: {args.nights} honest and {args.nights} planted runs of 8 players")
    print("hands  lead          found  false alarms (honest, planted)")
    for hands in args.hands:
        for kind in KINDS:
            hits, honest, planted = (tally[hands, kind, outcome] for outcome in ("hit", False, True))
            print(f"{hands:5}  {kind:12} {hits:3}/{args.nights}  {honest}, {planted}")


if __name__ == "__main__":
    main()
