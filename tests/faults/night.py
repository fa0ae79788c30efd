"""A few tables tapping away on real servers while something goes wrong, and what must hold afterwards."""

import asyncio
import json
import zipfile
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle

from tests.support.command_line import cardspeak, cardspeak_json
from tests.support.full_room import full_room
from tests.support.server import Client, Server
from tests.support.tablets import Screen, Tablet


class Night:
    def __init__(self, folder, *, tables=3, processes=1, env=None, **options):
        self.data, self.env = folder / "room", env
        self.room = full_room(self.data, tables, seats=6, env=env)
        self.servers = [Server(self.data, env=env, **options) for _ in range(processes)]
        self.owner = Client(self.servers[0], {"cardspeak_session": self.room.owner})
        self.tablets, self.acknowledged = [], []

    def __enter__(self):
        for server in self.servers:
            server.start()
        return self

    def __exit__(self, *error):
        for server in self.servers:
            server.stop()

    @asynccontextmanager
    async def playing(self, tablets_a_table=1):
        """Tablets tap until the block ends. Then every screen must come to show its table as it is."""
        port = cycle([server.port for server in self.servers])
        tables = self.room.tablets
        self.tablets = [Tablet(next(port), tables[id], id) for id in tables for _ in range(tablets_a_table)]
        onlookers = [Screen(next(port), self.room.owner, table=("table", {"table": id})) for id in tables]
        going = True

        async def keep_tapping(tablet):
            while going:
                await tablet.tap()
                await asyncio.sleep(0.01)

        async with AsyncExitStack() as stack:
            await asyncio.gather(*map(stack.enter_async_context, self.tablets + onlookers))
            async with asyncio.TaskGroup() as dealers:
                for tablet in self.tablets:
                    dealers.create_task(keep_tapping(tablet))
                await self.more_taps()
                yield
                await self.more_taps()
                going = False
            for screen in self.tablets + onlookers:
                fresh = await asyncio.to_thread(self.owner.view, "table", table=screen.views["table"]["table"])
                await screen.until(lambda screen=screen, fresh=fresh: screen.views["table"] == fresh)
        self.acknowledged += [id for tablet in self.tablets for id in tablet.acknowledged]

    async def more_taps(self, count=5):
        """Waits until every table has landed so many more."""

        def landed(table):
            return sum(len(tablet.acknowledged) for tablet in self.tablets if tablet.table == table)

        goals = {table: landed(table) + count for table in self.room.tablets}
        async with asyncio.timeout(90):
            while any(landed(table) < goal for table, goal in goals.items()):
                await asyncio.sleep(0.02)

    def events(self):
        pack = self.data.parent / "pack.zip"
        cardspeak("export", "--data", self.data, "--out", pack, env=self.env)
        assert cardspeak_json("verify", pack)["ok"]
        with zipfile.ZipFile(pack) as archive:
            return [json.loads(line)["body"] for line in archive.read("events.jsonl").splitlines()]

    def check_the_record(self):
        """Every acknowledged tap is there once, no other tap is, and `verify` and `rebuild --check` pass."""
        events = self.events()
        taps = Counter(body["command"] for body in events if body["position"] == 0 and body["by"]["role"] == "dealer")
        assert taps == Counter(self.acknowledged)
        assert cardspeak_json("rebuild", "--check", "--data", self.data, env=self.env)["ok"]
        assert not any("Traceback" in server.output for server in self.servers), [s.output for s in self.servers]
        return events
