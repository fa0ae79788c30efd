import pytest

from room.server.bots.simulation import Simulation
from tests.support.festival import prove_festival


@pytest.mark.parametrize("seed", range(1, 51))
def test_a_festival_adds_up_and_its_pack_verifies(db, seed):
    prove_festival(Simulation(seed), players=6 + seed % 3)
