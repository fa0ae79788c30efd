"""JACK's Betting 20 to 31, at a $4/$8 limit table."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules.sitters import KillButton
from hands.cash.rules.spread import Spread
from hands.rules.hand import commands as hand
from hands.rules.table.commands import RuleVoid, RuleWinners
from tests.support.cash import CashGameRig, limit

LEG_UP, KILL, NOTHING = KillButton(leg_up=True), KillButton(due=True), KillButton()


@pytest.fixture
def table(room):
    return CashGameRig(room, spread=limit(kill="full")).table(5)


@pytest.fixture
def killed(table):
    """Seat 2 has won twice. The next hand has the button on 3 and the blinds on 4 and 5."""
    table.show_down(2)
    table.show_down(2)
    return table


@pytest.mark.parametrize(("kill", "bets"), [("full", (800, 1600)), ("half", (600, 1200))])
def test_20a_two_pots_in_a_row_kill_the_next_at_eight_sixteen_or_six_twelve(room, kill, bets):
    table = CashGameRig(room, spread=limit(kill=kill)).table(5)
    table.show_down(2)
    assert table.sitter(2).kill == LEG_UP
    table.show_down(2)
    table.start()

    assert (table.hand.stakes.least_bet, table.hand.stakes.late_bet) == bets
    assert table.posts == {4: 200, 5: 400, 2: bets[0]}
    assert table.hand.round.level.raise_to == 2 * bets[0]


def test_20a_any_pot_gives_a_leg_up_but_the_second_needs_a_full_bet_beyond_the_blinds(table):
    table.walk()
    assert table.sitter(3).kill == LEG_UP
    table.start().tap(hand.Raise, 3, 800)
    table.tap(hand.Fold, 4)

    assert table.sitter(3).kill == LEG_UP


def test_a_leg_up_is_lost_with_the_next_pot(table):
    table.show_down(2)
    table.show_down(3)

    assert (table.sitter(2).kill, table.sitter(3).kill) == (NOTHING, LEG_UP)


def test_20b_and_24_whoever_leaves_owing_a_kill_plays_no_other_game_until_it_is_posted(room, killed):
    killed.cash_out(2)
    other = CashGameRig(room, spread=Spread(100, 200))
    other.table(name="Other")

    assert room.refused(c.SeatCashPlayer(other.id, killed.players[2], 10_000), other.cashier).code == "kill_owed"


@pytest.mark.parametrize(("bet", "kill"), [(False, NOTHING), (True, KILL)])
def test_20c_a_scoop_kills_only_from_ten_big_blinds(room, bet, kill):
    table = CashGameRig(room, spread=limit("omaha_hi_lo", "half")).table(5)
    table.start()
    if bet:
        table.tap(hand.Raise, 4, 800)
    table.show_down(2, low=(2,))

    assert table.sitter(2).kill == kill


def test_20d_the_killer_acts_in_turn(killed):
    assert killed.start().hand.round.queue == (1, 2, 3, 4, 5)


def test_20e_and_22_a_split_main_pot_keeps_the_kill(killed):
    killed.show_down(2, 3)

    assert (killed.sitter(2).kill, killed.sitter(3).kill) == (KILL, NOTHING)


def test_21_the_leg_up_stays_with_the_main_pot(room):
    table = CashGameRig(room, spread=limit(kill="full")).table((1, 2))
    table.sit(3, 600)
    table.start().tap(hand.Raise, 1, 800)
    table.show_down(1)
    table.tap(hand.AwardPot, (3,))

    assert (table.sitter(1).kill, table.sitter(3).kill) == (NOTHING, LEG_UP)


def test_22_a_split_pot_keeps_the_leg_up(table):
    table.show_down(2)
    table.show_down(2, 3)

    assert (table.sitter(2).kill, table.sitter(3).kill) == (LEG_UP, NOTHING)


def test_23_a_leg_up_waits_for_its_player_beside_the_current_one(table):
    table.show_down(1)
    stack = table.stacks[1]
    table.cash_out(1)
    table.show_down(3)
    table.sit(1, stack, table.players[1])

    assert (table.sitter(1).kill, table.sitter(3).kill) == (LEG_UP, LEG_UP)


def test_25_and_26_a_missed_kill_is_posted_in_its_own_position_even_beside_another(killed):
    killed.away(2)
    killed.show_down(4)
    assert killed.hand.stakes.least_bet == 400
    killed.come_in(2, "waits")
    for _ in range(3):
        killed.show_down(4)
        assert 2 not in killed.dealt_in
    killed.start()

    assert killed.hand.lineup.button == 3
    assert {post.seat for post in killed.hand.lineup.posts if post.kind == "kill"} == {2, 4}


def test_27_a_killer_who_wins_again_kills_for_the_same_amount(killed):
    killed.show_down(2)

    assert killed.start().posts[2] == 800


def test_28_a_call_in_a_killed_pot_is_the_kill(killed):
    killed.start().tap(hand.Call, 1)

    assert killed.hand.seats[1].bet == 800


def test_29_a_straddle_in_a_kill_pot_is_twice_the_kill(killed):
    killed.come_in(1, "straddles")

    assert killed.start().posts[1] == 1600


def test_30_a_new_player_may_sit_into_a_kill_pot_or_wait(killed):
    killed.sit(6)
    killed.sit(7)
    killed.away(7)
    killed.start()

    assert (6 in killed.dealt_in, 7 in killed.dealt_in, killed.sitter(7).dues.big) == (True, False, False)


def test_31_the_killer_cannot_move_and_an_open_seat_is_held_for_them(room, killed):
    assert killed.refused(c.ChangeCashSeat, killed.players[2], 6).code == "has_the_kill"
    killed.do(c.ReserveSeat, 6, killed.players[2])
    room.wait(minutes=30)
    newcomer = c.SeatCashPlayer(killed.game.id, killed.game.person("Newt"), 10_000, killed.id, 6)
    assert room.refused(newcomer).code == "seat_reserved"
    killed.show_down(1)
    killed.do(c.ChangeCashSeat, killed.players[2], 6)

    assert killed.cash.reserved == {}


def test_undoing_the_award_takes_back_the_kill_and_the_rake(killed):
    assert (killed.sitter(2).kill, killed.cash.books.rake_cents) == (KILL, 400)
    killed.undo()
    assert (killed.sitter(2).kill, killed.cash.books.rake_cents) == (LEG_UP, 200)
    killed.tap(hand.AwardPot, (3,))

    assert (killed.sitter(2).kill, killed.sitter(3).kill) == (NOTHING, LEG_UP)


def test_undo_goes_back_through_a_start_into_the_hand_before(killed):
    killed.start().undo(2)

    assert (killed.sitter(2).kill, killed.cash.books.rake_cents) == (LEG_UP, 200)


def test_a_ruling_that_gives_the_pot_to_another_moves_the_buttons(killed):
    killed.do(RuleWinners, (4,), hand=2, reason="Misread")

    assert (killed.sitter(2).kill, killed.sitter(4).kill, killed.cash.books.rake_cents) == (NOTHING, LEG_UP, 400)


def test_a_void_hand_gives_back_its_rake_and_its_kill(killed):
    killed.do(RuleVoid, hand=2, reason="Fouled deck")

    assert (killed.sitter(2).kill, killed.cash.books.rake_cents) == (LEG_UP, 200)
    assert killed.view.unexplained_cents == 0


def test_chopped_blinds_win_nobody_a_leg_up_and_cost_nobody_theirs(table):
    table.show_down(1)
    table.start().tap(hand.FoldTo, 3)
    table.tap(hand.ChopBlinds)

    assert [table.sitter(seat).kill for seat in (1, 3, 4)] == [LEG_UP, NOTHING, NOTHING]


def test_20c_in_stud_a_scoop_of_ten_bring_ins_kills_and_the_kill_is_the_price_to_play(room):
    table = CashGameRig(room, spread=limit("stud_hi_lo", "full")).table(5, seats=8)
    table.start().tap(hand.Raise, 1, 400)
    while table.hand.phase == "betting":
        if table.hand.round.street:
            table.tap(hand.CheckRound)
        else:
            table.tap(hand.Call, table.hand.to_act)
    table.tap(hand.AwardPot, (2,))

    assert (table.start().posts[2], table.hand.round.level.bet) == (100 + 800, 800)
