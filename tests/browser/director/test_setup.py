import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.director import NAMES, Console, enter_all

pytestmark = pytest.mark.slow


def test_a_set_up_of_ones_own_runs_at_one_table(server, screens):
    floor = server.staff("director")
    director = Console(screens.open("/director", floor))
    director.shows("Nothing is running")
    director.create("tda")
    director.field("Name").fill("Thursday Deepstack")
    director.click("Edit levels, chips, fees and prizes", "Generate from players, chips and hours")
    director.field("Starting stack").fill("30000")
    director.field("Minutes a level").fill("25")
    expect(director.dialog.get_by_role("row").nth(1)).to_have_text("Level 1200 / 40025")
    director.submit("Use this structure")
    director.field("Level 1: Ante").fill("400")
    director.field("Level 3: Ante").scroll_into_view_if_needed()
    look(director.page, "setup-levels")
    director.tab("Entry and fees")
    director.field("Buy-in").fill("40")
    director.field("Fee").fill("5")
    director.tab("Prizes")
    director.field("Payouts").select_option("own")
    director.field("Percent, from first place down, row 1").fill("60, 30")
    director.click("Create tournament")
    expect(director.page.get_by_role("alert").last).to_contain_text("adds up to 90%. It must add up to 100%.")
    director.field("Percent, from first place down, row 1").fill("70, 30")
    director.shows("1st$8402nd$360")
    look(director.page, "setup-prizes")
    director.field("Tables to open").fill("2")
    director.click("Save as a template")
    expect(director.page.get_by_role("button", pressed=True)).to_contain_text("TemplateThursday Deepstack$45")
    expect(director.field("Tables to open")).to_have_value("2")
    director.field("Tables to open").fill("1")
    director.click("Create tournament")
    tournament = director.tournament

    director.look_up("Zoë Quinn")
    director.click("Add player")
    director.shows("To pay$45")
    director.submit("Enter")
    enter_all(floor, tournament, NAMES[:2])
    director.shows("Players3")
    director.click("Start tournament")
    director.submit("Shuffle up and deal")
    director.shows("200 / 400, ante 400")

    director.click("Pair a tablet")
    expect(director.dialog.locator(".pairing-code")).to_be_visible()
    director.close()
    director.page.get_by_role("group", name="The table").get_by_role("button", name="Zoë Quinn").click()
    director.click("Penalty")
    director.submit("Give the penalty")
    look(director.page, "director-entry")

    director.click("Refund", "Refund $45")
    expect(director.dialog).to_contain_text("The rules do not allow this")
    director.field("Reason").fill("Taken ill before the first hand")
    director.submit("Set the rule aside")
    director.shows("Withdrawn")
    director.close()
    director.tab("Log")
    expect(director.page.get_by_role("row").nth(1)).to_contain_text(re.compile("Correction.*Taken ill"))
    look(director.page, "director-log")
