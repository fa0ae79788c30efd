import pytest


@pytest.fixture
def sim(db):
    """Like `room`, for a large field: no view is kept up after each command."""
    from room.server.bots.simulation import Simulation
    from tests.support.room import ProvingRoom

    class LargeRoom(ProvingRoom):
        send = Simulation.send

    room = LargeRoom()
    yield room
    room.prove()
