"""The owner of the demo room goes through the month, comps, the rotation and other systems."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import Screens, chromium, look
from tests.support.receiver import Receiver
from tests.support.server import Server


def test_the_owners_office(tmp_path):
    with Server(tmp_path / "room", "--demo") as server, chromium() as browser, Receiver() as receiver:
        screens = Screens(browser, server)
        page = screens.open(re.search(r"/open/\S+next=/manager", server.output)[0])

        def click(name, role="button"):
            page.get_by_role(role, name=name).last.click()

        def fill(**fields):
            for label, text in fields.items():
                page.get_by_role("dialog").get_by_label(label, exact=True).fill(text)

        expect(page.get_by_role("button", name="Rake and time")).to_contain_text(re.compile(r"\$\d,\d{3}"))
        page.set_viewport_size({"width": 1366, "height": 1500})
        look(page, "manager")
        page.set_viewport_size({"width": 1366, "height": 768})
        click("Gave up waiting")
        expect(page.get_by_role("cell", name="Asked to come off").first).to_be_visible()
        with page.expect_download() as download:
            click("Export to xlsx")
        assert download.value.suggested_filename.endswith(".xlsx")
        look(page, "manager-rows")

        page.goto("/cash/comps")
        expect(page.get_by_text("Still owed")).to_be_visible()
        look(page, "comps")
        page.get_by_role("table", name="Balances").get_by_role("link").first.click()
        page.evaluate("window.print = () => {}")
        click("Spend comps")
        fill(Amount="2.50", For="Restaurant")
        click("Spend and print")
        expect(page.get_by_role("table", name="Comp slips")).to_contain_text("-$2.50")
        look(page, "comps-player")

        page.goto("/rotation")
        expect(page.get_by_text("There is no rotation")).to_be_visible()
        click("Arrange")
        for stop, dealer in enumerate(("Tess Marlow", "Uri Bell"), 1):
            click("Add a stop")
            page.get_by_label(f"Stop {stop}", exact=True).select_option(label="Cash 1" if stop == 1 else "Break")
            page.get_by_label(f"Dealer at stop {stop}").select_option(label=dealer)
        look(page, "rotation-arrange")
        click("Save")
        click("Push now")
        expect(page.get_by_role("row", name="Cash 1")).to_contain_text(re.compile("Uri Bell.*Tess Marlow"))
        look(page, "rotation")
        click("Downs and tips", "link")
        expect(page.get_by_role("table", name="Downs by dealer")).to_contain_text("Vic Adeyemi")
        look(page, "downs")

        page.goto("/systems")
        click("New key")
        fill(Name="Kiosk")
        click("Make the key")
        expect(page.get_by_label("Key", exact=True)).to_have_value(re.compile(".{40}"))
        click("Close")
        click("New webhook")
        fill(Name="Website", Address=receiver.url)
        click("Save")
        click("Send a test")
        expect(page.get_by_text("Delivered")).to_be_visible()
        assert json.loads(receiver.got[0].body)["type"] == "test"
        click("New overlay")
        page.get_by_label("Table").select_option(label="Cash 1")
        fill(**{"Delay in seconds": "0"})
        click("Save")
        link = page.get_by_label("Cash 1, delayed by").input_value()
        look(page, "systems")
        overlay = screens.open(link, on="tv")
        expect(overlay.get_by_role("listitem")).to_have_count(9)
        assert overlay.evaluate("getComputedStyle(document.body).backgroundColor") == "rgba(0, 0, 0, 0)"
        look(overlay, "overlay")
        assert screens.errors == []
