import pytest

from hands.cash.rules import commands as c
from hands.cash.rules.spread import Spread
from hands.cash.rules.time_played import CorrectTimePlayed, SetTimeClock
from hands.cash.streams import CASH_TABLE
from hands.rules.hand import commands as hand
from hands.rules.table.commands import GivePenalty, MarkBack, RuleWinners, StartHand
from room.players.rules.player import BanPlayer
from tests.support.cash import CashGameRig
from tests.support.packs import Pack


@pytest.fixture
def game(room):
    return CashGameRig(room)


@pytest.fixture
def table(game):
    table = game.table(3)
    assert table.view.books.buy_ins_cents == 60_000
    return table


@pytest.mark.parametrize(
    ("cents", "sentence"), [(9_999, "The minimum buy-in is $100."), (100_001, "The maximum buy-in is $1,000.")]
)
def test_buy_in_1_outside_the_posted_limits_takes_the_floors_reason(room, game, table, cents, sentence):
    player = game.person("Dee")
    assert room.refused(c.SeatCashPlayer(game.id, player, cents), game.cashier).message == sentence
    waived = c.SeatCashPlayer(game.id, player, cents, override="A regular")
    assert room.refused(waived, game.cashier).code == "forbidden"
    room.do(waived, game.floor)

    assert room.reader().words().said(room.events(CASH_TABLE, table.id)[-1].rules) == (sentence,)


def test_the_floor_is_told_of_every_rule_that_its_reason_would_set_aside(room, game):
    table, other = game.table(1), game.person("Xia")
    room.do(c.KeepApart(other, table.players[1], True, "Brothers"), game.floor)
    rules = ("The floor keeps this player apart from Ana.", "The minimum buy-in is $100.")

    assert table.refused(c.PlayOver, 1, other, 5000).code == "not_away"
    table.away(1)
    refusal = table.refused(c.PlayOver, 1, other, 5000)
    assert (refusal.code, refusal.message) == ("kept_apart", " ".join(rules))
    table.do(c.PlayOver, 1, other, 5000, "One round only")
    assert " ".join(rules) in str(Pack.of(room).table("corrections")[-1])


def test_windy_crest_caps_a_one_two_buy_in_at_two_hundred(room):
    assert CashGameRig(room, "windy-crest", Spread(100, 200)).state.spread.maximum_buy_in_cents == 20_000


def test_buy_in_2_any_amount_may_be_added_up_to_the_maximum_but_not_in_a_hand(table):
    table.tap(c.TopUp, table.players[1], 500, 1)
    assert table.refused(c.TopUp, table.players[1], 80_000, 2).message.endswith("may add at most $795.")
    table.start()
    assert table.refused(c.TopUp, table.players[1], 500, 2).code == "in_hand"
    table.tap(hand.Fold, 1)
    table.tap(c.TopUp, table.players[1], 500, 2)
    table.walk()

    assert table.stacks[1] == 21_000


def test_a_second_click_neither_charges_nor_pays_again(room, game, table):
    table.do(c.TopUp, table.players[1], 5000, 1)
    assert table.refused(c.TopUp, table.players[1], 5000, 1).code == "already_topped_up"
    assert room.refused(c.SeatCashPlayer(game.id, table.players[2], 20_000)).code == "already_seated"
    table.cash_out(3)

    assert table.refused(c.CashOut, table.players[3], 20_000).code == "not_seated"


def test_general_2_nobody_under_age_or_banned_sits(room, game, table):
    assert room.refused(c.SeatCashPlayer(game.id, game.person("Kid", age=18), 10_000)).code == "age_unchecked"
    banned = game.person("Cheat")
    room.do(BanPlayer(banned, "Marked cards"), game.floor)

    assert room.refused(c.SeatCashPlayer(game.id, banned, 10_000)).code == "banned"


def test_table_stakes_2_for_two_hours_a_player_must_bring_it_all_back(room, game):
    table = game.table(1, cents=150_000)
    table.cash_out(1)
    again = c.SeatCashPlayer(game.id, table.players[1], 10_000)
    room.wait(minutes=119)
    assert room.refused(again).message == "Ana left with $1,500, and must bring it all back or wait until 22:00."
    assert room.view("cash-player", player=table.players[1]).must_return_with[0].amount_cents == 150_000
    room.do(c.SeatCashPlayer(game.id, table.players[1], 150_000), game.cashier)
    table.cash_out(1)
    room.wait(minutes=120)
    room.do(again)

    assert table.stacks == {1: 10_000}


