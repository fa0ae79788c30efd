"""How long 200 files of The Tournament Director take to import, and what a tap takes meanwhile."""

import argparse
import asyncio
import re
import tempfile
import time
from base64 import b64encode
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from tests.benchmarks.taps import seated
from tests.support.command_line import cardspeak
from tests.support.full_room import full_room
from tests.support.server import Client, Server
from tests.support.tdt import tdt

FILES = 200


def files_from(folder):
    """Each is a tournament of its own, on its own week. Without real files to copy, they are written to their size."""
    real = [file.read_bytes() for file in sorted(folder.glob("*.tdt")) if b"EndTime" in file.read_bytes()]
    for number in range(FILES):
        if real:
            week = b"StartTime: %d" % (1_500_000_000_000 + number * 604_800_000)
            content = re.sub(rb"StartTime: \d+", week, real[number % len(real)])
            yield f"{number}.tdt", content.replace(b'{UUID: "', b'{UUID: "%d' % number, 1)
        else:
            yield f"{number}.tdt", tdt([f"Player {(number + n) % 40}" for n in range(16)], number - FILES, layout=2000)


def as_the_screen_does(server, token, files):
    def post(path, **body):
        return Client(server).request("POST", f"/api/imports/{path}", body, {"Authorization": f"Bearer {token}"})

    started_s = time.perf_counter()
    readings = [post("readings/", name=name, file=b64encode(content).decode()) for name, content in files]
    post("previews/", readings=readings)
    nights = post("", readings=readings)["plan"]["nights"]
    assert [night["fate"] for night in nights] == ["new"] * FILES
    return time.perf_counter() - started_s


async def beside_a_table(server, room, files):
    async def tap_ms():
        await asyncio.sleep(0.05)
        return await tablet.tap(onlooker) * 1000

    async with AsyncExitStack() as stack:
        [(tablet, onlooker)] = await seated(stack, server.port, room, 1)
        quiet, busy = [await tap_ms() for _ in range(50)], []
        importing = asyncio.create_task(asyncio.to_thread(as_the_screen_does, server, room.owner, files))
        while not importing.done():
            busy.append(await tap_ms())
    print(f"Through the server: {importing.result():.1f} s")
    for label, taps in (("before", quiet), ("meanwhile", busy)):
        print(f"A tap to another screen, {label}: median {median(taps):.0f} ms, slowest {max(taps):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="?", default=Path("../shared/tdt"), help="real files to copy")
    files = list(files_from(parser.parse_args().samples))
    print(f"{FILES} files, {sum(len(content) for _, content in files) / 2**20:.0f} MB")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in files:
            (folder / file).write_bytes(content)
        started_s = time.perf_counter()
        assert cardspeak("import", folder, "--data", folder / "first").stdout.count(": imported.") == FILES
        print(f"cardspeak import, into a new room: {time.perf_counter() - started_s:.1f} s")
        room = full_room(folder / "second", 1)
        with Server(folder / "second") as server:
            asyncio.run(beside_a_table(server, room, files))


if __name__ == "__main__":
    main()
