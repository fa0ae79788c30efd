"""One tournament of 1,000 tables at real pace, with five directors and twenty displays watching.

Every table taps once in eight seconds on average. Players also leave the tournament, and the level changes
once, since those reach every screen.
"""

import argparse
import asyncio
import gc
import os
import random
import re
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle
from pathlib import Path
from statistics import quantiles

import uvloop

from tests.support.full_room import full_room
from tests.support.server import Server
from tests.support.services import Postgres, Redis
from tests.support.tablets import Screen, Tablet

SECONDS_A_TAP = 8
SECONDS_A_BUST = 2
TAPS_A_HAND = 17
METERS = ("jackpot-meters", {"house": "tda"})


def watches(tournament, *views, **extra):
    return {view.replace("-", "_"): (view, {"tournament": tournament, **extra}) for view in views}


def slowest_flush_ms(seconds):
    """The disk by itself, meanwhile: no durable tap can be quicker than the flush that it meets."""
    ends_at_s, slowest_s = time.monotonic() + seconds, 0
    with tempfile.TemporaryFile(buffering=0) as file:
        while (began_s := time.monotonic()) < ends_at_s:
            os.pwrite(file.fileno(), b"flush", 0)
            os.fdatasync(file.fileno())
            slowest_s = max(slowest_s, time.monotonic() - began_s)
            time.sleep(0.05)
    return slowest_s * 1000


async def night(ports, room, seconds):
    night, port, luck, shown_s = room.tournament, cycle(ports), random.Random(1), []
    tablets = [
        Tablet(next(port), token, table, **watches(night, "tournament-tablet", table=table), meters=METERS)
        for table, token in room.tablets.items()
    ]
    overview = watches(night, "tournament", "tournament-alerts") | {"calls": ("floor-calls", {})}
    directors = [
        Screen(next(port), room.owner, **overview, **watches(night, "tournament-tables", offset=24 * page))
        for page in range(5)
    ]
    displays = [
        Screen(next(port), room.owner, **watches(night, "tournament-board", "called-clocks")) for _ in range(20)
    ]

    async def deal(tablet):
        while time.monotonic() + (pause_s := luck.expovariate(1 / SECONDS_A_TAP)) < ends_at_s:
            await asyncio.sleep(pause_s)
            shown_s.append(await tablet.tap())

    async def bust_players():
        while time.monotonic() + SECONDS_A_BUST < ends_at_s:
            await asyncio.sleep(SECONDS_A_BUST)
            # Nobody leaves in the middle of a hand.
            idle = [tablet for tablet in tablets if tablet.views["table"]["pad"]["next_hand"]]
            entry = luck.choice(luck.choice(idle).views["tournament_tablet"]["seats"])["entry"]
            leaves = {"tournament": night, "entry": entry, "cause": "disqualified", "note": "Collusion"}
            gone.append((await directors[0].do({"type": "tournament.remove", **leaves}))["type"] == "done")

    async def change_level():
        """Gives the seconds until the last tablet shows it."""
        await asyncio.sleep(seconds / 2)
        began_s = time.monotonic()
        answer = await directors[1].do({"type": "tournament.set_clock", "tournament": night, "row": 1})
        assert answer["type"] == "done"
        for tablet in tablets:
            await tablet.until(lambda one=tablet: one.views["table"]["notices"][0]["text"].startswith("Level 2"))
        return time.monotonic() - began_s

    async with AsyncExitStack() as stack:
        await asyncio.gather(*map(stack.enter_async_context, tablets + directors + displays))
        # Each table starts at another point of a hand, so that hands begin and end all through the run.
        for taps in range(TAPS_A_HAND):
            await asyncio.gather(*(tablet.tap() for at, tablet in enumerate(tablets) if at % TAPS_A_HAND > taps))
        await asyncio.sleep(5)
        # This one process plays every screen, and its own pauses would be timed as the server's.
        gc.disable()
        stack.callback(gc.enable)
        ends_at_s, gone = time.monotonic() + seconds, []
        disk = asyncio.to_thread(slowest_flush_ms, seconds)
        flush_ms, level_s, *_ = await asyncio.gather(disk, change_level(), bust_players(), *map(deal, tablets))
        assert {screen.connections for screen in tablets + directors + displays} == {1}, "A socket was dropped."
    assert sum(gone) > len(gone) / 2, "Too few players left for their cost to show."
    landed_ms = [one * 1000 for one in shown_s if one is not None]
    percentiles = quantiles(landed_ms, n=100)
    return (
        f"{len(landed_ms):,} taps ({len(shown_s) - len(landed_ms)} refused), {sum(gone)} players out;"
        f" median {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms, slowest {max(landed_ms):.0f} ms;"
        f" the disk's slowest flush {flush_ms:.0f} ms; a new level on every tablet in {level_s:.1f} s"
    )


def peak_mb(server):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) // 1024


def main(args):
    for database in args.on:
        with ExitStack() as stack:
            data, env = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "room", {}
            if database == "postgresql":
                env["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
                env["REDIS_URL"] = stack.enter_context(Redis()).url
            room = full_room(data, args.tables, env=env)
            servers = [stack.enter_context(Server(data, env=env)) for _ in range(2 if env else 1)]
            figures = uvloop.run(night([server.port for server in servers], room, args.seconds))
            print(f"{args.tables:,} tables on {database}: {figures}; {max(map(peak_mb, servers))} MB a process")
            assert not any("Traceback" in server.output for server in servers), [one.output for one in servers]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--on", nargs="+", choices=["sqlite", "postgresql"], default=["sqlite", "postgresql"])
    main(parser.parse_args())
