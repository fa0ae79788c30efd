import pytest

from room.server.bots.simulation import Simulation
from tests.support.clumsy_tournament import prove_clumsy_nights


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_a_clumsy_desk_ends_with_the_books_of_a_careful_one(db, first):
    assert len(prove_clumsy_nights(Simulation(first), range(first, first + 20))) == 10
