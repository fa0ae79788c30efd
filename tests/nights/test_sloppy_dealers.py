import pytest

from room.server.bots.simulation import Simulation
from room.server.bots.sloppy_dealer import deal_sloppily


@pytest.mark.parametrize("seed", range(200))
def test_the_record_ends_as_the_felt_does(db, seed):
    night = deal_sloppily(Simulation(seed), house="tda", players=4 + seed % 6, hands=15)

    assert night.record == night.felt
