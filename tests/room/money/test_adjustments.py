from room.kernel.dispatch import Envelope
from room.money.rules.adjustments import BookAdjustment, SettleOwed, TakeBackSettlement, WriteOffOwed
from room.players.rules.player import AddPlayer


def owed(room):
    return {debt.name: debt.cents for debt in room.view("owed").debts}


def test_money_owed_stays_on_the_list_until_it_is_settled_or_written_off(room):
    ann, bob = (room.do(AddPlayer(name)).player for name in ("Ann", "Bob"))
    floor, cashier = room.staff("director"), room.staff("cashier")
    room.do(BookAdjustment(ann, 50_00, "her change", "Given short"), floor)
    room.do(BookAdjustment(bob, -20_00, "his change", "Given twice"), floor)
    assert room.refused(BookAdjustment(bob, 0, "nothing", "None"), floor).code == "no_change"

    room.do(SettleOwed(ann, 30_00, owed_cents=50_00), cashier)
    assert room.refused(SettleOwed(ann, 20_00, owed_cents=50_00), cashier).code == "owed_moved"
    assert room.refused(SettleOwed(ann, 21_00), cashier).message == "The room owes $20. Pay that much or less."
    assert room.refused(SettleOwed(bob, 20_00), cashier).code == "bad_amount"
    assert room.refused(WriteOffOwed(bob, "Gone"), cashier).code == "forbidden"
    room.do(WriteOffOwed(bob, "Gone"), floor)
    assert room.refused(SettleOwed(bob, -20_00), cashier).code == "no_change"
    assert (owed(room), room.view("drawers").open[0].expected_cents) == ({"Ann": 20_00}, -30_00)

    for line in (3, 4):
        room.do(TakeBackSettlement(line, "Wrong row"), floor)
    assert {room.refused(TakeBackSettlement(line, "Again"), floor).code for line in (0, 1, 3, 99)} == {"not_found"}
    assert (owed(room), room.view("drawers").open[0].expected_cents) == ({"Ann": 50_00, "Bob": -20_00}, 0)
    assert [line.taken_back for line in room.view("adjustment-lines").lines].count(True) == 2


def test_a_preview_lists_all_that_would_change_and_changes_nothing(room):
    ann = room.do(AddPlayer("Ann")).player
    room.do(BookAdjustment(ann, 50_00, "her change", "Given short"))

    assert room.send(Envelope(SettleOwed(ann, 50_00), preview=True)).changes == [
        "Ann is paid $50 that was owed, by cash.",
        "Drawer 1 opens with a float of $0.",
        "Drawer 1 pays $50 by cash (money owed, Ann).",
    ]
    assert owed(room) == {"Ann": 50_00}
