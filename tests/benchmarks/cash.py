"""Simulated cash hands with players coming and going, reconciled to the cent; or rooms of random commands."""

import argparse
import tempfile
import time
from collections import Counter

from room.server.cli.console import open_room


def reconcile(house, hands, players, seed):
    from hands.cash.models import CashMovement, CashShift
    from room.audit.verify import verify_room
    from room.server.bots.cash import play_cash
    from room.server.bots.simulation import Simulation

    began = time.process_time()
    night = play_cash(Simulation(seed), house=house, hands=hands, players=players)
    adrift = night.buy_ins_cents - night.cash_outs_cents - night.rake_cents - night.drops_cents
    lost = -sum(result.net_cents for result in night.results)
    moved = Counter(CashMovement.objects.values_list("kind", flat=True))
    print(f"{night.hands:,} simulated hands under {house}, in {time.process_time() - began:.0f} s of CPU")
    print(f"{moved['buy_in']:,} buy-ins, {moved['cash_out']:,} cash-outs, {CashShift.objects.count()} shifts")
    for name in ("buy_ins", "cash_outs", "rake", "drops", "variance", "unexplained"):
        print(f"{name:12} {getattr(night, f'{name}_cents'):>12,} cents", flush=True)
    verified = verify_room()
    print(f"verify: {verified.events:,} events, {'ok' if verified.ok else 'FAILED'}")
    assert (adrift, night.variance_cents, night.unexplained_cents) == (0, 0, 0)
    assert lost == night.rake_cents + night.drops_cents
    assert verified.ok


def chaos(rooms, steps, first_seed):
    from django.db import transaction

    from room.kernel.log import states
    from room.server.bots.simulation import Simulation
    from tests.support.cash_chaos import SPREADS, Chaos

    done = Counter()
    for seed in range(first_seed, first_seed + rooms):
        with transaction.atomic():
            print(f"seed {seed}", flush=True)
            room = Chaos(
                Simulation(seed), ("jack", "windy-crest", "stlouis-arc")[seed % 3], SPREADS[seed % len(SPREADS)]
            )
            room.run(steps)
            done += room.done
            transaction.set_rollback(True)
        states.forget_all()
    print(f"{done.total():,} commands done:", ", ".join(f"{name} {count}" for name, count in sorted(done.items())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="jack")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--players", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chaos", type=int, metavar="ROOMS", help="send random commands in this many rooms instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        open_room(folder, create=True)
        if args.chaos:
            chaos(args.chaos, 200, args.seed)
        else:
            reconcile(args.rules, args.hands, args.players, args.seed)


if __name__ == "__main__":
    main()
