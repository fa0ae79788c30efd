import time

import pytest

from tests.support.tablet import OneTable

pytestmark = pytest.mark.slow


def test_a_called_clock_survives_a_power_cut_and_the_new_server_runs_it_out(server):
    long, short = (OneTable.start(server, [5000] * 4) for _ in range(2))
    for game, seconds in ((long, 600), (short, 3)):
        game.do("table.start_hand")
        game.do("hand.force_clock", seconds=seconds, reason="Stalling")
    clock = long.view()["felt"]["hand"]["clock"]

    server.restart()

    assert long.view()["felt"]["hand"]["clock"] == clock
    deadline = time.monotonic() + 60
    while short.view()["felt"]["hand"]["clock"] and time.monotonic() < deadline:
        time.sleep(0.2)
    assert [seat["status"] for seat in short.view()["felt"]["seats"]] == ["live", "live", "live", "dead"]
