"""Mending a hand from its list of actions, redoing, and rulings on hands that play has left behind."""

import pytest
from msgspec.structs import replace

from hands.rules.hand import commands as hand
from hands.rules.hand import engine
from hands.rules.hand.actions import HandAction
from hands.rules.table import commands as c
from tests.support.cash import CashGameRig
from tests.support.table import PlainTable
from tests.support.tournament import Night
from tournaments.rules import commands as t
from tournaments.rules.standings import bounty_tally


@pytest.fixture
def table(room):
    """Dee's raise to 600 was typed as 800. Ana called, and both have put 1,000 more in on the flop."""
    table = PlainTable(room)
    table.start()
    table.do(hand.Raise, 4, 800)
    table.do(hand.Call, 1)
    table.do(hand.FoldTo, 4)
    table.do(hand.EnterBoard, ("As", "Kd", "2c"))
    table.do(hand.Raise, 4, 1000)
    table.do(hand.Call, 1)
    return table


def changed(actions, at, **changes):
    return (*actions[:at], replace(actions[at], **changes), *actions[at + 1 :])


def check_down(table, winner):
    while table.hand.phase == "betting":
        table.do(hand.CheckRound)
    table.do(hand.AwardPot, (winner,))


def test_an_amount_two_streets_back_is_mended_and_the_later_taps_stay(table):
    table.do(c.MendHand, changed(table.view().pad.actions, 0, to=600))

    assert (table.stacks, table.hand.round.street) == ([3400, 4900, 4800, 3400], 2)
    assert table.hand.boards == (("As", "Kd", "2c"),)
    lines = [frame.line for frame in table.view("replay").frames]
    assert [(it.sentence, it.undone) for it in lines if "Dee raises" in it.sentence] == [
        ("Dee raises to 800.", True),
        ("Dee raises to 600.", False),
    ]
    assert "Hand 1 is mended. “Seat 4 makes it 800.” is now “Seat 4 makes it 600.”" in [it.sentence for it in lines]
    assert table.refused(c.MendHand, table.view().pad.actions).code == "no_change"


def test_play_stops_at_the_first_turn_that_has_no_action_and_goes_on_if_one_is_added(table):
    called = changed(table.view().pad.actions, 3, move="call")
    table.do(c.MendHand, called)
    assert (table.hand.round.street, table.hand.to_act) == (1, 3)

    table.do(c.MendHand, (*called[:4], HandAction(1, 3, "check"), *called[4:], HandAction(1, 3, "fold")))
    assert (table.stacks, table.hand.round.street) == ([3200, 4900, 4200, 3200], 2)


def test_the_dealer_mends_a_hand_just_over_and_its_winner_stands(table):
    check_down(table, 1)
    table.host.heard.clear()

    table.do(c.MendHand, changed(table.view().pad.actions, 0, to=600))

    assert (table.stacks, table.host.heard) == ([6900, 4900, 4800, 3400], ["reopening", "settled"])


def test_a_hand_later_it_is_the_floors_and_earlier_rulings_stand(table):
    check_down(table, 4)
    actions = table.view().pad.actions
    table.do(c.RuleWinners, (1,))
    table.do(c.RuleChips, (c.SeatChange(2, 100), c.SeatChange(3, -100)))
    table.start()
    late = {"hand": 1, "override": True}

    assert table.refused(c.RuleMend, actions[:3], **late).code == "action_missing"
    answer = table.do(c.RuleMend, changed(actions, 0, to=600), **late)

    assert [(it.name, it.after - it.before) for it in answer.stacks if it.after != it.before] == [
        ("Ana", -200),
        ("Dee", 200),
    ]
    assert [who.stack for who in table.state.seats.values()] == [6900, 5000, 4700, 3400]
    replay = table.view("replay", hand=1)
    assert [seat.stack for seat in replay.frames[-1].felt.seats] == [6900, 5000, 4700, 3400]
    assert replay.actions[0].to == 600
    assert table.view().notices[-1].text.startswith("The floor has ruled on hand 1. “Seat 4 makes it 800.”")


def test_a_mend_that_makes_a_showdown_asks_the_floor_who_won(room):
    table = PlainTable(room, (1000, 1000))
    table.start()
    table.do(hand.AllIn, 1)
    table.do(hand.Fold, 2)
    called = changed(table.view().pad.actions, 1, move="call")

    refusal = table.refused(c.RuleMend, called)
    table.do(c.RuleMend, called, (c.PotWinners((2,)),))

    assert (refusal.code, refusal.values["seats"], table.stacks) == ("winner_needed", (2, 1), [0, 2000])


def test_mending_a_cash_hand_mends_its_rake(room):
    table = CashGameRig(room, rake_cap_cents=0).table(2).start()
    table.tap(hand.Raise, 1, 10_000)
    table.show_down(1)
    actions = changed(room.view("table", table=table.id).pad.actions, 0, to=1000)
    table.walk()

    table.do(c.RuleMend, actions, hand=1, reason="A slip.", override=True)

    assert (table.cash.books.rake_cents, sum(table.stacks.values())) == (200, 39_800)


def test_undos_are_redone_in_order_across_the_start_of_a_hand_until_play_goes_on(table):
    check_down(table, 1)
    table.start()
    table.do(hand.Call, 1)
    stacks = table.stacks
    for _ in range(4):
        table.do(c.UndoTap)
    assert table.view().pad.redo.startswith("Dee checks. Ana checks.")

    for _ in range(4):
        table.do(c.RedoTap)

    assert (table.stacks, table.state.hands_begun, table.hand.to_act) == (stacks, 2, 2)
    table.do(c.UndoTap)
    table.do(hand.Fold, 1)
    assert (table.view().pad.redo, table.refused(c.RedoTap).code) == (None, "nothing_to_redo")


