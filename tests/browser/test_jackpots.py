import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.server import PIN, Server
from tests.support.tablet import NAMES, Tablet

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("jackpots") / "room") as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def new_players(floor, names):
    return [floor.do("player.add", name=name, id_seen_age=21)["player"] for name in names]


def approve(page):
    button(page, "Approve").click()
    button(page, "Checked by replay").click()
    button(page, "Approve the claim").click()


def test_a_bad_beat_is_dealt_on_the_tablet_approved_on_a_phone_and_paid_and_the_meter_falls(screens, server):
    floor = server.staff("director")
    game = floor.do("cash.open_game", house="windy-crest", spread={"small_blind_cents": 100, "big_blind_cents": 200})[
        "game"
    ]
    table = floor.do("cash.open_table", game=game, name="Kitchen table")["table"]
    for seat, player in enumerate(new_players(floor, ("Ana", "Benoît Lefèvre-O'Shaughnessy", *NAMES[2:6])), 1):
        floor.do("cash.seat", game=game, player=player, amount_cents=20_000, table=table, seat=seat, override="Seated")
    floor.do("table.place_button", saw="now", table=table, seat=5)
    floor.do("jackpot.adjust", jackpot="windy-crest-bad-beat", amount_cents=35_000, reason="From the whiteboard")
    tv = screens.open("/lobby", server.viewer(), on="tv")
    meter = tv.get_by_role("group", name="Bad Beat jackpot")
    expect(meter).to_contain_text("$450Kings full or better beaten")
    look(tv, "jackpot-tv")
    phone = screens.open("/jackpots", floor, on="phone")
    tablet = Tablet(screens.open("/", server.tablet(table), on="tablet"))

    tablet.tap("Start hand")
    tablet.bet(10)
    tablet.tap("Fold", "Fold", "Fold", "Fold", "Call", *["Checked round"] * 3)
    tablet.seat(1)
    button(tablet.page, "Jackpot").click()
    tablet.cards("AsKsKd7c2h" + "KhKc" + "Ah")
    look(tablet.page, "jackpot-cards")
    tablet.cards("Ad")
    button(tablet.page, "Check the hand").click()
    tablet.shows("The floor has been told")
    look(tablet.page, "jackpot-tablet")

    expect(phone.get_by_role("link", name="Decide")).to_be_visible()
    look(phone, "jackpots-phone")
    phone.get_by_role("link", name="Decide").click()
    expect(phone.get_by_role("link", name="Replay")).to_have_attribute("href", f"/replay/{table}/1")
    look(phone, "jackpot-claim")
    approve(phone)
    button(phone, "Pay everyone").click()
    server.staff("owner").do("seal.make")
    button(phone, "Pay $449.98").click()
    expect(meter).to_contain_text("$100.02Aces full or better beaten")
    phone.evaluate("() => { window.print = () => {} }")
    button(phone, "Print the slips").click()
    expect(phone.locator(".sheet").first).to_contain_text(
        re.compile(r"Benoît.*\$225.*PayerDirector.*Seal 1: [0-9A-F]{4}-")
    )
    phone.emulate_media(media="print")
    look(phone, "jackpot-slips")

    desk = screens.open("/jackpots/windy-crest-bad-beat", server.staff("cashier"))
    button(desk, "Count").click()
    desk.get_by_label("Counted", exact=True).fill("99.02")
    desk.get_by_label("Witness").select_option(label="Director")
    desk.get_by_label("Their PIN or password").fill(PIN)
    button(desk, "Record the count").click()
    desk.get_by_role("tab", name="Counts").click()
    expect(desk.get_by_role("row", name="before Director")).to_contain_text("$1 short")
    desk.get_by_role("tab", name="Ledger").click()
    expect(desk.get_by_role("table", name="Ledger")).to_contain_text("Director pays Ana $112.50")
    look(desk, "jackpot")

    tablet.tap("Start hand", *["Fold"] * 5)
    tablet.seat(3)
    button(tablet.page, "Rabbit hunt").click()
    button(tablet.page, "2 streets, $2").click()
    expect(desk.get_by_role("table", name="Ledger")).to_contain_text("Cy pays $2 to see 2 streets")


def test_a_one_card_royal_at_a_table_with_no_tablet_pays_half_and_the_rest_is_there_next_game(screens, server):
    floor, jackpot = server.staff("director"), "assiniboia-royal-flush"
    made = floor.do("tournament.create", house="assiniboia", tapped=False)
    tournament = made["tournament"]
    for player in new_players(floor, NAMES):
        floor.do("tournament.enter", tournament=tournament, player=player)
    floor.do("jackpot.adjust", jackpot=jackpot, amount_cents=99_500, reason="Carried from last season")
    page = screens.open(f"/jackpots/{jackpot}", floor)
    page.get_by_role("tab", name="Entries").click()
    button(page, "Take $5 from Ana").click()
    expect(page.get_by_text("1 entered")).to_be_visible()
    floor.do("tournament.start", tournament=tournament)

    page.goto("/jackpots")
    button(page, "Enter a claim").click()
    page.get_by_label("Table", exact=True).select_option(floor.view("tables", host=tournament)["tables"][0]["table"])
    page.get_by_label("Lasted, in minutes").fill("0")
    page.get_by_label("Ana", exact=True).select_option("showed")
    page.get_by_role("dialog").get_by_role("button", name="Board").focus()
    page.keyboard.type("jdtdqdkd3c" + "ad5")
    look(page, "jackpot-floor-claim")
    page.keyboard.type("h")
    button(page, "Raise the claim").click()
    approve(page)
    button(page, "Pay Ana").click()
    button(page, "Pay $500").click()
    expect(page.get_by_text("Paid", exact=True)).to_be_visible()

    next_game = floor.do("tournament.create", house="assiniboia")["tournament"]
    phone = screens.open(f"/play/{next_game}", server.viewer(), on="phone")
    expect(phone.get_by_role("group", name="Royal Flush Progressive jackpot")).to_contain_text("$500")
    look(phone, "jackpot-player")
