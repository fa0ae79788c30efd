"""CARDSPEAK_CLUMSY_SEEDS=200 plays that many nights."""

import os

import pytest
from django.db import transaction

from room.kernel.log import states
from room.kernel.log.rebuild import rebuild
from room.server.bots.clumsy_cash import ClumsyCashDesk
from room.server.bots.simulation import Simulation
from tests.support.packs import Pack


@pytest.mark.parametrize("seed", range(int(os.environ.get("CARDSPEAK_CLUMSY_SEEDS", "2"))))
def test_a_night_of_corrected_slips_ends_as_the_same_night_without_them(db, seed):
    with transaction.atomic():
        careful = ClumsyCashDesk(Simulation(seed), seed, slips=0).run()
        transaction.set_rollback(True)
    states.forget_all()
    desk = ClumsyCashDesk(Simulation(seed), seed, slips=0.5)

    assert desk.run() == careful
    assert careful.variances_cents == [0, 0] and careful.jackpot_paid_cents and desk.made.total() > 5
    assert Pack.of(desk.sim).verify().ok
    assert rebuild(check=True) == []
