"""A director's or a cashier's hands on the real screens."""

import re

from playwright.sync_api import expect

FIRST = ("Ada", "Bao", "Cruz", "Dara", "Émile", "Femi", "Gus", "Hana")
LAST = ("Abara", "Grünewald-Castellanos", "Núñez")
NAMES = [f"{first} {last}" for last in LAST for first in FIRST]


class Console:
    """Acts in the topmost dialog, or on the page when none is open."""

    def __init__(self, page):
        self.page = page
        page.add_init_script("window.print = () => {}")
        page.evaluate("window.print = () => {}")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def paper(self):
        return self.page.locator("#paper")

    @property
    def tournament(self):
        self.page.wait_for_url(re.compile(r"/(director|desk)/\w{12}$"))
        return self.page.url.rsplit("/", 1)[1]

    def button(self, name):
        return (
            self.page.get_by_role("button", name=name, exact=True)
            .or_(self.page.get_by_role("link", name=name, exact=True))
            .last
        )

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).last

    def submit(self, name):
        """Presses the dialog's button, and waits for the dialog to close."""
        button = self.dialog.get_by_role("button", name=name, exact=True)
        button.click()
        expect(button).to_have_count(0)

    def close(self):
        dialog = self.dialog.element_handle()
        self.page.keyboard.press("Escape")
        dialog.wait_for_element_state("hidden")

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).first.click()

    def shows(self, text):
        expect(self.page.locator("#root")).to_contain_text(text)

    def create(self, house):
        self.click("New tournament")
        self.field("House rules").select_option(house)

    def look_up(self, name):
        self.field("Register a player").fill(name)
        self.page.keyboard.press("Enter")


def enter_all(floor, tournament, names, **details):
    for name in names:
        player = floor.do("player.add", name=name, id_seen_age=21, **details)["player"]
        floor.do("tournament.enter", tournament=tournament, player=player)


def seated(floor, tournament):
    """The players at each table, by the table's name."""
    tables = floor.view("tournament-tables", tournament=tournament)["tables"]
    return {table["name"]: [seat["player"] for seat in table["seats"] if seat["player"]] for table in tables}


def bust(floor, tournament, players):
    for player in players:
        floor.do("tournament.record_busts", tournament=tournament, busts=[{"entry": player["entry"]}])
