"""Merging five flights and drawing day two, through the server, while a table of another tournament taps."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from room.server.cli.console import open_room
from tests.support.full_room import full_room
from tests.support.server import Server
from tests.support.tablets import Screen, Tablet

FLIGHTS = 5


def bag_flights(entries):
    """One in eight bags. The last flight's tables are still open."""
    from room.kernel.work import wall_clock_ms
    from room.players.rules.player import AddPlayer, ImportPlayers
    from room.server.bots.simulation import Simulation
    from tests.support.tournament import Night
    from tournaments.rules import commands as c
    from tournaments.rules.flights import AddFlight, SetFlightRule
    from tournaments.rules.stage import FlightRule

    sim, size = Simulation(start_ms=wall_clock_ms()), entries // FLIGHTS
    night = Night(sim, tablets=False, seats=8, buy_in_cents=500_00, late_entry_level=0, re_entries=0)
    night.do(SetFlightRule, FlightRule(stop_percent=12.5))
    event = night.t.flight.event
    for flight in range(FLIGHTS):
        if flight:
            night.do(c.CloseTournamentTables)
            night.id = sim.do(AddFlight(event, flight)).tournament
        people = tuple(AddPlayer(f"Entrant {flight * size + number}", id_seen_age=99) for number in range(size))
        for player in sim.do(ImportPlayers(people)).players:
            night.enter(player)
        night.do(c.StartTournament)
        for table in night.tables:
            night.bust(*night.at(table)[1:])
        night.do(c.BagChips, override="A benchmark")
    return event


async def merge(port, room, event):
    ((table, token),) = room.tablets.items()
    async with (
        Tablet(port, token, table) as tablet,
        Screen(port, room.owner, event=("flights", {"flights": event})) as floor,
    ):
        before_s = [await tablet.tap() for _ in range(30)]
        began_s, during_s = time.perf_counter(), []
        merging = asyncio.create_task(floor.do({"type": "flights.merge", "flights": event}))
        merging.add_done_callback(lambda _: took_s.append(time.perf_counter() - began_s))
        took_s = []
        while not merging.done():
            during_s.append(await tablet.tap())
        assert merging.result()["type"] == "done", merging.result()
        await floor.until(lambda: floor.views["event"]["day_two"])
        shown = floor.views["event"]
    return (
        f"{shown['entries']:,} entries and {shown['bags']} bags merged and drawn in {took_s[0]:.2f} s;"
        f" the slowest tap meanwhile {max(during_s) * 1000:.0f} ms, median before {median(before_s) * 1000:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=5_000)
    entries = parser.parse_args().entries
    with tempfile.TemporaryDirectory() as folder:
        room = full_room(data := Path(folder) / "room", 1)
        open_room(data)
        from django.db import connection, transaction

        with transaction.atomic():
            event = bag_flights(entries)
        connection.close()
        with Server(data) as server:
            print(asyncio.run(merge(server.port, room, event)))


if __name__ == "__main__":
    main()
