"""Sets up a room with a tournament under way and a signed-in tablet at each table, for faults and benchmarks."""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.support.command_line import environment


def full_room(data, tables, *, seats=9, events=0, env=None):
    """Gives the tournament's id, its tables' ids with their tablets' tokens, and an owner's token."""
    command = [sys.executable, "-m", __name__, str(data), str(tables), str(seats), str(events)]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, env=environment(**env or {}), cwd=root, stdout=subprocess.PIPE, check=True)
    return SimpleNamespace(**json.loads(done.stdout))


def _set_up(tables, seats, events):
    from hands.rules.hand.commands import FoldTo
    from hands.rules.table.commands import StartHand
    from hands.streams import TABLE
    from room.kernel.log import store
    from room.kernel.work import wall_clock_ms
    from room.players.rules.player import AddPlayer
    from room.server.bots.simulation import Simulation
    from room.staff import signing_in
    from tournaments.rules import commands as c
    from tournaments.rules.setup import TournamentSetup
    from tournaments.rules.structures import Level
    from tournaments.streams import TOURNAMENT

    sim = Simulation(start_ms=wall_clock_ms())
    # So deep that nobody busts unless a test means them to.
    setup = TournamentSetup("Main Event", 10_000_000, (Level(600, 50, 100), Level(600, 100, 200)), seats=seats)
    tournament = sim.do(c.CreateTournament("tda", setup, tables=tables)).tournament
    for number in range(tables * seats):
        sim.do(c.EnterTournament(tournament, sim.do(AddPlayer(f"Player {number + 1}", id_seen_age=99)).player))
    sim.do(c.StartTournament(tournament))

    owner, here, tablets = sim.staff("owner"), signing_in.Visitor("127.0.0.1"), {}
    for number, table in enumerate(sim.state(TOURNAMENT, tournament).tables, 1):
        device = signing_in.paired_device(signing_in.pair(here, signing_in.issue_pairing_code(owner, table)[0], None))
        dealer = sim.staff("dealer", name=f"Dealer {number}").staff
        tablets[table] = signing_in.open_session(signing_in.Visitor(here.address, device), dealer, "pin")

    first = next(iter(tablets))
    while events and store.events_of_kind("table") < events:
        sim.do(StartHand(first))
        sim.do(FoldTo(first, sim.state(TABLE, first).deal.hand.lineup.big_blind))
    return {
        "tournament": tournament,
        "tablets": tablets,
        "owner": signing_in.open_session(here, owner.staff, "password"),
    }


if __name__ == "__main__":
    from room.server.cli.console import open_room

    open_room(sys.argv[1], create=True)
    from django.db import transaction

    with transaction.atomic():
        print(json.dumps(_set_up(*map(int, sys.argv[2:]))))
