from hands.rules.hand.commands import AwardPot, EnterBoard, ShowCards
from hands.rules.table.commands import (
    GivePenalty,
    PlaceButton,
    RecountStack,
    ReportHiddenChips,
    RuleHold,
    RuleWinners,
    StartHand,
    UndoNote,
    UndoTap,
)
from hands.streams import TABLE
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.prizes import PayoutColumn, PrizeRules
from tournaments.rules.structures import Level


def paying(*percents, unit_cents=1):
    return PrizeRules(table=(PayoutColumn(100, percents),), unit_cents=unit_cents)


def test_one_table_plays_down_to_its_winner(room):
    night = Night(room, players=3)
    night.all_in(1, 2)
    night.all_in(1, 3)

    assert (night.t.phase, night.places, night.prizes) == ("finished", {1: 1, 3: 2, 2: 3}, {1: 300_00})
    assert night.t.entries[2].bust.by == (1,)
    assert room.refused(StartHand(night.tables[0])).message == "The tournament has finished."


def test_stacks_count_after_the_big_blind_ante(room):
    night = Night(room, players=3, levels=(Level(20, 500, 1_000, 1_000),))
    button, small_blind, big_blind = night.at(table := night.tables[0])
    night.count({button: 49_500, small_blind: 5_000, big_blind: 5_500})
    room.do(PlaceButton(table, night.place(button)[1]), night.director)
    night.all_in(button, small_blind, big_blind)

    assert night.places == {button: 1, small_blind: 2, big_blind: 3}


def test_equal_stacks_share_the_prizes_and_jack_gives_the_spare_dollar_nearest_the_button(room):
    night = Night(room, "jack", 3, late_entry_level=0, re_entries=0, prizes=paying(67, 33, unit_cents=100))
    far, button, near = night.at(table := night.tables[0])
    room.do(PlaceButton(table, night.place(button)[1]), night.director)
    night.all_in(button, near, far)

    assert night.places == {button: 1, near: 2, far: 2}
    assert night.prizes == {button: 201_00, near: 50_00, far: 49_00}


def test_untapped_busts_go_by_starting_stack_and_share_if_nobody_knows_it(room):
    night = Night(room, "stlouis-arc", 6, tablets=False)
    night.do(c.RecordBusts, (c.ReportedBust(1, 300), c.ReportedBust(2, 400)))
    night.do(c.RecordBusts, (c.ReportedBust(3, 300), c.ReportedBust(4)))

    assert night.places == {3: 3, 4: 3, 2: 5, 1: 6}
    assert night.refused(c.RecordBusts, (c.ReportedBust(1),)).code == "not_in"
    assert night.refused(c.RecordBusts, (c.ReportedBust(5), c.ReportedBust(6))).code == "no_winner"


def test_bgp_ranks_equal_stacks_by_the_best_hand_and_then_by_a_high_card(room):
    night = Night(room, "bgp", 5)
    (table,) = night.tables
    night.all_in(1, 2, 3, 4, award=False)
    night.tap(table, EnterBoard, ("2c", "7d", "9h", "Js", "3s"))
    for number, cards in {1: ("As", "Ad"), 2: ("Qs", "Qd"), 3: ("Ks", "Kd"), 4: ("Qh", "Qc")}.items():
        night.tap(table, ShowCards, night.place(number)[1], cards)

    assert night.places == {3: 3, 2: 4, 4: 4}
    assert "Player 2" in night.alerts("tie")[0].text
    night.do(c.BreakTie, (4, 2), "high_card")
    assert (night.places, night.alerts("tie")) == ({3: 3, 4: 4, 2: 5}, [])


