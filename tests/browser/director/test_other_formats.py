import re

import pytest
from playwright.sync_api import expect

from tests.support.director import NAMES, Console, bust, enter_all, seated

pytestmark = pytest.mark.slow


def test_a_shootout_from_a_list_to_its_grand_prize(server, screens, tmp_path):
    floor = server.staff("director")
    tournament = floor.do("tournament.create", house="stlouis-arc", tapped=False)["tournament"]
    director = Console(screens.open(f"/director/{tournament}", floor))
    (tmp_path / "list.csv").write_text("\n".join(["Name", *NAMES[:3]]), encoding="utf-8")
    director.click("Enter a list")
    director.field("CSV or spreadsheet file").set_input_files(tmp_path / "list.csv")
    director.click(re.compile("3 players"), "Enter 3 players")
    director.shows("3 of 3 players entered.")
    director.close()
    floor.do("tournament.start", tournament=tournament)
    (players,) = seated(floor, tournament).values()
    bust(floor, tournament, players[1:])

    director.click("Championship round", "Sell one at auction", players[1]["name"])
    director.field("Winning bid").fill("150")
    director.submit("Record the sale")
    director.click("Draw a wild card")
    expect(director.dialog.get_by_role("status")).to_contain_text(players[2]["name"])
    director.submit("Start the round")
    director.shows("3 of 3")

    bust(floor, tournament, players[:2])
    director.click(f"Pay {players[2]['name']}")
    director.dialog.get_by_label("Signed for by").check()
    director.submit("Hand it over")
    director.click("Close the tables")
    director.submit("Close them for good")


def test_a_race_bags_a_paid_bubble_and_an_agreed_chop(server, screens):
    floor = server.staff("director")
    tournament = floor.do("tournament.create", house="jack", tapped=False)["tournament"]
    enter_all(floor, tournament, NAMES[:3])
    floor.do("tournament.start", tournament=tournament)
    floor.do("tournament.set_clock", tournament=tournament, row=12)
    director = Console(screens.open(f"/director/{tournament}", floor))
    director.click("Count chips")
    director.dialog.get_by_label(re.compile(" 25s$")).fill("200")
    director.submit("Record the count")

    director.click("Colour up")
    director.field("Smallest chip that stays").select_option("100")
    director.dialog.get_by_label("The race is dealt at the table").check()
    for name, odd in zip(NAMES, ("75", "50"), strict=False):
        director.field(f"{name}'s odd chips").fill(odd)
        director.field(name).check()
    director.submit("Colour up")

    director.click("More", "Bag for the day")
    director.click("Bag the chips")
    expect(director.dialog).to_contain_text("Count the stacks")
    director.field("Reason").fill("Counted on paper")
    director.submit("Set the rule aside")
    expect(director.button("Bag the chips")).to_have_count(0)
    director.click("Stacks by table")
    expect(director.paper).to_contain_text(f"Bagged{NAMES[0]}")
    director.close()
    director.click("Resume play")
    director.submit("Draw seats")

    director.tab("Prizes")
    director.click("Pay the bubble")
    director.field("2nd").fill("50")
    for name in NAMES[:3]:
        director.field(name).check()
    director.submit("Agree, and play on")
    expect(director.page.get_by_role("table", name="Prizes")).to_contain_text("2nd$50")

    director.click("Chop")
    director.field("Share it").select_option("even")
    director.field(NAMES[0]).check()
    director.field("Share it").select_option("agreed")
    share = director.field(f"{NAMES[0]} takes").input_value()
    director.field(f"{NAMES[0]} takes").fill("1")
    director.shows("is not shared yet")
    expect(director.field(NAMES[0])).not_to_be_checked()
    director.field(f"{NAMES[0]} takes").fill(share)
    for name in NAMES[:3]:
        director.field(name).check()
    director.submit("Agree, and end the tournament")
    director.click("Void the deal")
    director.field("Reason").fill("They spoke of tax")
    director.submit("Void the deal")
    director.shows("Under way")
