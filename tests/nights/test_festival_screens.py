"""A satellite's winner, from the ticket to day two's payout, and the schedule, through the screens."""

import re
from datetime import date, timedelta

import msgspec
from playwright.sync_api import expect

from tests.browser.conftest import browser, screens  # noqa: F401
from tests.support.browser import look
from tests.support.director import NAMES, Console, enter_all
from tests.support.tournament import event_of

ADA = NAMES[0]


def setup_of(name, **setup):
    plain = {"min_entries": 2, "late_entry_level": 0, "re_entries": 0, "fee_cents": 0, "buy_in_cents": 500_00}
    return msgspec.to_builtins(event_of("tda", name=name, **plain | setup))


def play(floor, tournament, *busted):
    floor.do("tournament.start", tournament=tournament)
    for entry in busted:
        floor.do("tournament.record_busts", tournament=tournament, busts=[{"entry": entry}])


def count_two(floor, tournament):
    half = floor.view("tournament-chips", tournament=tournament)["reconciled"]["in_play"] // 2
    floor.do("tournament.count_stacks", tournament=tournament, stacks=[{"entry": n, "chips": half} for n in (1, 2)])


def test_a_satellites_winner_bags_finds_their_seat_and_is_paid(server, screens):  # noqa: F811
    floor = server.staff("director")
    seats = {"target": "Main Event", "seat_cents": 500_00}
    qualifier = setup_of("Qualifier", buy_in_cents=250_00) | {"satellite": seats}
    satellite = floor.do("tournament.create", house="tda", setup=qualifier, tapped=False)["tournament"]
    enter_all(floor, satellite, NAMES[:2])
    play(floor, satellite, 2)

    first = floor.do("tournament.create", house="tda", setup=setup_of("Main Event"), tapped=False)["tournament"]
    director = Console(screens.open(f"/director/{first}", floor))
    director.click("More", "Play in flights")
    director.field("Stop with this percent left").fill("50")
    look(director.page, "flights-rule")
    director.submit("Make this flight A")
    director.look_up(ADA)
    expect(director.dialog).to_contain_text("icket")
    director.submit("Enter")
    enter_all(floor, first, NAMES[2:5])
    play(floor, first, 4, 3)
    count_two(floor, first)
    director.click("Bag the chips")
    director.submit("Bag the chips")
    director.click("Add a flight")
    director.submit("Add the flight")
    director.shows("flight B")
    look(director.page, "flights-event")
    director.tab("Bags")
    director.click("Bag tags")
    expect(director.paper).to_contain_text(ADA)
    phone = Console(screens.open(f"/play/{first}", server.viewer(), on="phone"))
    phone.click(ADA)
    phone.shows("Bagged")

    director.tab("Flights")
    director.click("Main Event, flight B")
    expect(director.page).not_to_have_url(re.compile(first))
    second = director.tournament
    enter_all(floor, second, NAMES[5:9])
    play(floor, second, 4, 3)
    count_two(floor, second)
    floor.do("tournament.bag", tournament=second)
    director.click("Merge and draw day two")
    look(director.page, "flights-merge")
    director.submit("Draw day two")
    director.shows("Seats drawn")
    day_two = director.tournament
    seat = floor.view("tournament-standings", tournament=day_two, search=ADA)["rows"][0]
    phone.shows(f"Main Event, day 2{seat['table_name']}, seat {seat['seat']}")
    look(phone.page, "flights-phone")

    director.tab("Bags")
    director.click(f"{NAMES[2]}'s bag differs")
    director.field("Chips in the bag").fill(str(seat["stack"] - 500))
    director.submit("Record the variance")
    look(director.page, "flights-bags")
    play(floor, day_two, 4, 3, 2)
    director.click(f"Pay {ADA}")
    director.dialog.get_by_label("Signed for by").check()
    director.submit(re.compile(r"^Pay \$"))
    director.tab("Flights")
    director.shows("Final order")
    look(director.page, "flights-order")

    floor.do("league.found", name="Club", season_name="1", scoring={"formula": "n / r", "needs_league_id": False})
    floor.do("template.save", house="tda", setup=setup_of("Friday Deepstack"))
    director.page.goto("/director")
    director.click("Schedule", "New series")
    director.field("Name").fill("Winter Festival")
    director.field("Score the leaderboard like").select_option(label="Club")
    director.submit("Save the series")
    director.click("Add a tournament")
    director.field("Tournament").select_option(first)
    director.submit("Add it")
    director.click("Schedule an event")
    director.field("Template").select_option(label="Friday Deepstack")
    director.field("Day").fill(str(date.today() + timedelta(1)))
    director.click("Friday")
    look(director.page, "schedule-event")
    director.submit("Schedule it")
    director.shows(f"Won by {ADA}")
    with director.page.expect_download() as saved:
        director.click("Export results")
    assert f",1,{ADA}," in saved.value.path().read_text()
    look(director.page, "schedule-series")
    director.page.goto("/schedule")
    director.click("Skip this date")
    director.shows("Not on")
    look(director.page, "schedule")
    phone.page.goto("/whats-on")
    phone.click("Winter Festival")
    phone.shows(f"1st{ADA}")
    phone.shows("Friday Deepstack")
    look(phone.page, "schedule-phone")