def test_hand_for_hand_tables_wait_for_each_other_and_busts_at_three_tables_share_the_last_prize(room):
    night = Night(room, players=9, seats=3, prizes=paying(30, 20, 15, 12, 10, 7, 6))
    night.do(c.SetHandForHand, True)
    first, *others = night.tables
    night.fold_round(first)
    assert room.refused(StartHand(first)).message == "Hand-for-hand: wait for the other tables to finish."
    for table in others:
        night.fold_round(table)

    busted = []
    for table in night.tables:
        loser, winner = sorted(night.at(table), key=night.stack)[::2]
        night.all_in(winner, loser)
        busted.append(loser)
    assert night.places == dict.fromkeys(busted, 7)
    assert night.prizes == dict.fromkeys(busted, 18_00)
    assert night.t.hand_for_hand is None


def test_in_hand_for_hand_the_bigger_stack_ranks_higher_only_at_its_own_table(room):
    night = Night(room, players=8, seats=4, tablets=False)
    night.do(c.SetHandForHand, True)
    (bigger, smaller, *_), (elsewhere, *_) = map(night.at, night.tables)
    night.do(c.RecordBusts, (c.ReportedBust(smaller, 500), c.ReportedBust(bigger, 900)))
    night.bust(elsewhere, starting_stack=100)
    night.do(c.FinishRound, 1)

    assert night.places == {bigger: 6, elsewhere: 6, smaller: 8}
    assert night.refused(c.FinishRound, 1).code == "round_over"


def test_bgp_goes_hand_for_hand_at_eleven_once_the_hands_under_way_end(sim):
    night = Night(sim, "bgp", 12)
    sim.wait(minutes=95)
    first, second = night.tables
    night.deal(second)
    night.all_in(*night.at(first)[:2])
    assert "Hand-for-hand" in night.hold(first)
    night.fold_round(second)
    assert night.hold(first) is night.hold(second) is None

    (poorer, beats_poorer), (richer, beats_richer) = (night.at(table)[-2:] for table in night.tables)
    night.count({poorer: 500, richer: 600})
    night.all_in(beats_richer, richer)
    assert night.alerts("final_table") == []
    night.all_in(beats_poorer, poorer)
    assert (night.places[richer], night.places[poorer], night.t.hand_for_hand) == (10, 11, None)
    assert night.alerts("final_table")


def test_undoing_the_last_tap_of_the_tournament_reopens_it(room):
    night = Night(room, "bgp", 2)
    (table,), seat = night.tables, night.place(2)[1]
    night.all_in(1, 2)
    night.tap(table, UndoTap)
    assert (night.t.phase, night.places, night.t.clock.ends_at_ms is None) == ("running", {}, False)

    night.tap(table, AwardPot, (seat,))
    assert night.places == {2: 1, 1: 2}


def test_a_tap_is_not_undone_under_a_payment_or_a_re_entry(room):
    night = Night(room, players=2)
    night.all_in(1, 2)
    night.do(c.PayPrize, 1, 200_00, signed=True)
    assert room.refused(UndoTap(night.tables[0]), room.staff("dealer", table=night.tables[0])).code == "already_paid"

    night = Night(room, "jack", 3)
    night.all_in(1, 2)
    night.enter(night.t.entries[2].player)
    assert room.refused(UndoTap(night.tables[0])).code == "entered_again"


def test_a_ruling_on_an_earlier_hand_brings_the_right_player_back_and_puts_the_wrong_one_out(room):
    night = Night(room, "bgp", 3)
    (table,), seat = night.tables, night.place(2)[1]
    night.all_in(1, 2)
    night.fold_round(table)
    night.count({1: night.stack(1) + 100})
    room.do(RuleWinners(table, (seat,), hand=1, reason="A flush was missed.", override=True), night.director)

    assert (night.places, night.stack(2) >= 4_000) == ({}, True)
    room.do(RecountStack(*night.place(1), 0), night.director)
    assert night.places == {1: 3}


