from random import Random

import pytest

from hands.cash.rules import commands as c
from hands.rules.table.commands import MarkAway, MarkBack, StartHand, UndoTap
from tests.support.cash import TWO_FIVE, CashGameRig, limit
from tests.support.offline import OfflineTablet


@pytest.mark.parametrize("spread", [TWO_FIVE, limit(kill="full")])
def test_blinds_dues_kills_and_rake_go_on_as_the_room_has_them(room, spread):
    tablet, random = OfflineTablet(room, CashGameRig(room, spread=spread).table(5).id), Random(3)
    for between in (MarkAway, None, None, None, MarkBack, None, None):
        tablet.play(random)
        if between:
            tablet.tap(between, 1)
    tablet.start()
    tablet.tap(UndoTap)
    drawn = tablet.view

    assert tablet.reconnect() == drawn


def test_a_new_player_and_a_top_up_refuse_nothing(room):
    table = CashGameRig(room).table((1, 2, 3, 5))
    tablet, random = OfflineTablet(room, table.id), Random(4)
    table.sit(4, 20_000)
    room.do(c.TopUp(table.id, table.players[2], 10_000, 1), table.cashier)
    for _ in range(5):
        tablet.play(random)
    drawn = {seat.seat: seat.stack for seat in tablet.view.felt.seats}

    recorded = {seat.seat: seat.stack for seat in tablet.reconnect().felt.seats}
    assert recorded == drawn | {2: drawn[2] + 10_000, 4: 20_000}


def test_the_first_button_is_not_drawn_without_the_room(room):
    table = CashGameRig(room).table()
    for seat in (1, 2, 3):
        table.sit(seat, 20_000)
    tablet = OfflineTablet(room, table.id)
    tablet.tap(StartHand)

    assert tablet.outlook.refused.message.startswith("The draw for the button needs the connection.")