def test_general_3_comps_go_by_the_full_hour_and_a_short_absence_is_the_same_session(room, table):
    room.wait(minutes=59)
    table.cash_out(1)
    assert table.patron(1).sessions[-1].comps_cents == 0
    room.wait(minutes=60)
    table.sit(1, player=table.players[1])
    room.wait(minutes=61)
    table.cash_out(1)
    room.wait(minutes=120)
    table.sit(1, player=table.players[1])

    assert [(s.played_ms // 60_000, s.comps_cents) for s in table.patron(1).sessions] == [(120, 200), (0, 0)]
    assert room.view("cash-sessions").total == 4


def test_general_8_an_idle_player_is_clocked_out_and_the_floor_corrects_time(room, table):
    room.wait(minutes=30)
    table.away(1)
    table.tap(SetTimeClock, table.players[1], False)
    room.wait(minutes=60)
    table.tap(MarkBack, 1)
    room.wait(minutes=10)
    assert table.patron(1).sessions[-1].played_by(room.now_ms) == 40 * 60_000
    correction = CorrectTimePlayed(table.players[1], 1, 115, "Clocked out by mistake")
    assert room.refused(correction, table.cashier).code == "forbidden"
    room.do(correction, table.floor)
    room.wait(minutes=5)
    table.cash_out(1)

    assert table.patron(1).sessions[-1].comps_cents == 200


@pytest.mark.parametrize(("raise_to", "rake"), [(None, 100), (1500, 400), (5000, 500)])
def test_rake_is_a_percentage_in_whole_chips_up_to_its_cap(table, raise_to, rake):
    table.start()
    if raise_to:
        table.tap(hand.Raise, 1, raise_to)
    table.show_down(1)

    assert (table.view.books.rake_cents, sum(table.stacks.values())) == (rake, 60_000 - rake)


def test_a_five_ten_game_is_raked_in_dollars(room):
    table = CashGameRig(room, spread=Spread(500, 1000)).table(3)
    table.show_down(1)

    assert table.cash.books.rake_cents == 300


def test_a_board_run_twice_is_raked_once(room):
    table = CashGameRig(room, "tda", rake_basis_points=500, rake_cap_cents=400).table(2)
    table.start().tap(hand.AllIn, 1)
    table.tap(hand.Call, 2)
    table.tap(hand.RunIt)
    table.tap(hand.AwardPot, (1,))
    table.tap(hand.AwardPot, (2,))

    assert (table.stacks, table.cash.books.rake_cents) == ({1: 19_800, 2: 19_800}, 400)


def test_no_flop_no_drop(table):
    table.start().tap(hand.Raise, 1, 5000)
    table.walk()

    assert table.view.books.rake_cents == 0


def test_general_21_in_a_time_game_each_pays_their_own_and_the_pot_is_not_raked(room):
    table = CashGameRig(room, spread=Spread(200, 500, time_charge_cents=700)).table(2)
    table.tap(c.CollectTime)
    assert table.stacks == {1: 19_300, 2: 19_300}
    assert table.refused(c.CollectTime).message == "Time is paid until 20:30."
    table.show_down(1)
    room.wait(minutes=30)
    table.tap(c.CollectTime)

    assert (table.view.books.rake_cents, table.view.unexplained_cents) == (2800, 0)


def test_time_collected_by_mistake_is_given_back_until_a_hand_is_dealt(room):
    table = CashGameRig(room, spread=Spread(200, 500, time_charge_cents=700)).table(2)
    table.tap(c.CollectTime)
    table.tap(c.GiveTimeBack)
    assert (table.stacks, table.cash.books.rake_cents) == ({1: 20_000, 2: 20_000}, 0)
    assert table.refused(c.GiveTimeBack).code == "too_late"
    table.tap(c.CollectTime)

    assert table.start().refused(c.GiveTimeBack).code == "too_late"


def test_a_count_that_differs_from_the_record_takes_the_floor_and_stays_visible(table):
    assert table.refused(c.CashOut, table.players[1], 19_500).message == "Ana has $200 on record. Count again."
    table.do(c.CashOut, table.players[1], 19_500, "Counted twice")

    assert table.view.unexplained_cents == -500


def test_a_player_in_a_hand_cannot_cash_out(table):
    assert table.start().refused(c.CashOut, table.players[1], 20_000).code == "in_hand"


def test_a_mistaken_buy_in_is_voided_once(table):
    table.do(c.TopUp, table.players[1], 50_000, 1)
    table.do(c.VoidCashReceipt, 4, "Meant $50", by=table.cashier)

    assert (table.stacks[1], table.view.books.buy_ins_cents) == (20_000, 60_000)
    assert table.refused(c.VoidCashReceipt, 4, "Again").code == "already_voided"


def test_a_mistaken_cash_out_is_voided_and_the_player_is_back_as_they_were(table):
    table.walk()
    before = table.sitter(1), table.stacks
    table.do(c.CashOut, table.players[1], 15_000, "Wrong rack")
    table.do(c.VoidCashReceipt, 4, "Wrong player", by=table.cashier)

    assert (table.sitter(1), table.stacks) == before
    assert (table.view.books.cash_outs_cents, table.view.unexplained_cents) == (0, 0)


def test_etiquette_20_picked_up_chips_wait_at_the_desk(room, table):
    assert table.refused(c.PickUp, table.players[1], 20_000, "Gone", by=table.cashier).code == "forbidden"
    table.do(c.PickUp, table.players[1], 20_000, "Gone an hour")
    assert [(held.name, held.amount_cents) for held in room.view("cash-games").held] == [("Ana", 20_000)]
    collect = c.HandOver(table.players[1], 20_000)
    room.do(collect, table.cashier)

    assert room.refused(collect, table.cashier).code == "not_held"
    table.do(c.VoidCashReceipt, 4, "Never picked up", chips=False)
    assert [debt.cents < 0 for debt in room.view("owed").debts] == [True]


def test_a_disqualified_players_chips_are_picked_up(table):
    table.do(GivePenalty, 2, "disqualification", "Collusion")

    assert (2 in table.stacks, table.patron(2).held_cents) == (False, 20_000)


def test_a_ruling_follows_its_players_to_another_table_and_both_books_balance(game, table):
    table.show_down(1)
    other = game.table((5,))
    table.do(c.MoveCashPlayer, table.players[1], other.id, "floor")
    table.do(RuleWinners, (2,), hand=1, reason="Misread")

    assert other.stacks[1] == 19_500
    assert [(t.view.books.drops_cents, t.view.unexplained_cents) for t in (table, other)] == [(0, 0), (0, 0)]


def test_a_ruling_seats_again_a_player_who_has_cashed_out(table):
    table.show_down(1)
    table.cash_out(2)
    table.do(RuleWinners, (2,), hand=1, reason="Misread")

    assert (table.stacks[2], table.view.unexplained_cents) == (1400, 0)


def test_a_table_with_no_tapped_hands_records_seats_and_money_alone(room, game):
    table = game.table(2, tapped=False)
    assert table.refused(StartHand).code == "not_tapped"
    table.do(c.TopUp, table.players[2], 100_000, 1)
    assert table.refused(c.CashOut, table.players[1], 150_000).message.startswith("Only $1,400 is on Cash 1")
    table.do(c.CashOut, table.players[1], 90_000, by=table.cashier)
    assert (table.view.books.on_tables_cents, table.view.unexplained_cents) == (50_000, 0)
    table.do(c.CashOut, table.players[2], 4700, by=table.cashier)
    assert (table.view.books.on_tables_cents, table.view.unexplained_cents) == (0, -45_300)
    table.do(c.CloseCashTable)
    assert room.view("cash-shift").rake_uncounted == [table.id]
    table.do(c.CountRakeBox, 3000)
    assert room.view("cash-shift").rake_uncounted == []
    assert table.view.unexplained_cents == -42_300
    table.do(c.CorrectCashReceipt, 5, 47_000, "A nought was left off")

    assert table.view.unexplained_cents == 0
    assert table.patron(2).quits[game.id].stack_cents == 47_000


@pytest.mark.parametrize(
    "spread",
    [
        Spread(0, 0),
        Spread(500, 200),
        Spread(100, 200, chip_cents=500),
        Spread(100, 200, minimum_buy_in_cents=100),
        Spread(100, 200, minimum_buy_in_cents=9000, maximum_buy_in_cents=8000),
        Spread(100, 200, cap_cents=400),
    ],
)
def test_stakes_that_cannot_be_played_are_refused(room, spread):
    assert room.refused(c.OpenCashGame("tda", spread)).code == "bad_stakes"


def test_a_count_of_more_than_an_untapped_table_holds_goes_nowhere(game):
    main, table = game.table(), game.table(2, tapped=False)
    ana, ben = table.players[1], table.players[2]

    refusals = [
        table.refused(c.MoveCashPlayer, ana, main.id, "floor", counted_cents=90_000),
        table.refused(c.PickUp, ana, 90_000, "Away too long"),
        table.refused(c.MergeCashTable, counted_cents={ana: 25_000, ben: 25_000}),
    ]
    assert [refusal.message.split(" is on Cash 2")[0] for refusal in refusals] == ["Only $400"] * 2 + ["Only $150"]