def test_a_ruling_reinstates_a_player_at_a_table_with_no_tablet(room):
    night = Night(room, players=2, tablets=False)
    night.bust(2)
    night.do(c.ReinstateEntry, 2, 5_000, "The hand was misread.", (c.EntryChips(1, 5_000),))

    assert (night.t.phase, night.stack(1), night.stack(2), night.chips.in_play) == ("running", 35_000, 5_000, 40_000)
    assert night.refused(c.ReinstateEntry, 2, 5_000, "Again").code == "has_chips"


def test_a_disqualified_stack_leaves_play_and_the_busts_of_that_hand_keep_their_details(room):
    night = Night(room, "bgp", 5)
    night.deal(night.tables[0])
    room.do(GivePenalty(*night.place(3), "disqualification", "Collusion"), night.director)
    night.all_in(1, 2)

    assert (night.t.remaining, night.chips.removed > 0, night.chips.difference) == (3, True, 0)
    assert (night.t.entries[3].bust.removal, night.t.entries[2].bust.starting_stack) == ("disqualified", 2_000)


def test_bgp_goes_hand_for_hand_again_after_an_undo_but_not_after_the_floor_ends_it(sim):
    night = Night(sim, "bgp", 12)
    night.bust(1)
    assert night.last_step.sentences[0].startswith("Player 1 busts")
    night.undo()
    night.bust(2)
    assert night.t.hand_for_hand

    night.do(c.SetHandForHand, False)
    assert night.t.hand_for_hand is None


def test_a_bust_recorded_at_a_tapped_table_is_a_correction_and_calls_for_a_count(room):
    night = Night(room, "jack", 3)
    night.bust(3)

    assert any(event.is_correction for event in room.events(TABLE, night.tables[0]))
    assert night.refused(c.EndByChips).code == "count_first"


def test_undoing_the_tap_that_began_hand_for_hand_ends_it(sim):
    night = Night(sim, "bgp", 12)
    night.all_in(*night.at(table := night.tables[0])[:2])
    assert night.t.hand_for_hand
    night.tap(table, UndoTap)

    assert (night.t.remaining, night.t.hand_for_hand) == (12, None)


def test_a_player_reinstated_to_a_full_final_table_opens_another_and_is_not_disqualified_again(room):
    night = Night(room, players=4, seats=3)
    room.do(GivePenalty(*night.place(4), "disqualification", "Collusion"), night.director)
    night.follow("final_table")
    night.do(c.ReinstateEntry, 4, 20_000, "The camera clears him.")
    assert (night.sizes, night.t.final_table) == ([3, 1], False)
    night.follow("balance")
    night.fold_round(night.place(4)[0])

    assert (night.t.remaining, night.chips.removed, night.chips.difference) == (4, 0, 0)


def test_nobody_is_refunded_moved_or_ranked_while_the_floor_holds_their_pot(room):
    night = Night(room, "bgp", 6, seats=4)
    table, other = night.tables
    winner, loser, _ = night.at(table)
    seat = night.place(winner)[1]
    night.all_in(winner, loser)
    room.do(RuleHold(table, hand=1, reason="The camera is being checked."), night.director)
    night.do(c.MoveEntry, winner, other)

    assert (night.places, night.place(winner)[0]) == ({}, table)
    assert night.refused(c.RefundEntry, loser, override="He has to go").code == "pot_held"
    assert night.refused(c.EndByChips, override="Closing time").code == "pot_held"
    room.do(RuleWinners(table, (seat,), hand=1, reason="The camera shows it."), night.director)
    assert (night.places, night.place(winner)[0]) == ({loser: 6}, other)


def test_hidden_chips_entered_by_mistake_are_undone_and_their_player_is_out_again(room):
    night = Night(room, players=3)
    table, seat = night.place(2)
    night.count({1: 30_000, 2: 15_000, 3: 15_000})
    night.all_in(1, 2)
    room.do(ReportHiddenChips(table, seat, 20_000), night.director)
    assert night.t.entries[2].status != "out"

    room.do(UndoNote(table, room.view("table", table=table).pad.note.version), night.director)

    assert night.places == {2: 3}
