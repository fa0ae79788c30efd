import pytest

from room.server.bots.simulation import Simulation
from tests.support.formats import FORMATS, prove_format
from tests.support.meddler import Meddler
from tests.support.packs import Pack
from tournaments.rules.setup import MysteryBounties, Satellite


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", FORMATS)
def test_bots_play_each_format_with_slips_and_rulings(db, format, seed):
    prove_format(Simulation(seed), format, players=14, irregular=0.05)


SETUPS = {
    "satellite": {"satellite": Satellite("Main Event", 25_000), "late_entry_level": 1},
    "milestone": {"satellite": Satellite("Main Event", 25_000, 25_000)},
    "progressive": {"bounty_cents": 3_333, "progressive_percent": 50},
    "mystery": {
        "bounty_cents": 3_333,
        "mystery": MysteryBounties(from_players=7),
        "late_entry_level": 0,
        "re_entries": 0,
    },
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("format", FORMATS)
def test_any_command_at_any_time_leaves_tickets_and_bounties_adding_up(db, format, seed):
    sim = Simulation(seed)
    meddler = Meddler(sim, "tda", buy_in_cents=10_000, **SETUPS[format])
    meddler.meddle(200)
    meddler.play_out()
    meddler.meddle(60)

    assert Pack.of(sim).verify().problems == []
