import pytest

from hands.rules.hand.commands import Fold
from hands.rules.table.dealing import with_chips
from room.server.bots.dealer import play_hand
from tests.support.table import PlainTable


@pytest.mark.parametrize("house", ["assiniboia", "stlouis-arc"])
def test_no_mishap_leaves_a_table_stuck_or_loses_a_chip(room, house):
    room.random.seed(house)
    table = PlainTable(room, (20_000, 900, 5000, 12_000, 300, 7000, 20_000), house, button=None)

    for _ in range(5):
        if len(with_chips(table.state)) > 1:
            play_hand(room, table.id, irregular=0.25, cards=0.5)

    state = table.state
    assert state.running is None and not state.held and state.hands_begun >= 2
    assert sum(table.stacks) == state.ledger.recounted - state.ledger.relinquished


def test_a_caller_can_steer_the_players(room):
    table = PlainTable(room)

    result = play_hand(room, table.id, steer=lambda state, random: Fold(state.id, state.running.hand.to_act))

    assert [seat.net for seat in result.seats] == [0, -100, 100, 0]
