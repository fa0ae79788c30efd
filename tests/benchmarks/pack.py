"""Exports and verifies a pack of a million events, beside a loop that only parses and hashes its lines.

One simulated tournament is played through the command path, and its streams are then copied under new ids.
Times are processor time, so that a busy machine changes them little.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from hashlib import sha256
from pathlib import Path

from tests.support.command_line import MANAGE, cardspeak, environment

DAY_MS = 86_400_000


def copy_the_night(data, events):
    from room.server.cli.console import open_room

    open_room(data)
    import msgspec
    from django.db import connection, transaction
    from msgspec.structs import replace

    from room.kernel.log import appending, store
    from room.kernel.rules.record import NO_HASH, decode_body, digest

    rows = store.query("SELECT body FROM log_event WHERE stream LIKE %s ORDER BY id", "%:%")
    night = [text for (text,) in rows if not decode_body(text).stream.startswith("jackpot")]
    streams = {decode_body(text).stream for text in night}
    ids = re.compile("|".join({stream.partition(":")[2] for stream in streams}))
    for copy in range(1, -(-events // len(night))):
        heads, rows = {}, []
        for text in night:
            body = decode_body(ids.sub(lambda id, copy=copy: f"{id[0][:7]}{copy:05}", text))
            body = replace(
                body,
                command=f"{body.command[:27]}{copy:05}",
                logical_time=body.logical_time + copy * DAY_MS * 1000,
                server_time_ms=body.server_time_ms + copy * DAY_MS,
                committed_with={name: at for name, at in body.committed_with.items() if name.endswith(f"{copy:05}")},
                previous=heads[body.stream][3] if body.stream in heads else NO_HASH,
            )
            encoded = msgspec.json.encode(body)
            heads[body.stream] = (
                body.stream,
                body.stream.partition(":")[0],
                body.version,
                digest(encoded),
                body.logical_time,
            )
            rows.append((body, encoded, digest(encoded)))
        with transaction.atomic(), connection.cursor() as cursor:
            for row in rows:
                appending.insert(*row)
            columns = "name, kind, version, hash, logical_time, play_version"
            cursor.executemany(f"INSERT INTO log_stream ({columns}) VALUES (%s, %s, %s, %s, %s, 0)", heads.values())


def measured(*arguments):
    """A command's processor seconds and peak megabytes."""
    process = subprocess.Popen([*MANAGE, *map(str, arguments)], stdout=subprocess.DEVNULL, env=environment())
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def plain_loop(path):
    """The lines are already unzipped, so that the loop does nothing else."""
    began, count = time.process_time(), 0
    with open(path, "rb") as lines:
        for line in lines:
            assert json.loads(line)["hash"] == sha256(line[82:-2]).hexdigest()
            count += 1
    return count, time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--copy-in", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.copy_in:
        return copy_the_night(args.copy_in, args.events)
    with tempfile.TemporaryDirectory() as folder:
        data, pack = Path(folder) / "room", Path(folder) / "pack.zip"
        cardspeak("simulate", "--rules", "tda", "--players", 27, "--seed", 1, "--data", data)
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run(
            [sys.executable, "-m", __spec__.name, "--events", str(args.events), "--copy-in", data], check=True
        )
        figures = {"export": measured("export", "--data", data, "--out", pack), "verify": measured("verify", pack)}
        with zipfile.ZipFile(pack) as archive:
            count, loop_s = plain_loop(archive.extract("events.jsonl", folder))
        print(f"{count:,} events, a pack of {pack.stat().st_size / 2**20:.0f} MB; the plain loop takes {loop_s:.1f} s")
        for name, (seconds, megabytes) in figures.items():
            print(f"{name}: {seconds:.1f} s, {loop_s / seconds:.2f} of the loop's speed, at most {megabytes:.0f} MB")
    return None


if __name__ == "__main__":
    main()
