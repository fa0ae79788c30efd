import pytest

from hands.rules.hand import commands as hand
from hands.rules.table import commands as c
from hands.rules.table.floor import MAX_OPEN_CALLS
from tests.support.table import PlainTable


@pytest.fixture
def table(room):
    table = PlainTable(room)
    table.fold_round()
    table.start()
    return table


def open_calls(table):
    return [(line.call.about, line.call.hand) for line in table.room.view("floor-calls").calls]


def test_each_call_stays_until_it_is_dealt_with(table):
    table.do(c.CallFloor, "pot", hand=1)
    table.do(c.CallFloor, "conduct", 2)
    table.do(c.CallFloor, "clock")
    unrelated = table.do(c.RuleDead, 1)
    assert open_calls(table) == [("pot", 1), ("conduct", 2), ("clock", 2)]
    assert table.view("ruling", version=unrelated.version).floor_call is None

    answer = table.do(c.RuleWinners, (2,), hand=1, override=True)
    assert table.view("ruling", version=answer.version).floor_call.about == "pot"
    table.do(c.CloseFloorCall, call=table.view().floor_calls[-1].version)
    assert open_calls(table) == [("conduct", 2)]


def test_a_call_ends_when_its_cause_is_undone_and_comes_back_with_a_redo(table):
    table.do(c.CallFloor, "clock")
    table.do(hand.ReportCards, "exposed_by_player", 1)
    table.do(c.UndoTap)
    assert open_calls(table) == [("clock", 2)]

    table.do(c.RedoTap)
    assert open_calls(table) == [("clock", 2), ("exposed_card", 2)]
    table.do(c.UndoTap)
    assert open_calls(table) == [("clock", 2)]


def test_a_table_has_only_so_many_calls_open(table):
    for _ in range(MAX_OPEN_CALLS):
        table.do(c.CallFloor)

    assert table.refused(c.CallFloor).code == "too_many"


def test_an_exposed_card_gets_the_procedure_of_its_moment(table):
    table.do(hand.Fold, 1)
    table.do(hand.ReportCards, "exposed_by_player", 1)
    assert "Their hand is already out." in table.view().pad.recent[-1]

    for seat in (2, 3):
        table.do(hand.Call, seat)
    table.do(hand.Check, 4)
    table.do(hand.ReportCards, "exposed_by_dealer", 2)
    assert "The hand goes on, and the card stays where it is" in table.view().pad.recent[-1]


def test_a_shortcut_and_an_allowed_action_name_everyone_whom_they_pass(table):
    table.do(hand.FoldTo, 3)
    assert table.view().pad.undo == "Seats 1 and 2 fold."

    table.do(c.UndoTap)
    answer = table.do(c.RuleAction, 3, "raise", 300)
    assert answer.finding == "Those before it are passed. Seats 1 and 2 fold. This action stands: Cy raises to 300."
