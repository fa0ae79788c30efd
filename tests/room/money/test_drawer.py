from room.money.rules.cashier import ChangeFloat, CloseDrawer, CorrectMethod, MoveCash, OpenDrawer
from room.staff.countersigning import countersignature
from tests.support.tournament import Night
from tournaments.rules import commands as c


def totals(drawer):
    return {total.method: (total.in_cents, total.out_cents) for total in drawer.methods}


def test_a_night_at_the_desk_ends_in_a_count_with_its_variance(room):
    night = Night(room, "assiniboia")
    room.do(OpenDrawer(200_00), night.cashier)
    room.view("drawers")
    for method in ("cash", "cash", "card", "cash", "transfer"):
        night.enter(method=method)
    night.do(c.RefundEntry, 4, by=night.cashier)
    night.do(c.VoidSale, 5, 5, "The transfer never came.", by=night.cashier)
    night.do(c.StartTournament)
    for loser in (2, 3):
        night.bust(loser)
        night.do(c.DeclineRebuy, loser)
    night.do(c.PayPrize, 1, 21_00, True, by=night.cashier)
    room.do(MoveCash(1, "out", 50_00, "Drop to the safe"), night.cashier)

    room.do(CloseDrawer(1, 147_50, "Counted twice."), night.cashier)

    (closed,) = room.view("drawers").closed
    assert totals(closed) == {"cash": (30_00, 81_00), "card": (10_00, 0)}
    assert (closed.expected_cents, closed.count.variance_cents, closed.voids) == (149_00, -1_50, 1)
    assert room.view("drawer-lines").lines[0].sentence == "Drawer 1 closes with $147.50, $1.50 short: “Counted twice.”"
    assert room.refused(CloseDrawer(1, 147_50), night.cashier).code == "drawer_closed"


def test_a_payment_with_no_drawer_open_opens_one_whose_float_can_follow(room):
    night = Night(room, "assiniboia", 1, start=False)

    room.do(ChangeFloat(1, 100_00, "Not entered at opening."), night.cashier)

    assert [drawer.expected_cents for drawer in room.view("drawers").open] == [110_00]


def test_a_free_entry_opens_no_drawer(room):
    Night(room, "bgp", 2)

    assert room.view("drawers").open == []


def test_each_cashier_fills_their_own_drawer_and_a_dealer_the_one_open_longest(room):
    night, second = Night(room, "assiniboia"), room.staff("cashier", name="Second")
    room.do(OpenDrawer(0), second)
    room.do(OpenDrawer(0), night.cashier)
    for _ in range(3):
        night.enter()
    night.do(c.StartTournament)
    night.bust(1)
    (table,) = night.tables
    night.do(c.BuyTournamentChips, 1, "rebuy", 1, table=table, by=room.staff("dealer", table=table))

    assert [drawer.expected_cents for drawer in room.view("drawers").open] == [10_00, 30_00]
    assert room.refused(OpenDrawer(0), second).code == "drawer_open"
    assert room.refused(CloseDrawer(2, 0), second).code == "forbidden"
    room.do(CloseDrawer(2, 30_00), night.director)


def test_undoing_a_sale_or_a_payout_voids_it_in_the_drawer(room):
    night = Night(room, "tda", 3, start=False, buy_in_cents=10_00, fee_cents=0)
    night.undo()
    night.do(c.StartTournament)
    night.bust(2)
    night.do(c.PayPrize, 1, 20_00, True, by=night.cashier)
    night.do(c.TakeBackPrize, 1, 1, "Paid to the wrong person.")

    (drawer,) = room.view("drawers").open
    assert (totals(drawer), drawer.voids) == ({"cash": (20_00, 0)}, 2)


def test_a_payment_put_under_the_wrong_method_is_moved_but_never_invented(room):
    night = Night(room, "assiniboia", 2, start=False)

    room.do(CorrectMethod(1, "in", 10_00, "cash", "card", "She paid by card."), night.cashier)

    assert totals(room.view("drawers").open[0]) == {"cash": (10_00, 0), "card": (10_00, 0)}
    refusal = room.refused(CorrectMethod(1, "in", 20_00, "cash", "card", "Again."), night.cashier)
    assert refusal.message == "Only $10 came in by cash. Correct that much or less."


def test_a_drawer_is_counted_as_a_shift_is_with_a_second_signer_and_a_late_payment_noticed(room):
    cashier, floor = room.staff("cashier"), room.staff("director")
    room.do(OpenDrawer(100_00), cashier)
    room.do(MoveCash(1, "in", 20_00, "Change"), cashier)
    proof = countersignature(floor.staff, cashier.staff, room.now_ms)

    assert room.refused(CloseDrawer(1, 100_00, "", 100_00, proof), cashier).code == "drawer_moved"
    room.do(CloseDrawer(1, 120_00, "", 120_00, proof), cashier)

    assert room.view("drawers").closed[0].count.second_signer == floor.name
    said = room.view("drawer-lines").lines[0].sentence
    assert said == f"Drawer 1 closes with $120, as expected, signed also by {floor.name}."
