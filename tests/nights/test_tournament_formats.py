import pytest

from room.server.bots.simulation import Simulation
from tests.support.formats import FORMATS, prove_format


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", FORMATS)
def test_bots_play_each_format_with_slips_and_rulings(db, format, seed):
    prove_format(Simulation(seed), format, players=14, irregular=0.05)
