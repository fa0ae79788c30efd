"""A tap, a start and a replay, with a thousand events in the log and with a million, all at the table in play."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.taps import one_at_a_time
from tests.support.full_room import full_room
from tests.support.server import Client, Server

ROUNDS = 5


def one_round(data, room):
    started_s = time.perf_counter()
    with Server(data) as server:
        owner, table = Client(server, {"cardspeak_session": room.owner}), next(iter(room.tablets))
        hand = owner.view("table", table=table)["felt"]["hand"]["number"]
        serving_s = time.perf_counter()
        for earlier in range(20):
            assert owner.view("replay", table=table, hand=hand // 2 - earlier)["frames"]
        replay_ms = (time.perf_counter() - serving_s) * 1000 / 20
        return asyncio.run(one_at_a_time(server.port, room)), (serving_s - started_s) * 1000, replay_ms


def report(rooms):
    rounds = [[one_round(*room) for room in rooms] for _ in range(ROUNDS)]
    for index, label in enumerate(["A tap", "Start-up to the first view", "Opening a replay"]):
        short, long = (median(one[which][index] for one in rounds) for which in (0, 1))
        print(f"{label}, ms: {short:.2f} in the short log, {long:.2f} in the long; {long / short:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as scratch:
        sizes = {Path(scratch) / "short": 1_000, Path(scratch) / "long": parser.parse_args().events}
        report([(data, full_room(data, 1, events=events)) for data, events in sizes.items()])
