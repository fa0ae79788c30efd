"""What seating, balancing, an entry and a bust cost as a tournament's field grows. CPU time, on SQLite."""

import argparse
import tempfile
import time
from contextlib import contextmanager
from random import Random

from room.server.cli.console import open_room


@contextmanager
def timed(what, times=1):
    started_s = time.process_time()
    yield
    print(f"  {what}: {(time.process_time() - started_s) * 1000 / times:,.1f} ms", flush=True)


def measure(players):
    from django.db import transaction

    from room.server.bots.simulation import Simulation
    from tests.support.tournament import Night
    from tournaments.rules import balance, seating
    from tournaments.rules import commands as c
    from tournaments.rules.alerts import alerts
    from tournaments.rules.events.seats import EntriesSeated
    from tournaments.rules.evolve import evolve
    from tournaments.rules.standings import placings

    print(f"{players:,} players at tables of ten")
    with transaction.atomic():
        night = Night(Simulation(), players=players - 100, start=False, seats=10, tablets=False)
    last = [night.new_player() for _ in range(100)]
    with timed("one of the last 100 entries, committed", 100):
        for player in last:
            night.enter(player)
    with timed("the start, committed"):
        night.do(c.StartTournament)

    scene = night.live
    scene.load_tables()
    scene.random = Random(0)
    with timed("drawing every seat, and folding the draw in"):
        seatings = seating.draw(scene, scene.t.entries, scene.t.tables)
        evolve(scene.t, EntriesSeated("draw", tuple(seatings), 0))
    assert len(seatings) == players

    half = night.tables[::2]
    busted = [number for table in half for number in night.at(table)[:2]]
    with timed("a bust, committed", len(busted)):
        for number in busted:
            night.bust(number)
    scene = night.live
    scene.load_tables()
    with timed(f"naming the moves that balance {len(half):,} short tables"):
        moves = [balance.worst_seat(scene, move.entries[0], move.to_table) for move in balance.advise(scene)]
    assert len(moves) == len(half)
    with timed("the director's alerts"):
        alerts(night.live)
    with timed("the standings"):
        placings(scene.t)
    with timed("breaking a table, committed"):
        night.follow("break_table")
    with timed("a redraw of the whole field, committed"):
        night.do(c.RedrawSeats)
    with timed("cancelling, committed"):
        night.do(c.CancelTournament, "A benchmark")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", type=int, default=[1_000, 10_000])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        open_room(folder, create=True)
        for players in args.players:
            measure(players)


if __name__ == "__main__":
    main()
