"""What a table refuses that no night in the other tests runs into."""

import pytest

from hands import hosting
from hands.formats.dealing import Dealing
from hands.rules.hand import commands as hand
from hands.rules.hand import engine
from hands.rules.hand.lineup import Lineup, Stakes
from hands.rules.hand.settings import HandRules
from hands.rules.table import commands as c
from room.kernel.rules.messages import Moment, Refusal
from tests.support.table import PlainTable

HEADS_UP = {1: 1000, 2: 1000}


def refusal_of(act, *arguments):
    with pytest.raises(Refusal) as caught:
        act(*arguments)
    return caught.value.code, caught.value.message


@pytest.mark.parametrize(
    ("lineup", "refusal"),
    [
        (Lineup(Stakes(1, 2), {1: 100}, 1), ("player_count", "Hold'em is dealt to 2 to 12 players, not 1.")),
        (Lineup(Stakes(), HEADS_UP, 1), ("no_stakes", "The stakes need a big blind or a least bet.")),
    ],
)
def test_a_hand_needs_players_and_stakes(lineup, refusal):
    assert refusal_of(engine.start, lineup, HandRules(), Moment(0)) == refusal


def test_an_all_in_is_run_no_more_often_than_the_house_allows_and_is_awarded_again_only_once_settled():
    dealing = Dealing(Lineup(Stakes(1, 2), HEADS_UP, 1, 1, 2, most_runs=2), HandRules())
    dealing.send(hand.AllIn("t", 1))
    dealing.send(hand.Call("t", 2))

    assert refusal_of(dealing.send, hand.RunIt("t", 3)) == ("too_many_runs", "The board may be run at most 2 times.")
    assert refusal_of(engine.award_again, dealing.hand, [])[0] == "not_settled"


def test_a_host_cannot_overfill_a_table_or_use_a_broken_chair(room):
    table = PlainTable(room)
    table.as_host(lambda work: hosting.arrange_chairs(work, table.id, unusable=[9]))

    too_large = refusal_of(table.as_host, lambda work: hosting.arrange_chairs(work, table.id, size=11))
    broken = refusal_of(table.as_host, lambda work: hosting.switch_seat(work, table.id, 1, 9))

    assert too_large == ("bad_table_size", "A table has 2 to 10 seats.")
    assert broken == ("seat_unusable", "Seat 9 at Table 1 cannot be used.")


def test_the_floor_names_a_seat_once_and_disqualifies_a_player_once(room):
    table = PlainTable(room)
    table.fold_round()
    assert table.refused(c.RuleChips, (c.SeatChange(1, 25), c.SeatChange(1, -25))).code == "seat_twice"

    table.start()
    table.do(c.GivePenalty, 1, "disqualification", "Abuse.")
    assert table.refused(c.GivePenalty, 1, "verbal", "More abuse.").code == "disqualified"
