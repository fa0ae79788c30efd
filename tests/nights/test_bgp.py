"""A bar league's first two nights, run from one phone."""

import re

from playwright.sync_api import expect

from tests.nights.steps import create_owner, go_to
from tests.support.browser import look
from tests.support.director import NAMES, Console

MEMBERS = NAMES[5:15]
GUEST, UNLUCKY = "Walk-in Wanda", "Otto Late"


def test_two_league_nights_from_one_phone(night):
    phone = create_owner(night, "The Anchor", on="phone", time_zone="America/Chicago")
    set_up(phone)
    sign_in_the_field(phone)
    player = follow_from_a_players_phone(night, phone, GUEST)
    player.shows("Waiting, 1st in line")
    start(phone)

    bust(phone, MEMBERS[9])
    look(phone.page, "bgp-alternate")
    phone.click(f"Seat {GUEST}")
    player.shows(re.compile(r"Table 1, seat \d+2,000 chips"))
    serve_a_penalty(night, phone, MEMBERS[0])
    take_the_first_break(night, phone)
    leave_for_too_long(night, phone, MEMBERS[8])
    for name in (*MEMBERS[7:0:-1], GUEST):
        bust(phone, name)
    phone.shows("One player has all the chips.")
    phone.shows(f"1st{MEMBERS[0]}1102nd{GUEST}No league ID")
    look(phone.page, "bgp-finished")
    phone.click("Close the tables")
    phone.submit("Close them for good")

    # Eleven played, and the guest was second with no league ID.
    phone.click("League standings")
    first_night = [110, 80, 70, 60, 50, 40, 30, 20, 10, 0]
    assert standings(phone, 11) == {GUEST: 0, **dict(zip(MEMBERS, first_night, strict=True))}

    second_night(phone)
    player.click("League standings")
    points = standings(player, 11)
    assert list(points.items())[:3] == [(MEMBERS[0], 110 + 40), (MEMBERS[1], 80 + 55), (MEMBERS[2], 70 + 45)]
    look(player.page, "bgp-standings")


def set_up(phone):
    phone.create("bgp")
    phone.shows("No league, so no points.")
    phone.field("Most tables").fill("1")
    phone.page.get_by_label("Dealers tap the hands on tablets").uncheck()
    look(phone.page, "bgp-new")
    phone.click("New league")
    phone.field("League name").fill("Tuesdays at the Anchor")
    look(phone.page, "bgp-league")
    phone.submit("Found league")
    phone.click("Create tournament")


def sign_in_the_field(phone):
    rows = ["Name,League ID", *(f"{name},BGP-{number}" for number, name in enumerate(MEMBERS, 101))]
    phone.click("Enter a list")
    phone.field("CSV or spreadsheet file").set_input_files(
        {"name": "members.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    )
    phone.field("All have shown an ID of at least this age").fill("18")
    phone.click("Add 10 players", "Enter 10 players")
    phone.shows("10 of 10 players entered.")
    phone.close()
    for name in (GUEST, UNLUCKY):
        phone.look_up(name)
        phone.field("ID seen: 18 or older").check()
        phone.click("Add player")
        phone.submit("Enter")
        phone.shows(f"{name}: an alternate")
    look(phone.page, "bgp-sign-in")


def follow_from_a_players_phone(night, phone, name):
    phone.click("QR code for players")
    link = phone.field("Link").input_value()
    phone.close()
    player = Console(night.open(re.sub(r"^http://[^/]+", "", link), on="phone"))
    player.field("Find my seat").fill(name)
    player.page.get_by_role("button", name=name).click()
    return player


def start(phone):
    phone.click("Start tournament")
    phone.submit("Shuffle up and deal")
    phone.shows("Under way")


def bust(phone, name):
    phone.click(f"Bust: {name}")
    phone.submit("Record the bust")
    expect(phone.button(f"Bust: {name}")).to_have_count(0)


def seat_of(phone, name):
    return phone.page.locator(".seat-player", has_text=name)


def wake_after(night, phone, minutes):
    night.wait(minutes=minutes)
    phone.page.reload()


def serve_a_penalty(night, phone, name):
    """Rule 12: a warning, then five minutes."""
    seat_of(phone, name).click()
    for step in ("warning", "5 minutes"):
        phone.click("Penalty")
        expect(phone.dialog).to_contain_text(re.compile(f"next step: [^.]*{step}"))
        phone.submit("Give the penalty")
    look(phone.page, "bgp-entry")
    phone.close()
    phone.shows(re.compile(rf"{name} is on a penalty\. [45]:\d\d to go"))
    expect(seat_of(phone, name)).to_contain_text("Penalty")
    phone.page.evaluate("scrollTo(0, 0)")
    look(phone.page, "bgp-penalty")
    wake_after(night, phone, minutes=5)
    phone.shows(f"{name} may play again")
    expect(seat_of(phone, name)).not_to_contain_text("Penalty")


def take_the_first_break(night, phone):
    """Rule 8: alternates wait until it ends."""
    wake_after(night, phone, minutes=76)
    phone.shows("1 alternate")
    phone.click("Colour up")
    phone.submit("Colour up")
    wake_after(night, phone, minutes=15)
    phone.shows("Level 5100 / 200")
    phone.shows("10 of 11")


def leave_for_too_long(night, phone, name):
    """Rule 38."""
    seat_of(phone, name).click()
    phone.click("Is away")
    expect(phone.button("Is back")).to_be_visible()
    wake_after(night, phone, minutes=21)
    phone.shows(f"{name} is still away.")
    phone.click("Pull the chips")
    phone.submit("Take their chips out of play")
    phone.shows(f"{name} is out: 10th.")


def second_night(phone):
    """The phone remembers the house, the league and that there are no tablets."""
    go_to(phone, "Tournaments")
    phone.click("New tournament", "Create tournament")
    for number, name in enumerate(MEMBERS[:3], 101):
        phone.look_up(f"BGP-{number}")
        phone.submit("Enter")
        phone.shows(f"{name}: Table 1")
    start(phone)
    bust(phone, MEMBERS[0])
    bust(phone, MEMBERS[2])
    phone.shows("One player has all the chips.")


def standings(console, players):
    rows = console.page.get_by_role("table", name="Standings").locator("tbody tr")
    expect(rows).to_have_count(players)
    return {cells[1]: int(cells[2]) for cells in (row.split("\t") for row in rows.all_inner_texts())}
