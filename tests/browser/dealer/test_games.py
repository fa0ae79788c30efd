import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.tablet import OneTable, Tablet, WiFi

pytestmark = pytest.mark.slow


def playing(server, game, betting, stacks=(5000, 5000, 5000)):
    return OneTable.start(server, list(stacks), games=[{"game": game, "betting": betting}])


def test_stud_hi_lo_asks_who_opens_and_who_won_each_half(server, screens):
    game = playing(server, "stud_hi_lo", "fixed_limit")
    tablet = game.tablet(screens)
    tablet.tap("Start hand")
    tablet.shows("Who opens?")
    tablet.seat(2)
    tablet.tap("Bring in", "Raise to", "Call", "Fold", "Cards")
    tablet.cards("As2s Kd9c")
    look(tablet.page, "dealer-stud")
    tablet.tap(*["Checked round"] * 4)

    tablet.shows("Who won the high?")
    tablet.seat(3)
    tablet.shows("Who won the low?")
    tablet.seat(1)
    shares = game.view()["felt"]["hand"]["pots"][0]["shares"]
    assert {(share["seat"], share["half"]) for share in shares} == {(3, "high"), (1, "low")}


def test_a_draw_is_a_tap_a_player(server, screens):
    game = playing(server, "single_draw", "no_limit")
    tablet = game.tablet(screens)
    tablet.tap("Start hand", "Fold", "Call", "Check", "Cards", "Drew 2", "Stood pat")
    assert [seat["drew"] for seat in game.view()["felt"]["seats"]] == [None, 2, 0]


def test_pot_limit_omaha_for_cash_is_chopped_and_then_run_twice(server, screens):
    floor = server.staff("director")
    spread = {"small_blind_cents": 100, "big_blind_cents": 200, "games": [{"game": "omaha", "betting": "pot_limit"}]}
    cash = floor.do("cash.open_game", house="tda", spread=spread, rake_basis_points=0)["game"]
    table = floor.do("cash.open_table", game=cash, name="Omaha", seats=6)["table"]
    for seat, name in enumerate(("Kim", "Lou", "Max"), 1):
        player = floor.do("player.add", name=name, id_seen_age=21)["player"]
        floor.do("cash.seat", game=cash, player=player, amount_cents=4000, table=table, seat=seat)
    floor.do("table.place_button", table=table, seat=1)
    tablet = Tablet(screens.open("/dealer", server.tablet(table), on="tablet"))

    # With no network, so that a cash game's rules are seen to run on the tablet.
    wifi = WiFi(tablet.page)
    tablet.has_the_rules()
    wifi.cut()
    tablet.tap("Start hand", "Fold", "Chop the blinds", "Start hand")
    expect(tablet.key("Pot")).to_contain_text("$7")
    tablet.tap("Pot", "Pot", "Fold", "All-in", "Call", "Run it twice")
    look(tablet.page, "dealer-run-twice")
    tablet.seat(2)
    tablet.shows("2nd run")
    tablet.seat(3)
    wifi.restore()
    tablet.settle()
    assert [seat["stack"] for seat in floor.view("table", table=table)["felt"]["seats"]] == [3800, 4100, 4100]
