from random import Random

import pytest

from hands.rules.hand.commands import Call, Check
from hands.rules.table import seating
from hands.rules.table.dealing import first_button
from hands.rules.table.decide import play
from tests.support.felt import NOW, after, dealt, folded_round, sit, table_of, without


def posted(table):
    lineup = table.deal.hand.lineup
    return lineup.button, lineup.small_blind, lineup.big_blind


def test_when_the_big_blind_busts_the_small_blind_is_dead_and_then_the_button():
    table = folded_round(without(folded_round(table_of(range(1, 6))), 3))

    assert posted(table) == (2, None, 4)
    assert posted(dealt(table)) == (3, 4, 5)


@pytest.mark.parametrize(
    ("house", "small_blind_busts", "big_blind_busts"),
    [
        *((house, (2, 3, 4), (2, None, 4)) for house in ("tda", "assiniboia", "bgp", "jack", "windy-crest")),
        ("stlouis-arc", (3, 4, 5), (2, 4, 5)),
    ],
)
def test_the_button_is_dead_or_moves_as_the_house_says(house, small_blind_busts, big_blind_busts):
    table = folded_round(table_of(range(1, 6), house))

    assert posted(dealt(without(table, 2))) == small_blind_busts
    assert posted(dealt(without(table, 3))) == big_blind_busts


@pytest.mark.parametrize("house", ["tda", "stlouis-arc"])
@pytest.mark.parametrize(("busts", "button", "big_blind"), [(1, 3, 2), (2, 3, 1), (3, 2, 1)])
def test_going_heads_up_nobody_has_the_big_blind_twice(house, busts, button, big_blind):
    table = without(folded_round(table_of((1, 2, 3), house)), busts)

    assert posted(dealt(table)) == (button, button, big_blind)


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    table = dealt(table_of((1, 4)))
    assert (posted(table), table.deal.hand.to_act) == ((1, 1, 4), 1)

    for tap in (Call("t", 1), Check("t", 4)):
        table = after(table, play(table, tap, NOW))

    assert table.deal.hand.round.queue == (4, 1)


def test_a_player_seated_between_the_button_and_the_small_blind_waits_a_hand():
    table = folded_round(table_of((1, 2, 4, 5)))
    table = folded_round(after(table, [seating.take_seat(table, 3, sit(3))]))

    assert (posted(table), list(table.deal.seats)) == ((2, 4, 5), [1, 2, 4, 5])
    assert 3 in dealt(table).deal.seats


@pytest.mark.parametrize("seed", range(8))
def test_as_players_come_and_go_the_big_blind_is_always_posted_and_never_twice_running(seed):
    random, table = Random(seed), folded_round(table_of((1, 3, 5, 8)))
    for _ in range(15):
        last = posted(table)[2]
        if len(table.seats) > 2 and random.random() < 0.5:
            table = without(table, random.choice(list(table.seats)))
        if table.free_seats and random.random() < 0.4:
            seat = random.choice(table.free_seats)
            table = after(table, [seating.take_seat(table, seat, sit(seat))])
        table = folded_round(table)
        button, small_blind, big_blind = posted(table)

        assert big_blind not in (None, last, button, small_blind)
        assert (button == small_blind) == (len(table.deal.seats) == 2)


@pytest.mark.parametrize(("house", "seat"), [("assiniboia", 1), ("stlouis-arc", 9)])
def test_the_first_button_starts_where_the_house_says(house, seat):
    assert posted(dealt(table_of((1, 4, 9), house, button=None)))[0] == seat


@pytest.mark.parametrize("house", ["tda", "jack", "windy-crest"])
def test_a_drawn_first_button_can_fall_on_any_player(house):
    table = table_of((1, 4, 9), house, button=None)

    assert {first_button(table, Random(seed)).seat for seed in range(30)} == {1, 4, 9}


def test_a_high_card_takes_the_first_button_and_ties_draw_again_whatever_their_suits():
    table = table_of(range(1, 11), "bgp", button=None)
    placed = next(it for seed in range(99) if len((it := first_button(table, Random(seed))).draws) == 2)
    first, second = ({seat: "23456789TJQKA".index(card[0]) for seat, card in draw.items()} for draw in placed.draws)

    assert set(second) == {seat for seat, rank in first.items() if rank == max(first.values())}
    assert placed.seat == max(second, key=second.get)


def test_the_next_big_blind_moves_to_the_usable_seat_that_takes_the_big_blind_soonest():
    short = folded_round(table_of((1, 2, 3, 6, 7, 8), size=9))
    short = after(short, [seating.arrange(short, 9, [4])])

    assert seating.next_big_blind(folded_round(table_of(range(1, 10)))) == 4
    assert seating.worst_seat(short) == 5


def test_a_balanced_player_never_takes_the_small_blind():
    table = without(folded_round(table_of(range(1, 7), size=7)), 3)
    assert seating.worst_seat(table) == 7

    table = after(table, [seating.take_seat(table, 3, sit(3), never_small_blind=True)])
    table = folded_round(table)

    assert posted(table) == (2, None, 4)
    assert 3 in dealt(table).deal.seats
