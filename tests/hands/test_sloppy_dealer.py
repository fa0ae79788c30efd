from argparse import Namespace
from collections import Counter

import pytest

from room.kernel.rules.messages import Refusal
from room.server.bots import sloppy_dealer
from room.server.bots.simulation import Simulation
from room.server.bots.sloppy_dealer import deal_sloppily
from room.server.cli import simulate

REMEDIES = {"undo", "redo", "mend", "floor_mend", "award_again", "just_the_result", "back_in_step", "offline"}


def test_the_record_ends_as_the_felt_does_by_every_way_back(db):
    taken = Counter()
    for seed in range(3):
        night = deal_sloppily(Simulation(seed), house="tda", hands=25)
        taken.update(night.remedies)

        assert night.record == night.felt, seed
    assert set(taken) == REMEDIES


def test_a_slip_that_nobody_mends_is_reported(db, monkeypatch):
    monkeypatch.setattr(sloppy_dealer._Dealer, "miss_hands", lambda dealer: dealer.begun(0))

    with pytest.raises(Refusal, match=r"the record has .*, and the felt has"):
        simulate._sloppy(Simulation(0), "tda", Namespace(players=6, hands=60), print)
