from room.money.rules.cashier import CloseDrawer
from room.money.rules.tenders import Tender, shared_out
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.correcting import CorrectPayout, CorrectSale

CARD_AND_CASH = (Tender("card", 70_00), Tender("cash", 30_00))


def held(room):
    return {row.method: row.in_cents - row.out_cents for row in room.view("drawers").open[0].methods}


def test_one_payment_for_several_things_is_shared_out_in_order():
    assert shared_out([50_00, 0, 50_00], "transfer", CARD_AND_CASH) == [
        ("card", ()),
        ("transfer", ()),
        ("card", (Tender("card", 20_00), Tender("cash", 30_00))),
    ]


def test_each_part_of_a_payment_reaches_the_drawer_and_goes_back_the_way_it_came(room):
    night = Night(room, buy_in_cents=90_00, fee_cents=10_00)
    short = night.refused(c.EnterTournament, night.new_player(), split=CARD_AND_CASH[:1])
    assert short.message == "The parts add up to 70, and the payment is 100. Change a part."

    night.enter(split=CARD_AND_CASH)
    assert held(room) == {"cash": 30_00, "card": 70_00}
    assert any("by card ($70) and cash ($30)" in line for line in night.last_step.sentences)
    assert night.refused(CorrectSale, 1, 1, "Keyed wrongly", amount_cents=80_00).code == "bad_split"
    night.do(c.RefundEntry, 1)
    assert held(room) == {"cash": 0, "card": 0}


def test_only_the_cash_part_of_a_late_void_is_set_against_the_count(room):
    night = Night(room, buy_in_cents=90_00, fee_cents=10_00)
    night.enter(split=CARD_AND_CASH)
    room.do(CloseDrawer(1, 0), night.director)
    room.now_ms += 1000
    night.do(c.VoidSale, 1, 1, "Never paid")

    assert room.view("drawers").closed[0].count.adjusted.expected_cents == -30_00


def test_a_prize_is_split_and_its_slip_corrected(room):
    night = Night(room, players=2, buy_in_cents=50_00, fee_cents=0)
    night.bust(2)
    night.do(c.PayPrize, 1, 100_00, True, split=(Tender("cheque", 80_00, "1042"), Tender("cash", 20_00)))
    assert held(room) == {"cash": 80_00, "cheque": -80_00}

    night.do(CorrectPayout, 1, 1, "cash", "Keyed wrongly")
    assert held(room) == {"cash": 0}
