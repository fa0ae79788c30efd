"""What the bots and the desk refuse that no other test runs into."""

import pytest

from room.kernel.rules.messages import Refusal
from room.players.rules.player import AddPlayer
from room.server.bots import tournament
from room.server.bots.cash import play_cash
from tests.support.cash import CashGameRig


def test_bots_leave_a_real_shift_alone(room):
    CashGameRig(room).table()

    with pytest.raises(Refusal, match="cash shift under way"):
        play_cash(room, house="jack", hands=1, players=2)


def test_bots_stop_when_no_table_can_deal(room, monkeypatch):
    monkeypatch.setattr(tournament, "MOST_IDLE_ROUNDS", -1)

    with pytest.raises(Refusal, match="can deal, and no alert says why"):
        tournament.play_tournament(room, house="tda", players=2)


def test_a_name_of_nothing_but_invisible_letters_is_no_name(room):
    assert room.refused(AddPlayer("\u00a0\u00a0")).code == "bad_name"
