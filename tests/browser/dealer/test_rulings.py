import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.tablet import OneTable

pytestmark = pytest.mark.slow


class Floor:
    def __init__(self, game, screens):
        self.page = screens.open(f"/replay/{game.table}", game.server.staff("director"))
        self.dialog = self.page.get_by_role("dialog")

    def open(self, ruling):
        self.page.get_by_role("button", name=ruling).click()

    def pick(self, question, seat):
        self.dialog.get_by_role("group", name=question).get_by_role("button", name=f"{seat} ").click()

    def confirm(self):
        self.dialog.get_by_label("Reason").fill("The floor saw it.")
        self.dialog.get_by_role("button", name="Confirm the ruling").click()
        expect(self.dialog).to_be_hidden()


def test_the_floor_rules_on_a_hand_under_way_and_overrides_the_window_for_one_that_is_over(server, screens):
    game = OneTable.start(server, [5000] * 4)
    game.do("table.start_hand")
    game.do("hand.raise", seat=4, to=600)
    game.do("hand.call", seat=1)
    floor = Floor(game, screens)

    floor.open("Correct an amount")
    floor.dialog.get_by_label("The last bet should have been").fill("800")
    floor.confirm()
    assert game.stacks == [4200, 4900, 4800, 4200]

    for ruling, status in (("Kill a hand", "dead"), ("Revive a hand", "live")):
        floor.open(ruling)
        floor.pick("Whose hand", 1)
        floor.confirm()
        assert game.view()["felt"]["seats"][0]["status"] == status

    floor.open("Allow an action")
    floor.dialog.get_by_label("To", exact=True).fill("900")
    floor.confirm()
    assert game.stacks[1] == 4100

    floor.page.get_by_role("button", name=f"{game.names[4]} raises to 600").click()
    floor.open("Rewind the hand")
    floor.confirm()
    assert game.stacks == [5000, 4900, 4800, 4400]

    game.do("hand.fold_to", seat=4)
    floor.open("Hold a pot")
    floor.confirm()
    game.do("table.start_hand")
    floor.open("Award a pot again")
    floor.pick("Who wins it", 4)
    floor.confirm()
    assert game.view()["held_pots"] == []

    floor.open("Move chips")
    floor.pick("Who pays", 1)
    floor.pick("Who is paid", 2)
    floor.dialog.get_by_label("How much").fill("9000")
    expect(floor.dialog).to_contain_text("4,000 short")
    floor.dialog.get_by_role("button", name="Cancel").click()

    floor.open("Void the hand")
    floor.dialog.get_by_label("Override the house's window").check()
    floor.confirm()
    assert game.stacks == [5000, 5000, 4900, 4800]


def test_a_penalty_offers_the_houses_next_step_and_shows_on_the_table(server, screens):
    game = OneTable.start(server, [5000] * 3)
    game.do("table.start_hand")
    game.do("penalty.give", seat=2, kind="verbal", offence="conduct", reason="Swearing")
    game.do("floor.call", about="conduct", seat=2)
    floor = Floor(game, screens)

    floor.page.get_by_role("button", name="Penalty", exact=True).click()
    expect(floor.dialog).to_contain_text("Swearing")
    expect(floor.dialog.get_by_label("Hands", exact=True)).to_have_value("1")
    look(floor.page, "penalty")
    floor.dialog.get_by_label("Penalty", exact=True).select_option(label="Missed rounds")
    floor.dialog.get_by_role("button", name="Give the penalty").click()
    expect(floor.page.locator('.chair[data-seat="2"]')).to_contain_text("Penalty 3 hands")
