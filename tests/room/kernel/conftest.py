import pytest

from room.kernel.registry import registry
from room.kernel.rules.messages import type_name
from tests.room.kernel import purses
from tests.support.room import ProvingRoom


@pytest.fixture
def room(db, monkeypatch):
    """A room with the purses a, b and c, of 100 chips each."""
    monkeypatch.setitem(registry.kinds, "purse", purses.PURSE)
    for event_type in purses.PURSE.events:
        monkeypatch.setitem(registry.events, type_name(event_type), event_type)
    for handler in purses.HANDLERS:
        monkeypatch.setitem(registry.handlers, type_name(handler.command_type), handler)
    room = ProvingRoom()
    room.do(purses.Open(["a", "b", "c"]))
    yield room
    room.prove()
