import pytest
from django.core.cache import cache

from room.kernel.work import wall_clock_ms


@pytest.fixture
def room(room):
    """On the wall clock, as the routes are."""
    room.now_ms = wall_clock_ms()
    cache.clear()
    return room
