"""Just the result, and back in step."""

import pytest

from hands.formats.history import LeftOut, history_of
from hands.rules.hand import commands as hand
from hands.rules.hand.commands import SeatChips
from hands.rules.table import commands as c
from tests.support.cash import CashGameRig
from tests.support.table import PlainTable


def chips(**by_seat):
    return tuple(SeatChips(int(seat[1:]), amount) for seat, amount in by_seat.items())


@pytest.fixture
def table(room):
    return PlainTable(room)


def test_just_the_result_keeps_the_taps_so_far_and_says_that_the_rest_is_unknown(table):
    table.start()
    table.do(hand.Raise, 4, 600)

    table.do(hand.RecordResult, (1,), chips(s4=2000), chips(s3=4400))

    assert table.stacks == [7700, 4900, 4400, 3000]
    [line] = table.view("table-hands").hands
    assert (line.in_part, line.showdown, line.winners) == (True, False, ("Ana",))
    told = [frame.line.sentence for frame in table.view("replay").frames]
    assert told[2:4] == [
        "Dee raises to 600.",
        "The rest of the betting was not recorded. Put in, in all: Ben 100, Cy 600, Dee 2,000 and Ana 2,000.",
    ]
    with pytest.raises(LeftOut, match="not all of the betting was recorded"):
        history_of(table.hand, [table.state.deal.start], None)
    assert table.refused(c.MendHand, ()).code == "not_recorded"

    table.do(c.UndoTap)
    assert (table.stacks, table.hand.to_act) == ([5000, 4900, 4800, 4400], 1)


def test_a_short_winner_takes_the_main_pot_and_the_pad_asks_for_the_side_pot(room):
    table = PlainTable(room, (1000, 5000, 5000))
    table.start()

    assert table.refused(hand.RecordResult, (2,), chips(s2=500, s3=800)).code == "winner_short"
    assert (
        table.refused(hand.RecordResult, (1,), chips(s2=9000)).message == "Seat 2 has put in from 100 to 5,000 in all."
    )
    table.do(hand.RecordResult, (1,), chips(s2=3000, s3=3000))
    table.do(hand.AwardPot, (3,))

    assert table.stacks == [3000, 2000, 6000]


@pytest.mark.parametrize(("flop", "rake"), [(False, 0), (True, 400)])
def test_a_cash_hand_is_raked_only_if_it_saw_a_flop(room, flop, rake):
    table = CashGameRig(room).table(3).start()

    table.tap(hand.RecordResult, (1,), chips(s3=2000), flop=flop)

    assert table.cash.books.rake_cents == rake


def test_back_in_step_moves_the_button_counts_the_table_and_serves_a_penalty(table):
    table.do(c.GivePenalty, 2, "hands", "Abuse.", 5)
    table.start()
    assert table.refused(c.CatchUp).code == "count_needed"

    table.do(c.CatchUp, chips(s1=6000, s2=4700, s3=4300, s4=5000), 4, 2, worked_out=4)

    view = table.view()
    assert (table.stacks, view.pad.next_hand.button, view.felt.hand) == ([6000, 4700, 4300, 5000], 4, None)
    assert (table.state.seats[2].standing.hands_out, view.floor_calls) == (2, ())
    assert table.view("table-hands").hands[0].in_part

    table.do(c.UndoNote, view.pad.note.version)
    table.do(c.UndoTap)
    assert (table.state.running.number, table.state.seats[2].standing.hands_out) == (1, 5)
    assert [who.stack for who in table.state.seats.values()] == [5000] * 4


def test_a_difference_in_the_total_goes_to_the_floor_until_the_count_is_undone(table):
    table.do(c.CatchUp, chips(s1=4500))

    [call] = table.view().floor_calls
    assert (call.about, call.note) == ("chips", "The table was counted at 500 less than the record had.")
    table.do(c.UndoNote, table.view().pad.note.version)
    assert (table.stacks[0], table.view().floor_calls) == (5000, ())


def test_tapping_stops_and_starts_with_a_count_and_no_total_is_claimed_in_between(table):
    table.do(c.CatchUp, tapped=False)
    assert not table.state.tapped

    table.do(c.CatchUp, chips(s1=900), 3)

    assert (table.state.tapped, table.stacks[0], table.view().floor_calls) == (True, 900, ())
    assert table.refused(c.CatchUp, chips(s1=0, s2=0, s3=0, s4=0)).code == "no_chips"
