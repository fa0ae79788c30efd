"""A club brings its history, looks at its league, and seats the final."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.director import Console
from tests.support.tdt import tdt

pytestmark = pytest.mark.slow

NIGHTS = [["Åsa", "Bob", "<b>Cy</b>", "Di"], ["Di", "Åsa", "Bob"], ["Bob", "Di", "<b>Cy</b>", "Åsa"]]


def test_files_become_a_league_with_a_formula_players_pages_and_a_final(screens, server):
    floor = server.staff("director")
    floor.do("player.add", name="Bob Smith")
    laptop = Console(page := screens.open("/leagues", floor))
    laptop.click("Import past tournaments")
    files = {f"week-{week}.tdt": tdt(names, week, layout=3000 * (week == 0)) for week, names in enumerate(NIGHTS)}
    files |= {"broken.tdt": files["week-1.tdt"][:700], "old.csv": "Name,2023-12-15\nÅsa,2\nDi,1".encode()}
    page.get_by_label("Files", exact=True).set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": content} for name, content in files.items()]
    )
    laptop.shows("The file is cut short.")
    expect(laptop.button("Import 3 tournaments")).to_be_disabled()
    laptop.field("Who is Bob?").scroll_into_view_if_needed()
    look(page, "history-preview")
    laptop.field("The grid holds").select_option("places")
    laptop.field("Who is Bob?").select_option(label="Bob Smith")
    laptop.field("League").fill("Fridays")
    laptop.click("Save as a template: week-0.tdt")
    laptop.submit("Save template")
    laptop.click("Import 4 tournaments")
    laptop.shows("4 tournaments were imported.")

    laptop.click("Standings of Fridays")
    laptop.shows("The leaders, night by night")
    look(page, "league-season")
    laptop.click("Scoring")
    laptop.field("Formula").fill("n - rnak + 1")
    laptop.shows("Line 1, column 5: there is no value called rnak.")
    expect(laptop.dialog.locator("mark")).to_have_text("rnak")
    laptop.field("Formula").fill("n / r")
    expect(page.get_by_role("table", name="Points by place").get_by_role("row").nth(2)).to_contain_text("2nd34.56")
    look(page, "league-formula")
    laptop.submit("Save")

    laptop.click('Week "2"')
    laptop.shows("The prizes come to $100, and the takings make a pool of $60")
    look(page, "history-tournament")
    laptop.click("Bob Smith")
    laptop.shows("Profit$34")
    laptop.click("Their own link")
    own = screens.open("/" + laptop.field("Link").input_value().split("/", 3)[3], on="phone")
    expect(own.get_by_text("$34", exact=True)).to_be_visible()
    look(own, "league-player-phone")
    own.get_by_role("link", name="Fridays").click()
    expect(own.get_by_role("link", name="Di", exact=True)).to_be_visible()
    look(own, "league-standings-phone")
    own.get_by_role("link", name="Di", exact=True).click()
    expect(own.get_by_text("Cashes")).to_be_visible()
    expect(own.get_by_text("Profit")).to_have_count(0)
    laptop.close()

    [template] = floor.view("templates")
    final = floor.do("tournament.create", house="tda", setup=template["setup"])["tournament"]
    laptop.click("Fridays", "Seat the final")
    laptop.field("Seats in the final").fill("3")
    laptop.dialog.get_by_role("checkbox").check()
    expect(page.get_by_role("table", name="Qualifiers")).to_contain_text("7,500")
    look(page, "league-final")
    laptop.click("Seat the qualifiers")
    assert laptop.tournament == final

    page.goto(page.url.replace(final, "new"))
    laptop.click("Edit levels, chips, fees and prizes")
    laptop.click("Paste from a spreadsheet")
    laptop.field("Rows from your spreadsheet").fill("SB\tBB\tMinutes\n300\t600\t12\n500\t1,000\t12")
    look(page, "paste-levels")
    laptop.submit("Replace the levels")
    expect(laptop.field("Level 2: Big blind")).to_have_value("1,000")
