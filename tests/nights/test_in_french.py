"""A night in French, from the first screen to the results, and the dealer's keys in German."""

import re

from playwright.sync_api import expect

from tests.support.browser import Screens, chromium, look
from tests.support.director import Console
from tests.support.tablet import OneTable, Tablet, WiFi

_CLIPPED = """() => [...document.querySelectorAll(".tablet .key")]
  .filter((key) => key.scrollWidth > key.clientWidth || key.scrollHeight > key.clientHeight)
  .map((key) => key.textContent)"""
_CATALOGS = "performance.getEntries().map((it) => it.name).filter((name) => name.includes('/languages/'))"


def keys_fit(tablet, name=None):
    if name:
        look(tablet.page, name)
    tablet.fits()
    assert tablet.page.evaluate(_CLIPPED) == []


def test_a_night_in_french(server):
    game = OneTable.start(server, (5000,) * 2, buy_in_cents=75_025)
    with chromium() as browser:
        screens = Screens(browser, server)
        floor = Console(screens.open(f"/director/{game.tournament}", server.staff("director")))
        floor.page.get_by_role("button", name="Menu, ").click()
        floor.field("Language").select_option("fr")
        floor.shows("Cagnotte")
        look(floor.page, "french-director")

        tablet = Tablet(screens.open(f"/dealer/{game.table}?language=fr", server.tablet(game.table), on="tablet"))
        wifi = WiFi(tablet.page)
        tablet.has_the_rules()
        assert [name.split("/languages/")[1] for name in tablet.page.evaluate(_CATALOGS)] == ["fr/screens.json"]
        tablet.tap("Lancer la main")
        tablet.type(1500)
        tablet.tap("Relance à")
        tablet.shows(re.compile(r"relance à 1\s500\."))
        keys_fit(tablet, "french-tablet")

        wifi.cut(kept="Saisies gardées")
        tablet.waits = False
        tablet.tap("Tapis")
        expect(tablet.key("Annuler")).to_contain_text(re.compile(r"relance à 5\s000 et fait tapis"))
        wifi.restore(kept="Saisies gardées")
        tablet.waits = True
        tablet.tap("Suivre")
        tablet.seat(1)

        floor.shows("Ordre d’arrivée")
        floor.shows(re.compile(r"1\s500,50\s\$"))
        look(floor.page, "french-results")
        screens.close()
    assert screens.errors == []


def test_the_dealers_keys_fit_in_german(server):
    game = OneTable.start(server, (50_000,) * 9)
    with chromium() as browser:
        screens = Screens(browser, server)
        tablet = Tablet(screens.open(f"/dealer/{game.table}?language=de", server.tablet(game.table), on="tablet"))
        tablet.shows("Erste Hand")
        keys_fit(tablet, "german-between")
        tablet.tap("Hand starten")
        tablet.page.keyboard.type("1.500")
        expect(tablet.page.get_by_role("status", name="Betrag")).to_have_text("1.500")
        keys_fit(tablet, "german-betting")
        for sheet in ("Problem", "Floor", "Chips?", "Tisch"):
            tablet.tap(sheet)
            keys_fit(tablet)
            tablet.tap("Zum Tastenfeld")
        screens.close()
    assert screens.errors == []
