import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.server import PIN
from tests.support.tablet import Tablet

pytestmark = pytest.mark.slow

LONG_NAME = "María-Fernanda Castellanos de Ávila"
PAPER = {"width": 700, "height": 1000}


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def submit(page, name):
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def pick(page, label, name):
    page.get_by_role("combobox", name=label).fill(name)
    page.get_by_role("option", name=re.compile(f"^{name}")).click()


def people(floor, *names):
    return [floor.do("player.add", name=name, id_seen_age=21)["player"] for name in names]


def test_from_the_waiting_list_to_a_shift_closed_in_balance(server, screens):
    floor = server.staff("director")
    *seated, _ = people(floor, "Ana", "Ben", "Cy", "Dee", "Eli", "Xia Zhou")
    desk = screens.open("/cash", server.staff("cashier"))
    press(desk, "New game")
    desk.get_by_label("House rules").select_option("jack")
    desk.get_by_label("Game", exact=True).select_option("omaha")
    desk.get_by_label("Betting").select_option("pot_limit")
    desk.get_by_label("Small blind").fill("2")
    desk.get_by_label("Big blind").fill("5")
    look(desk, "cash-new-game")
    submit(desk, "Put it on the board")
    press(desk, "Open a table")
    desk.get_by_label("Seats", exact=True).select_option("5")
    submit(desk, "Open the table")
    game = floor.view("cash-games")["games"][0]["game"]
    for player in seated:
        table = floor.do("cash.seat", game=game, player=player, amount_cents=50_000)["table"]
    floor.do("table.place_button", table=table, seat=1)

    pick(desk, "Add to the list", "Xia Zhou")
    expect(desk.get_by_role("list", name="Waiting list")).to_contain_text("Xia Zhou")
    floor.do("cash.cash_out", table=table, player=seated[3], amount_cents=50_000)
    press(desk, "Call")
    expect(desk.get_by_text("Called at")).to_be_visible()
    press(desk, "Seat")
    desk.get_by_label("Buy-in").fill("50")
    press(desk, "Take $50 and seat")
    expect(desk.get_by_role("alert")).to_have_text("The minimum buy-in is $100.")
    desk.get_by_label("Buy-in").fill("300")
    submit(desk, "Take $300 and seat")

    tablet = Tablet(screens.open("/dealer", server.tablet(table), on="tablet"))
    tablet.tap("Start hand", "Fold", "Fold", "Fold", "Fold")
    tablet.seat(4)
    tablet.tap("Away", "Start hand", "Fold", "Fold", "Fold")
    expect(tablet.chair(4)).to_contain_text("Owes both")
    tablet.seat(4)
    look(tablet.page, "cash-tablet-seat")
    tablet.tap("Back")
    expect(tablet.key("Buy the button")).to_be_visible()
    look(tablet.page, "cash-tablet-prompt")
    tablet.tap("Buy the button")
    tablet.shows("Seat 4 buys the button, $5 live + $2 dead.")
    tablet.tap("Start hand")
    expect(tablet.key("Pot")).to_contain_text("17")
    tablet.tap("Pot", "Fold", "Fold", "Fold", "Call", "Checked round", "Checked round", "Checked round")
    tablet.seat(4)

    # Xia put in $19 of a pot of $36, which was raked $3.
    desk.get_by_role("link", name="Cash 1").click()
    press(desk, "Cash out: Xia Zhou")
    submit(desk, "Pay $314")
    desk.get_by_role("link", name="Cash games").last.click()
    desk.get_by_role("link", name="Shift", exact=True).click()
    press(desk, "Close the shift")
    desk.get_by_label("Counted in the drawer").fill(str(5 * 500 + 300 - 500 - 314))
    look(desk, "cash-close-shift")
    submit(desk, "Sign the count")
    press(desk, "Second signature")
    desk.get_by_label("Second signer").select_option(label="Director")
    desk.get_by_label("Their PIN or password").fill(PIN)
    submit(desk, "Sign and close")

    expect(desk.get_by_text(re.compile(r"Closed on .* Seal \d+"))).to_be_visible()
    expect(desk.get_by_text("In balance", exact=True)).to_have_count(2)
    look(desk, "cash-shift")
    shift = floor.view("cash-shift", shift=1)
    assert (shift["count"]["variance_cents"], shift["books"]["rake_cents"], shift["second_signer"]) == (
        0,
        300,
        "Director",
    )
    desk.evaluate("window.print = () => {}")
    press(desk, "Print")
    desk.emulate_media(media="print")
    desk.set_viewport_size(PAPER)
    expect(desk.locator("#paper")).to_contain_text("Seal")
    look(desk, "cash-shift-printed")
    assert desk.locator("#paper table").evaluate("(table) => table.offsetWidth") <= PAPER["width"]


