"""A satellite or a bounty event, played by bots and proved."""

from room.server.bots.formats import in_format
from room.server.bots.tournament import play_tournament
from tests.support.packs import Pack
from tests.support.tournament import event_of, prove_night
from tournaments.rules.structures import Level
from tournaments.streams import TICKETS, TOURNAMENT

FORMATS = ["satellite", "milestone", "progressive", "mystery"]
QUICK = tuple(Level(3, blind, 2 * blind) for blind in (50, 100, 200, 400, 800))


def prove_format(sim, format, players, irregular=0.0):
    setup = event_of("tda", levels=QUICK, starting_stack=1_000, chips=(), late_entry_level=1, min_entries=2)
    night = play_tournament(
        sim, house="tda", players=players, setup=in_format(setup, format, players), irregular=irregular
    )

    t = sim.state(TOURNAMENT, night.tournament)
    prove_night(sim, night)
    if seats := t.setup.satellite:
        winners = [each for each in night.placings if each.prize_cents >= seats.seat_cents]
        assert sim.state(TICKETS).open_cents == len(winners) * seats.seat_cents
    if format == "mystery" and t.mystery:
        assert t.mystery.batches[-1].salt
    assert Pack.of(sim).verify().problems == []
