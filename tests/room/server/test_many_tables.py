"""A tournament's stream is under every table's view, and most of its steps change few of them."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from hands.views.table import OneTable
from room.kernel.registry import registry
from room.kernel.rendering import render, renewed
from room.server.hub import AT_ONCE
from tests.support.full_room import full_room
from tests.support.server import Client, Server
from tests.support.tablets import Screen, Tablet
from tests.support.tournament import Night
from tournaments.rules import commands as c

pytestmark = pytest.mark.slow


def test_a_bust_draws_one_table_again_and_a_pause_draws_them_all(room):
    night = Night(room, players=12, seats=6)

    def still_standing(step):
        before = [render(registry.views["table"], OneTable(table), room.now_ms) for table in night.tables]
        step()
        return [rendering is not None for rendering in renewed(before, room.now_ms)]

    leaves = night.at(night.tables[0])[0]
    assert still_standing(lambda: night.do(c.RemoveEntry, leaves, "disqualified", note="Collusion")) == [False, True]
    assert still_standing(lambda: night.do(c.PauseClock)) == [False, False]


def test_a_new_level_after_a_bust_reaches_every_table_that_waits_in_line(tmp_path):
    room = full_room(tmp_path / "room", AT_ONCE + 6, seats=2)
    night = {"tournament": room.tournament}

    async def play(server):
        owner = Client(server, {"cardspeak_session": room.owner})
        async with AsyncExitStack() as stack:
            director = await stack.enter_async_context(Screen(server.port, room.owner))
            tablets = [await stack.enter_async_context(Tablet(server.port, room.owner, id)) for id in room.tablets]
            for step in (
                {"type": "tournament.remove", "entry": 1, "cause": "disqualified", "note": "Collusion"},
                {"type": "tournament.set_clock", "row": 1},
            ):
                assert (await director.do(step | night))["type"] == "done"
                for tablet in tablets:
                    fresh = owner.view("table", table=tablet.table)
                    await tablet.until(lambda tablet=tablet, fresh=fresh: tablet.views["table"] == fresh)
            return {tablet.views["table"]["notices"][0]["text"] for tablet in tablets}

    with Server(tmp_path / "room") as server:
        assert asyncio.run(play(server)) == {"Level 2: 100/200"}