def test_a_busy_room_fits_the_desk_a_phone_and_the_lobby(server, screens):
    floor = server.staff("director")
    players = people(floor, LONG_NAME, *(f"Player {letter}" for letter in "ABCDEFGHIJKLMN"))
    stakes = [
        (100, 200, "holdem", "no_limit"),
        (200, 500, "omaha", "pot_limit"),
        (200, 400, "omaha_hi_lo", "fixed_limit"),
    ]
    spreads = [
        {"small_blind_cents": small, "big_blind_cents": big, "games": [{"game": game, "betting": betting}]}
        for small, big, game, betting in stakes
    ]
    game, *others = [floor.do("cash.open_game", house="jack", spread=spread)["game"] for spread in spreads]
    table = floor.do("cash.open_table", game=game, name="Cash 1", seats=10)["table"]
    for player in players[:10]:
        floor.do("cash.seat", game=game, player=player, amount_cents=1_234_567_800, override="High roller")
    for listed in (game, *others):
        for place, player in enumerate(players[10:] if listed == game else players[:10]):
            floor.do("waiting_list.join", game=listed, player=player, phoned=place == 2)
    floor.do("table.mark_away", table=table, seat=1)
    floor.do("cash.pick_up", table=table, player=players[9], amount_cents=1_234_567_800, reason="Away too long")
    floor.do("waiting_list.call", game=game, player=players[10])

    floor.do("cash.open_game", house="windy-crest", spread=spreads[0], name="The home game")

    lobby = screens.open("/lobby", server.viewer(), on="tv")
    expect(lobby.get_by_text("Seat ready")).to_be_visible()
    expect(lobby.get_by_role("group", name=re.compile("jackpot$"))).to_be_visible()
    expect(lobby.get_by_text("Castellanos")).to_have_count(0)
    look(lobby, "lobby")
    assert lobby.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for device in ("laptop", "phone"):
        page = screens.open("/cash", floor, on=device)
        expect(page.get_by_text("Called at")).to_be_visible()
        look(page, f"cash-board-{device}")
        page.get_by_role("link", name="Cash 1").click()
        expect(page.get_by_role("list", name="Seats")).to_contain_text(LONG_NAME)
        look(page, f"cash-table-{device}")

    press(page, f"More: {LONG_NAME}")
    look(page, "cash-seat-phone")
    page.get_by_role("link", name="Time and comps").click()
    press(page, "Correct")
    page.get_by_label("Minutes played").fill("130")
    press(page, "Was not clocked in")
    submit(page, "Correct it")
    expect(page.get_by_role("row", name=re.compile(r"2 h 10 min \$2"))).to_be_visible()
    look(page, "cash-player-phone")


def test_a_dealer_runs_a_dealers_choice_time_game_from_the_tablet(server, screens):
    floor = server.staff("director")
    games = [{"game": "holdem", "betting": "no_limit"}, {"game": "omaha", "betting": "pot_limit"}]
    spread = {
        "small_blind_cents": 100,
        "big_blind_cents": 200,
        "time_charge_cents": 500,
        "games": games,
        "mix": "dealers_choice",
    }
    game = floor.do("cash.open_game", house="windy-crest", spread=spread)["game"]
    table = floor.do("cash.open_table", game=game, name="Circus")["table"]
    for player in people(floor, "Ana", "Ben", "Cy", "Dee"):
        floor.do("cash.seat", game=game, player=player, amount_cents=10_000)
    floor.do("table.place_button", table=table, seat=1)
    tablet = Tablet(screens.open("/dealer", server.tablet(table), on="tablet"))
    page = tablet.page

    expect(tablet.key("Seat 4 straddles")).to_be_visible()
    look(page, "cash-tablet-choice")
    press(page, "Collect time, $5 each")
    press(page, "Ana chooses")
    submit(page, "Pot-Limit Omaha")
    tablet.seat(2)
    tablet.tap("Top up")
    page.get_by_role("dialog").locator(".digit").get_by_text("5", exact=True).click()
    look(page, "cash-tablet-top-up")
    submit(page, "Enter")
    tablet.tap("Seat 4 straddles")
    tablet.shows("Seat 4 straddles $4.")
    tablet.tap("Start hand")

    expect(tablet.key("Call")).to_contain_text("$4")
    tablet.shows("Next 3 hands: Pot-Limit Omaha")
    assert [seat["stack"] for seat in floor.view("table", table=table)["felt"]["seats"]] == [9500, 9900, 9300, 9100]


def test_the_floor_keeps_apart_reserves_plays_over_and_puts_money_right(server, screens):
    floor = server.staff("director")
    spread = {"small_blind_cents": 100, "big_blind_cents": 200}
    game = floor.do("cash.open_game", house="jack", spread=spread)["game"]
    floor.do("cash.open_table", game=game, name="Cash 1", seats=3)
    ana, ben, cy, _ = people(floor, "Ana", "Ben", "Cy", "Dee")
    for player in (ana, ben):
        floor.do("cash.seat", game=game, player=player, amount_cents=10_000)
    floor.do("cash.keep_apart", player=cy, other=ana, apart=True, reason="Brothers")
    page = screens.open("/cash", floor, on="phone")
    seats = page.get_by_role("list", name="Seats")

    pick(page, "Seat a player", "Cy")
    page.get_by_label("Buy-in").fill("100")
    press(page, "Take $100 and seat")
    submit(page, "Put on the list")
    expect(page.get_by_role("list", name="Waiting list")).to_contain_text("Cy")

    page.get_by_role("link", name="Cash 1").click()
    press(page, "Reserve")
    pick(page, "Player", "Dee")
    expect(seats).to_contain_text("Reserved for Dee")
    for name in ("More: Ben", "Away", "More: Ben", "Let someone play over"):
        press(page, name)
    pick(page, "Player", "Dee")
    page.get_by_label("Buy-in", exact=True).fill("60")
    submit(page, "Take $60 and seat")
    expect(seats).to_contain_text("Ben's seat")
    look(page, "cash-playing-over")

    press(page.get_by_role("row", name="Buy-in, Dee"), "Void")
    press(page, "Wrong amount")
    submit(page, "Void it")
    for name in ("More: Dee", "Cash out"):
        press(page, name)
    submit(page, "Pay $0")
    expect(seats.get_by_role("listitem").nth(1)).to_contain_text(re.compile(r"Ben.*Away.*\$100"))
    assert floor.view("cash-shift")["in_drawer_cents"] == 20_000
