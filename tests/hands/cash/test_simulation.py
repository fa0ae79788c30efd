import pytest

from hands.cash.rules.spread import Spread, SpreadGame
from hands.streams import TABLE
from room.server.bots.cash import ONE_TWO, play_cash, start_cash_room
from room.server.bots.simulation import Simulation
from tests.support.cash_chaos import SPREADS, Chaos

CIRCUS = Spread(
    200,
    400,
    (SpreadGame("omaha_hi_lo", "fixed_limit"), SpreadGame("stud", "fixed_limit"), SpreadGame("omaha", "pot_limit")),
    mix="dealers_choice",
    hands_a_game=3,
    kill="half",
)


@pytest.mark.parametrize(("house", "spread"), [("jack", ONE_TWO), ("windy-crest", ONE_TWO), ("tda", CIRCUS)])
def test_a_night_of_players_coming_and_going_reconciles_to_the_cent(room, house, spread):
    night = play_cash(Simulation(seed=5), house=house, hands=20, spread=spread)

    assert (night.hands, night.variance_cents, night.unexplained_cents) == (20, 0, 0)
    assert night.buy_ins_cents == night.cash_outs_cents + night.rake_cents + night.drops_cents
    assert sum(result.net_cents for result in night.results) == -night.rake_cents - night.drops_cents
    assert (night.rake_cents > 0, night.drops_cents > 0) == (house == "jack", house == "windy-crest")


def test_the_demo_room_has_a_table_in_play_and_two_lists(room):
    table = start_cash_room(Simulation())

    assert room.state(TABLE, table).hands_played == 4
    assert [(game.line.players, game.line.waiting) for game in room.view("cash-lobby").games] == [(9, 3), (0, 3)]


def test_random_commands_are_each_done_or_refused_and_the_books_hold(room):
    chaos = Chaos(Simulation(seed=2), "jack", SPREADS[2])
    chaos.run(60)

    assert {"table.undo", "cash.come_in", "cash.seat", "ruling.award_again"} <= chaos.done.keys()
