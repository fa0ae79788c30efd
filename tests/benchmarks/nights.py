"""Seeded nights under every house, each reconciled, rebuilt and verified; and the time that they take."""

import argparse
import tempfile
import time
from collections import Counter

from room.houses.files import SHIPPED
from room.server.cli.console import open_room


def play(house, players, seed, irregular):
    from room.server.bots.simulation import Simulation
    from room.server.bots.tournament import play_tournament
    from tests.support.tournament import event_of, prove_night

    setup, sim = event_of(house), Simulation(seed)
    players = min(max(players, setup.min_entries), setup.max_entries or players)
    wall_s, cpu_s = time.perf_counter(), time.process_time()
    night = play_tournament(sim, house=house, players=players, irregular=irregular)
    wall_s, cpu_s = time.perf_counter() - wall_s, time.process_time() - cpu_s
    prove_night(sim, night)
    print(f"{house}, {players} players, seed {seed}: {night.hands:,} hands, {wall_s:.1f} s, {cpu_s:.1f} s of CPU")


def meddle(house, seed, commands):
    from django.db import transaction

    from room.server.bots.simulation import Simulation
    from tests.support.meddler import Meddler

    with transaction.atomic():
        meddler = Meddler(Simulation(seed), house)
        try:
            meddler.meddle(commands)
            meddler.play_out()
        except Exception as error:
            error.add_note(f"{house}, seed {seed}")
            raise
        transaction.set_rollback(True)
    return meddler.accepted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--houses", nargs="+", default=SHIPPED)
    parser.add_argument(
        "--players", nargs="+", type=int, default=[2, 11, 60, 300], help="kept within the house's limits"
    )
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--irregular", type=float, default=0.01)
    parser.add_argument("--meddle", type=int, metavar="N", help="send N random commands a seed, in place of a night")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    with tempfile.TemporaryDirectory() as folder:
        open_room(folder, create=True)
        from room.audit.verify import verify_room
        from room.kernel.log.rebuild import rebuild

        if args.meddle:
            print(sum((meddle(house, seed, args.meddle) for seed in seeds for house in args.houses), Counter()))
            return
        for house in args.houses:
            for players in args.players:
                for seed in seeds:
                    play(house, players, seed, args.irregular)
        verdict = verify_room()
        assert (rebuild(check=True), verdict.problems) == ([], [])
        print(f"{verdict.events:,} events: rebuild --check and verify are clean.")


if __name__ == "__main__":
    main()
