import msgspec
import pytest

from hands import hosting
from hands.rules.hand.commands import AllIn, AwardPot, Call, CallClock, DeclareMisdeal, EnterBoard, Fold, FoldTo, Raise
from hands.rules.table import commands as c
from hands.streams import TABLE
from room.kernel.dispatch import Envelope, Saw
from room.kernel.log import states
from room.kernel.rules.messages import say
from tests.support.table import PlainTable


@pytest.fixture
def table(room):
    return PlainTable(room)


def test_one_tap_starts_a_hand_and_posts_the_blinds(table):
    assert table.view().pad.next_hand.big_blind == 3

    table.start()

    view = table.view()
    assert [(seat.stack, seat.bet) for seat in view.felt.seats] == [(5000, 0), (4900, 100), (4800, 200), (5000, 0)]
    assert (view.felt.hand.to_act, view.pad.options.turns[0].call, view.pad.next_hand) == (4, 200, None)
    assert table.refused(c.StartHand).code == "hand_under_way"


def test_a_dealer_cannot_tap_another_table(room, table):
    other = PlainTable(room, name="Table 2")

    assert room.refused(c.StartHand(other.id), table.dealer).code == "not_your_table"


def test_one_undo_takes_back_a_whole_tap_and_names_it(room, table):
    table.start()
    table.do(FoldTo, 2)
    assert table.view().pad.undo == "Seats 4 and 1 fold."
    version = table.state.version

    table.do(c.UndoTap)

    undone = room.events(TABLE, table.id)[-1]
    assert (undone.retracts, say(undone.reason)) == ((version - 1, version), "Dee folds. Ana folds.")
    assert table.hand.to_act == 4


def test_undo_goes_back_through_a_start_into_the_hand_before(table):
    table.fold_round()
    table.start()

    table.do(c.UndoTap)
    table.do(c.UndoTap)

    assert (table.state.running.number, table.hand.to_act, table.stacks) == (1, 2, [5000, 4900, 4800, 5000])
    assert table.host.heard == ["started", "settled", "started", "cancelled", "reopening"]


def test_there_is_nothing_to_undo_before_the_first_hand(table):
    assert (table.view().pad.undo, table.refused(c.UndoTap).code) == (None, "nothing_to_undo")


def test_a_floor_call_a_penalty_and_a_recount_outlive_an_undo(table):
    counted = table.view().recount_difference
    table.start()
    table.do(Raise, 4, 600)
    table.do(c.CallFloor, "conduct")
    table.do(c.GivePenalty, 1, "hands", "Swearing", 2)
    table.do(c.RecountStack, 4, 4300)

    table.do(c.UndoTap)

    view = table.view()
    assert (view.floor_call.about, view.felt.seats[0].penalty, view.felt.hand.to_act) == ("conduct", "2 hands", 4)
    assert (table.stacks[3], view.recount_difference - counted) == (4900, -100)


def test_a_floor_call_does_not_make_the_dealers_next_tap_stale(room, table):
    table.start()
    saw = Saw(table.state.version)
    room.do(c.CallFloor(table.id), table.floor)

    room.send(Envelope(Fold(table.id, 4), saw=saw), table.dealer)

    assert table.hand.to_act == 1


def test_once_a_stack_has_changed_since_the_award_undoing_it_takes_the_floor(table):
    table.fold_round()
    table.do(c.RecountStack, 3, 5200)

    assert table.refused(c.UndoTap).message == "The stack of Cy has changed since this hand. Call the floor."
    table.do(c.RuleRewind, table.state.deal.played[0].version)
    assert (table.hand.to_act, table.stacks[2]) == (4, 4900)


def test_once_a_player_has_moved_the_award_cannot_be_undone(room, table):
    table.fold_round()
    table.move(2, PlainTable(room, (), name="Table 2", button=None), 1)

    assert table.refused(c.UndoTap).code == "rests_on_it"


def test_a_misdeal_is_dealt_again_from_the_same_button_and_counts_toward_no_penalty(table):
    table.fold_round()
    table.do(c.GivePenalty, 1, "hands", "Swearing", 1)
    table.start()

    table.do(DeclareMisdeal)
    table.start()

    assert (table.hand.lineup.button, table.hand.lineup.penalised, table.state.hands_played) == (2, (1,), 1)


def test_a_recount_in_mid_hand_changes_what_the_player_can_bet(table):
    table.start()

    table.do(c.RecountStack, 4, 4000)

    assert table.view().pad.options.turns[0].all_in == 4000
    assert table.refused(c.RecountStack, 4, 4000).code == "no_change"


def test_an_undo_that_would_leave_a_recounted_stack_below_zero_is_refused(room):
    table = PlainTable(room, (5000, 1000))
    table.to_showdown(1, 2)
    table.do(c.RecountStack, 1, 3900)

    assert table.refused(c.UndoTap).message == "That would leave Ana 100 short. Have the floor recount it."


def test_an_absent_player_posts_and_is_killed_until_they_are_back(table):
    table.do(c.MarkAway, 2)
    table.start()
    assert (table.hand.seats[2].status, table.stacks[1]) == ("dead", 4900)
    table.do(FoldTo, 3)

    table.do(c.MarkBack, 2)
    table.start()

    assert table.hand.seats[2].status == "live"


def test_an_absent_player_who_is_all_in_for_the_blind_stays_live(room):
    table = PlainTable(room, (5000, 5000, 150), "assiniboia")
    table.do(c.MarkAway, 3)

    table.start()

    assert table.view().felt.seats[2].status == "all_in"


