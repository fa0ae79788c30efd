from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.standings import pool_cents, prizes_cents


def test_a_player_who_may_rebuy_is_not_out_and_a_dealer_sells_it_once(room):
    night = Night(room, "assiniboia", 4, seats=2)
    table, other = night.tables
    winner, loser = night.at(table)
    assert night.refused(c.BuyTournamentChips, loser, "rebuy", 1).code == "has_chips"
    night.all_in(winner, loser)
    assert (night.t.remaining, night.places, night.alerts("rebuy")[0].entry) == (4, {}, loser)

    elsewhere, dealer = room.staff("dealer", table=other), room.staff("dealer", table=table)
    assert night.refused(c.BuyTournamentChips, loser, "rebuy", 1, table=other, by=elsewhere).code == "not_at_table"
    assert night.refused(c.BuyTournamentChips, loser, "rebuy", 1, by=elsewhere).code == "not_your_table"
    assert night.do(c.BuyTournamentChips, loser, "rebuy", 1, table=table, by=dealer).amount_cents == 10_00
    assert night.refused(c.BuyTournamentChips, loser, "rebuy", 1).code == "already_sold"
    assert (night.stack(loser), night.t.entries[loser].status) == (20_000, "playing")


def test_a_fourth_rebuy_is_refused_with_the_rule(room):
    night = Night(room, "assiniboia", 3, tablets=False)
    for number in (1, 2, 3):
        night.bust(1)
        night.do(c.BuyTournamentChips, 1, "rebuy", number)
    night.bust(1)

    assert night.places == {1: 3}
    refusal = night.refused(c.BuyTournamentChips, 1, "rebuy", 4)
    assert refusal.message == "The limit is 3 rebuys a player, and Player 1 has reached it."


def test_the_break_after_500_1000_sells_a_rebuy_and_one_add_on_and_then_the_undecided_are_out(room):
    night = Night(room, "assiniboia", 4, tablets=False)
    room.wait(minutes=59)
    assert night.refused(c.BuyTournamentChips, 1, "add_on", 1).code == "add_on_closed"
    night.bust(1, 2)
    room.wait(minutes=1)

    night.do(c.BuyTournamentChips, 1, "rebuy", 1)
    night.do(c.BuyTournamentChips, 1, "add_on", 1)
    assert night.stack(1) == 40_000
    assert night.refused(c.BuyTournamentChips, 1, "add_on", 2).code == "add_on_limit"
    room.wait(minutes=15)
    assert night.places == {2: 4}
    assert night.refused(c.BuyTournamentChips, 3, "add_on", 1).code == "add_on_closed"


def test_a_place_goes_by_when_the_chips_were_lost_and_not_by_when_the_rebuy_was_declined(room):
    night = Night(room, "assiniboia", 4, tablets=False)
    night.bust(1)
    night.bust(2)
    night.do(c.DeclineRebuy, 2)
    night.do(c.DeclineRebuy, 1)

    assert night.places == {2: 3, 1: 4}


def test_a_void_rebuy_takes_its_chips_and_its_money_back(room):
    night = Night(room, "assiniboia", 3)
    night.all_in(1, 2)
    receipt = night.do(c.BuyTournamentChips, 2, "rebuy", 1).receipt
    night.do(c.VoidSale, 2, receipt, "The card was declined.", by=night.cashier)

    assert (night.t.felted, night.t.takings.revenue_cents, night.chips.in_play) == ((2,), 30_00, 60_000)
    assert night.refused(c.VoidSale, 2, receipt, "Again").code == "not_found"


def test_assiniboia_47_entries_61_rebuys_and_38_add_ons(sim):
    night = Night(sim, "assiniboia", 47, tablets=False)
    assert sorted(night.sizes) == [9, 9, 9, 10, 10]
    for rebuy in range(61):
        night.bust(number := rebuy % 47 + 1)
        night.do(c.BuyTournamentChips, number, "rebuy", rebuy // 47 + 1)
    sim.wait(minutes=60)
    for number in range(1, 39):
        night.do(c.BuyTournamentChips, number, "add_on", 1)

    assert (night.t.takings.revenue_cents, pool_cents(night.t)) == (1_460_00, 1_022_00)
    assert prizes_cents(night.t) == (378_14, 255_50, 153_30, 122_64, 112_42)