@pytest.mark.parametrize(("shortfall", "stacks"), [("goes_unpaid", [0, 1500, 1500]), ("house_pays", [0, 2000, 1500])])
def test_a_wrong_winner_who_has_since_lost_chips_pays_what_they_have(room, shortfall, stacks):
    table = PlainTable(room, (1000, 1000, 1000))
    table.to_showdown(1, 2)
    table.do(hand.AwardPot, (1,))
    table.do(c.CatchUp, (hand.SeatChips(1, 1500), hand.SeatChips(3, 1500)))
    stacks[1] += 200 * (shortfall == "house_pays")

    refusal = table.refused(c.RuleWinners, (2,))
    answer = table.do(c.RuleWinners, (2,), shortfall=shortfall)

    assert (refusal.code, table.stacks) == ("stack_below_zero", stacks)
    assert "700" in refusal.message and "700" in answer.finding


def test_a_void_hand_counts_toward_no_penalty(room):
    table = PlainTable(room)
    table.do(c.GivePenalty, 1, "hands", "Abuse.", 2)
    table.fold_round()
    table.fold_round()

    table.do(c.RuleVoid, hand=1, override=True)

    assert table.state.seats[1].standing.hands_out == 1


def test_the_tablet_stops_warning_of_a_wrong_winner_once_the_floor_has_ruled(room):
    table = PlainTable(room, (1000, 1000))
    table.to_showdown(1, 2)
    table.do(hand.AwardPot, (2,))
    table.do(hand.EnterBoard, ("2c", "7d", "9h", "Js", "3s"))
    table.do(hand.ShowCards, 1, ("As", "Ad"))
    table.do(hand.ShowCards, 2, ("Ks", "Kd"))
    assert table.view().pad.options.misread

    table.do(c.RuleWinners, (1,))

    assert not table.view().pad.options.misread


def rule_for(night, place, **answers):
    return c.RuleWinners(place[0], (place[1],), hand=1, reason="On camera.", override=True, **answers)


@pytest.mark.parametrize(("bought_again", "rebuys"), [("keeps", 1), ("refunded", 0)])
def test_a_player_who_should_not_have_busted_is_asked_about_her_rebuy(room, bought_again, rebuys):
    night = Night(room, "assiniboia", 3)
    night.count({1: night.stack(1) + 1000, 3: night.stack(3) - 1000})
    place = night.place(2)
    night.all_in(1, 2)
    won = night.live.felt(place[0]).deal.result.pots[0].amount
    night.do(t.BuyTournamentChips, 2, "rebuy", 1)
    bought = night.stack(2)

    assert room.refused(rule_for(night, place), night.director).code == "bought_again"
    room.do(rule_for(night, place, bought_again=bought_again), night.director)

    assert (night.stack(2), night.t.entries[2].bought("rebuy")) == (won + bought * rebuys, rebuys)
    assert (night.chips.difference, night.t.entries[2].status) == (0, "playing")


@pytest.mark.parametrize(("bought_again", "live"), [("keeps", 4), ("refunded", 2)])
def test_a_player_who_re_entered_keeps_one_live_entry(room, bought_again, live):
    night = Night(room, players=3, re_entries=1, late_entry_level=3)
    night.count({1: night.stack(1) + 1000, 3: night.stack(3) - 1000})
    place = night.place(2)
    night.all_in(1, 2)
    night.enter(night.t.entries[2].player)

    room.do(rule_for(night, place, bought_again=bought_again), night.director)

    assert [number for number in (2, 4) if night.t.entries[number].is_live] == [live]
    assert night.stack(live) > 2 * night.t.setup.starting_stack - 1
    assert night.chips.difference == 0


def test_a_bounty_follows_the_pot_to_its_right_winner(room):
    night = Night(room, players=4, bounty_cents=10_000, progressive_percent=50)
    night.count({2: 1000, 4: night.stack(4) + night.stack(2) - 1000})
    (table, wrong), (_, right), (_, out) = (night.place(number) for number in (1, 3, 2))
    room.do(c.StartHand(table), night.director)
    while (now := night.live.felt(table).running.hand).phase == "betting":
        turn = engine.options(now).turns[0]
        stays = hand.AllIn if turn.seat == out else hand.Check if turn.check else hand.Call
        room.do(stays(table, turn.seat), night.director)
    room.do(hand.AwardPot(table, (wrong,)), night.director)
    assert night.t.entries[2].bust.by == (1,)

    room.do(rule_for(night, (table, right)), night.director)

    assert night.t.entries[2].bust.by == (3,)
    assert bounty_tally(night.t) == ({3: 5_000}, {1: 10_000, 3: 15_000, 4: 10_000})


def test_a_bust_whose_seat_is_taken_comes_back_in_another(room):
    night = Night(room, players=3)
    night.count({1: night.stack(1) + 1000, 3: night.stack(3) - 1000})
    (table, winner), (_, seat) = night.place(1), night.place(2)
    night.all_in(1, 2)
    night.do(t.MoveEntry, 3, table, seat)

    room.do(c.RuleDead(table, winner, hand=1, reason="Three cards."), night.director)

    assert night.t.entries[2].status == "playing"
    assert night.place(2)[1] != seat