def test_only_the_floor_gives_leave_and_the_absence_is_timed_from_its_start(room, table):
    table.do(c.MarkAway, 2)
    left_ms = room.now_ms
    room.wait(minutes=5)
    assert table.refused(c.MarkAway, 2, has_leave=True).code == "forbidden"

    room.do(c.MarkAway(table.id, 2, has_leave=True), table.floor)

    standing = table.state.seats[2].standing
    assert (standing.away_since_ms, standing.has_leave) == (left_ms, True)


@pytest.mark.parametrize(("house", "posts"), [("bgp", 300), ("tda", 0), ("jack", 0)])
def test_a_dodged_blind_calls_the_floor_and_is_posted_where_the_house_says(room, house, posts):
    table = PlainTable(room, house=house)

    table.do(c.ReportDodgedBlind, 4)
    table.start()

    assert (table.stacks[3], table.view().floor_call.seat) == (5000 - posts, 4)
    table.do(Fold, 4)
    table.do(FoldTo, 3)
    assert not table.state.seats[4].standing.owes_blinds


@pytest.mark.parametrize(
    ("winner", "stacks", "found"),
    [(1, 5000, [6500, 0]), (1, 1200, [2200, 500]), (2, 5000, [4000, 2500])],
    ids=["a loser who was covered is still out", "a loser who was not keeps them", "a winner is not paid on them"],
)
def test_hidden_chips_found_before_the_next_hand(room, winner, stacks, found):
    table = PlainTable(room, (stacks, 1000), "assiniboia")
    table.to_showdown(1, 2)
    table.do(AwardPot, (winner,))

    table.do(c.ReportHiddenChips, 2, 500)

    assert table.stacks == found


@pytest.mark.parametrize(("house", "stack"), [("assiniboia", 5000), ("bgp", 5000), ("jack", 5000), ("tda", 5500)])
def test_hidden_chips_found_after_the_next_hand_starts(room, house, stack):
    table = PlainTable(room, house=house)
    table.start()

    table.do(c.ReportHiddenChips, 1, 500)

    assert table.stacks[0] == stack


def test_the_server_runs_out_a_called_clock_even_after_losing_its_memory(room, table):
    table.start()
    table.do(CallClock)
    assert table.view().felt.hand.clock.ends_at_ms == room.now_ms + 30_000

    states.forget_all()
    room.wait(seconds=29)
    assert table.hand.to_act == 4
    room.wait(seconds=1)
    assert table.hand.seats[4].status == "dead"


def test_a_repeat_clock_follows_the_player_into_later_hands(room):
    table = PlainTable(room, (5000, 5000), "assiniboia")
    table.start()
    table.do(CallClock)
    table.do(Fold, 1)
    table.start()
    table.do(Raise, 2, 400)

    table.do(CallClock)

    assert table.hand.clock.ends_at_ms == room.now_ms + 30_000


def test_undoing_a_mistap_does_not_bring_back_a_clock_whose_time_has_passed(room, table):
    table.start()
    table.do(CallClock)
    table.do(AllIn, 4)
    room.wait(seconds=40)

    table.do(c.UndoTap)
    room.wait(seconds=1)

    assert (table.hand.to_act, table.hand.clock) == (4, None)


def test_a_table_switches_between_tapped_and_untapped_only_between_hands(table):
    table.start()
    assert table.refused(c.SwitchTapping, False).code == "hand_under_way"
    table.do(FoldTo, 3)

    table.do(c.SwitchTapping, False)
    assert table.refused(c.StartHand).code == "not_tapped"
    table.do(c.SwitchTapping, True)
    table.start()

    assert table.state.running.number == 2


def test_a_dealer_places_only_the_first_button(room, table):
    table.do(c.PlaceButton, 3)
    table.fold_round()
    assert table.refused(c.PlaceButton, 1).code == "forbidden"

    room.do(c.PlaceButton(table.id, 1), table.floor)

    assert table.view().pad.next_hand.button == 1


def test_an_observer_hears_of_every_change_to_a_result(room, monkeypatch):
    heard = []

    class Listener(hosting.Observer):
        def result_changed(self, work, id, before, after):
            heard.append(tuple(result and result.winners[0].name for result in (before, after)))

    table = PlainTable(room, (5000, 5000))
    monkeypatch.setattr("hands.recording.observers", lambda: [Listener()])
    table.to_showdown(1, 2)

    table.do(AwardPot, (1,))
    table.do(c.UndoTap)
    table.do(AwardPot, (2,))
    table.do(EnterBoard, ("As", "Kd", "2c"))
    table.do(c.RuleWinners, (1,))
    table.do(c.RuleVoid)

    assert heard == [(None, "Ana"), ("Ana", None), (None, "Ben"), ("Ben", "Ben"), ("Ben", "Ana"), ("Ana", None)]


def test_the_state_does_not_grow_with_the_number_of_hands(room):
    table, sizes = PlainTable(room, (5000, 5000)), []
    for _ in range(16):
        table.start()
        table.do(Call, table.hand.to_act)
        table.do(Fold, table.hand.to_act)
        sizes.append(len(msgspec.json.encode(table.state)))

    assert sizes[-1] - sizes[3] < 40


def test_a_table_that_has_been_emptied_shows_its_new_players_none_of_the_last_hand(room, table):
    other = PlainTable(room, name="Table 2")
    table.fold_round()
    for seat in range(1, 5):
        table.move(seat, other, seat + 4)

    other.move(5, table, 1)

    view = table.view()
    assert (view.felt.hand, view.pad.undo, view.pad.recent, view.pad.next_hand.number) == (None, None, (), 2)
