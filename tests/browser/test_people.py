"""Slips with players, house rules and passwords, put right from the screens."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.server import PASSWORD, Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("people") / "room") as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_a_lost_import_a_banned_double_a_merge_and_a_second_editor(screens, server):
    floor = server.staff("director")
    ana = floor.do("player.add", name="Ana López")["player"]
    floor.do("player.ban", player=ana, reason="Her own wish", self_excluded=True)
    floor.do("player.add", name="Cy Dunn")
    page = screens.open("/players/import", floor)
    rows = b"Name,Email\nBen Ames,\nCy Dunn,cy@example.org\nAna M. Lopez,"
    field(page, "CSV or spreadsheet file").set_input_files({"name": "list.csv", "mimeType": "text/csv", "buffer": rows})
    page.get_by_label("Update 1 player already here").check()

    def lose_the_answer(route):
        request = route.request
        route.fetch(
            url=f"http://127.0.0.1:{server.port}/api/players/imports/",
            headers={"Cookie": request.header_value("cookie")},
        )
        route.abort()

    page.route("**/api/players/imports/", lose_the_answer, times=1)
    button(page, "Add 2 players, update 1").click()
    expect(page.get_by_role("alert")).to_contain_text("try again")
    button(page, "Add 2 players, update 1").click()
    expect(page.get_by_text("4 players", exact=True)).to_be_visible()
    page.go_back()
    button(page, "Withdraw list.csv").click()
    button(page, "The wrong file").click()
    button(page, "Withdraw").click()
    expect(page.get_by_text("Withdrawn: 2 removed")).to_be_visible()

    page.get_by_role("main").get_by_role("link", name="Players").click()
    button(page, "New player").click()
    field(page, "Name").fill("Anna Lopez")
    page.get_by_label("How do you know").fill("Her ID has another birth date")
    look(page, "new-player-double")
    button(page, "Add player").click()
    button(page, "Merge another record").click()
    field(page, "The other record").fill("cy")
    page.get_by_role("option", name="Cy Dunn").click()
    button(page, "Added twice").click()
    button(page, "Merge").click()
    expect(page.get_by_text("cy@example.org")).to_be_visible()
    floor.do("player.add", name="Anna B. Lopez")
    expect(button(page, "Merge: Anna B. Lopez")).to_be_visible()
    look(page, "player-records")
    button(page, "Undo the merge: Cy Dunn").click()
    button(page, "They are two people").click()
    button(page, "Undo the merge").click()
    expect(page.get_by_text("cy@example.org")).to_be_hidden()

    button(page, "Edit").click()
    field(page, "Phone").fill("555 0101")
    floor.do("player.change", player=page.url.rpartition("/")[2], name="Anna Ruiz", details={"phone": "555 0199"})
    button(page, "Save").click()
    expect(field(page, "Phone")).to_have_accessible_description(re.compile("555 0199"))
    button(page, "Save").click()
    expect(page.get_by_text("555 0101")).to_be_visible()
    expect(page.get_by_role("heading", name="Anna Ruiz", exact=True)).to_be_visible()
    button(page, "Ban or exclude").click()
    field(page, "Days").fill("0")
    field(page, "Reason").fill("A slip")
    button(page, "Ban").click()
    expect(field(page, "Days")).to_have_accessible_description("“Days” must be at least 1.")


def test_a_house_editor_keeps_its_edits_and_an_owner_changes_their_password(screens, server):
    owner, asked = server.staff("owner"), []
    house = owner.do("house.copy", house="jack", name="Ours")["house"]
    page = screens.open(f"/houses/{house}", owner)
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.get_by_role("link", name="Edit").click()
    field(page, "Clock").fill("45")
    page.get_by_role("link", name="Cancel").click()
    with page.expect_event("dialog"):
        page.evaluate("history.back()")
    expect(field(page, "Clock")).to_have_value("45")
    assert len(asked) == 2

    owner.do("house.upload", house=house, file=b64encode(b'name = "Theirs"\nextends = "jack"').decode())
    expect(field(page, "Name")).to_have_value("Theirs")
    page.get_by_role("tab", name="Cash games").click()
    field(page, "Hard stop").fill("2am")
    page.get_by_role("tab", name="Jackpots").click()
    button(page, "Review changes").click()
    expect(field(page, "Hard stop")).to_have_accessible_description(re.compile("like 02:00"))
    field(page, "Hard stop").fill("02:00")
    button(page, "Review changes").click()
    expect(page.get_by_role("dialog").get_by_role("row")).to_have_count(3)
    button(page, "Save the rules").click()
    expect(page.get_by_role("heading", name="Theirs", exact=True)).to_be_visible()
    assert len(asked) == 2

    page.goto("/me")
    field(page, "Present password").fill("not this one")
    field(page, "New PIN").fill("2580")
    button(page, "Save").click()
    expect(field(page, "Present password")).to_have_accessible_description(re.compile("not your present"))
    field(page, "Present password").fill(PASSWORD)
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
