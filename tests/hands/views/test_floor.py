from hands.rules.hand.commands import PutOutChips, Raise
from hands.rules.table import commands as c
from tests.support.table import PlainTable


def test_floor_calls_wait_in_order_with_the_houses_rule_beside_each(room):
    first, second = PlainTable(room), PlainTable(room, house="stlouis-arc", name="Table 2")
    assert room.view("floor-calls").calls == ()
    second.start()

    second.do(c.CallFloor, "pot", 2)
    room.wait(seconds=5)
    first.do(c.CallFloor, "clock")

    calls = room.view("floor-calls").calls
    assert [(each.table_name, each.player_name, each.call.hand) for each in calls] == [
        ("Table 2", "Ben", 1),
        ("Table 1", None, None),
    ]
    assert (calls[0].call.rule.clause, calls[0].call.rule.lines[0]) == (
        "Rules 11 and 16",
        "Disputes close: when the hand ends.",
    )
    second.do(c.CloseFloorCall)
    assert (room.view("floor-calls").total, second.refused(c.CloseFloorCall).code) == (1, "no_call")


def test_an_undercall_that_the_floor_must_rule_on_calls_the_floor(room):
    table = PlainTable(room)
    table.start()
    table.do(Raise, 4, 2000)

    table.do(PutOutChips, 1, (500,))

    assert [(each.player_name, each.call.about) for each in room.view("floor-calls").calls] == [("Ana", "amount")]


def test_every_kind_of_dispute_has_the_houses_rule_in_words(room):
    rules = {rule.about: rule for rule in PlainTable(room, house="bgp").view("table-rules").rules}

    assert all(rule.lines for rule in rules.values())
    assert (rules["clock"].clause, rules["clock"].lines[0]) == ("Rule 29", "Clock: 60 seconds.")


def test_tables_and_hands_are_listed_a_page_at_a_time(room):
    for number in (1, 2, 3):
        table = PlainTable(room, (5000, 5000), name=f"Table {number}")
        room.wait(seconds=1)
    for _ in range(3):
        table.fold_round()

    tables, hands = room.view("tables", offset=1, limit=1), table.view("table-hands", offset=1, limit=1)

    assert (tables.total, [each.name for each in tables.tables]) == (3, ["Table 2"])
    assert (hands.total, [(each.number, each.winners) for each in hands.hands]) == (3, [(2, ("Ana",))])
