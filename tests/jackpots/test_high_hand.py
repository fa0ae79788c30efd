import pytest

from jackpots.rules import commands as c
from tests.support.cash import CashGameRig
from tests.support.jackpots import ONE_TWO, Pool, deal, own_house

TENS_FULL = ("Ts3s3d7c6h", "ThTd", "Ah9d")
FOUR_THREES = ("Ts3s3d7c6h", "3h3c", "Ah9d")


@pytest.fixture
def promotion(room):
    house = own_house(room, "[jackpots.high_hand]\nprize_cents = 5000\nwindow_minutes = 30\nto_hour = 21")
    table = CashGameRig(room, house, ONE_TWO).table(4)
    pool = Pool(room, f"{house}-high-hand")
    pool.stand_at(20_000)
    return pool, table


def test_the_best_hand_of_a_window_wins_once_it_closes(room, promotion):
    pool, table = promotion
    deal(room, table.id, *TENS_FULL)
    assert room.view("jackpot-meters")[0].leader == "a full house, tens full of threes"
    deal(room, table.id, *FOUR_THREES)
    assert [pool.claim(number).line.standing for number in (1, 2)] == ["behind", "leading"]
    assert "open until 20:30" in pool.refused(c.ApproveClaim, 2, "Early").message

    room.wait(minutes=30)
    assert [line.claim for line in room.view("jackpot-waiting-claims")] == [2]
    pool.approve(2)

    assert (pool.awards(2), pool.books.pool_cents) == ([5000], 15_000)
    assert pool.claim(1).decision.reason == "Its window went to claim 2"
    assert room.view("jackpot-meters")[0].leader is None


def test_the_last_leader_comes_back_when_a_better_hand_is_undone(room, promotion):
    pool, table = promotion
    deal(room, table.id, *TENS_FULL)
    deal(room, table.id, *FOUR_THREES)

    table.undo()

    assert pool.claim(1).line.standing == "leading"


def test_equal_hands_share_and_a_hand_belongs_to_the_window_in_which_it_began(room, promotion):
    pool, table = promotion
    deal(room, table.id, *TENS_FULL)
    room.wait(minutes=29)
    table.start()
    room.wait(minutes=2)
    deal(room, table.id, *TENS_FULL)
    deal(room, table.id, *FOUR_THREES)

    pool.approve(1)

    assert pool.awards(1) == pool.awards(2) == [2500]
    assert pool.claim(3).line.standing == "leading"


def test_outside_its_hours_a_hand_raises_nothing(room, promotion):
    pool, table = promotion
    room.wait(minutes=60)

    deal(room, table.id, *FOUR_THREES)

    assert pool.state.claims == {}
    assert room.view("jackpot-meters")[0].qualifying == "Starts at 00:00"
