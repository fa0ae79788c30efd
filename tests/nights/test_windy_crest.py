"""A home game: a tournament with on-time bonuses, then dealer's choice, a bad beat and who owes whom."""

import re
from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.nights.steps import PIN, add_staff, create_owner, go_to, scan_pairing_code, sign_in, tap_in
from tests.support.browser import look
from tests.support.director import NAMES, Console

ZONE, HOST = "America/Chicago", "Walt Okoro"
RUNNING_LATE, NO_SHOW, TARDY, *ON_TIME = (*NAMES[6:17], HOST)
# The first to bust start the cash game, and sit in this order.
CASH_PLAYERS = ON_TIME[:5]
CAPTAIN = CASH_PLAYERS[0]
# Eleven stacks of 11,000 and one of 10,000, less the 9,800 that the no-show had left. ICM shares $312 and $168.
LAST_THREE = {HOST: (60_000, "$213.06"), TARDY: (40_000, "$169.08"), RUNNING_LATE: (21_200, "$97.86")}


def test_a_league_night_then_dealers_choice_and_a_bad_beat(night):
    eight = datetime.now(ZoneInfo(ZONE)).replace(hour=20, minute=0, second=0, microsecond=0) + timedelta(days=1)
    night.open_at(eight - timedelta(hours=3))
    host = create_owner(night, "Windy Crest", name=HOST, time_zone=ZONE)
    set_up(host, eight)
    take_prepayments(host)
    night.wait_until(eight - timedelta(minutes=20))
    greet_the_guests(host)
    tv = follow_link(night, host, "tv", "More", "Link for a TV")
    tv.shows("Starts at 20:00")
    look(tv.page, "windy-tv-before")

    night.wait_until(eight + timedelta(minutes=2))
    phone = start_from_the_table(night)
    pull_the_no_show(night, phone, tv)
    reach_the_final_table(night, phone)

    tablet = open_the_cash_table(night, host)
    play_a_round_of_omaha(tablet)
    deal_a_bad_beat(tablet, phone, tv)
    chop(phone, tv)
    settle_up(host)
    count_the_money(host)


def set_up(host, eight):
    host.shows("Nothing is running")
    look(host.page, "windy-first-screen")
    host.create("windy-crest")
    host.shows("League night$40 · $20 hospitality a month · 10,000 chips · 10% more if on time")
    look(host.page, "windy-new")
    host.field("Advertised start").fill(f"{eight:%Y-%m-%dT%H:%M}")
    host.field("Tables to open").fill("2")
    host.page.get_by_label("Dealers tap the hands on tablets").uncheck()
    host.click("Create tournament")
    host.shows("Next, register the players")
    host.shows("Starts at 20:00")
    look(host.page, "windy-empty")


def meet(console, name):
    console.look_up(name)
    console.click("Add player")


def take_prepayments(host):
    for name in (RUNNING_LATE, NO_SHOW):
        meet(host, name)
        host.field("Transfer").check()
        host.page.get_by_label("Not here yet").check()
        expect(host.dialog).to_contain_text(re.compile(r"\$60With \$20 for the month.*11,000With 1,000 for being"))
        look(host.page, "windy-prepay")
        host.submit("Enter")


def greet_the_guests(host):
    host.page.reload()
    for name in ON_TIME:
        meet(host, name)
        if name == CAPTAIN:
            host.page.get_by_label("Not here yet").check()
            expect(host.dialog).to_contain_text("had to pay before 18:00")
            look(host.page, "windy-too-late-to-prepay")
            host.page.get_by_label("Not here yet").uncheck()
        expect(host.dialog).to_contain_text("Chips11,000")
        host.submit("Enter")
    host.shows("Prize pool$440")
    look(host.page, "windy-registered")


def follow_link(night, console, device, *buttons):
    console.click(*buttons)
    link = console.field("Link").input_value()
    console.page.reload()
    return Console(night.open(re.sub(r"^http://[^/]+", "", link), on=device))


def start_from_the_table(night):
    """The host plays too, so the rest of the tournament is run from a phone."""
    phone = sign_in(night, HOST, on="phone")
    phone.page.get_by_role("link", name="League night").click()
    phone.click("Start tournament")
    look(phone.page, "windy-start")
    phone.submit("Shuffle up and deal")
    phone.shows("Hard stop 03:30")
    look(phone.page, "windy-running")
    phone.click("Late entry")
    meet(phone, TARDY)
    expect(phone.dialog).to_contain_text("10,000Too late for the on-time bonus")
    look(phone.page, "windy-tardy")
    phone.submit("Enter")
    expect(phone.dialog).to_contain_text(f"{TARDY}: Table")
    look(phone.page, "windy-late-entry")
    phone.close()
    phone.page.locator(".seat-player", has_text=RUNNING_LATE).click()
    expect(phone.button("Has arrived")).to_be_visible()
    look(phone.page, "windy-arrived")
    phone.click("Has arrived")
    phone.close()
    return phone


def pull_the_no_show(night, phone, tv):
    night.wait(minutes=85)
    phone.page.reload()
    tv.page.reload()
    tv.shows("Colour up to 100s")
    look(tv.page, "windy-tv-break")
    phone.click("Colour up")
    look(phone.page, "windy-colour-up")
    phone.submit("Colour up")
    night.wait(minutes=11)
    phone.page.reload()
    go_to(phone, "Tournaments")
    phone.shows("Under way1 alert")
    look(phone.page, "windy-list")
    phone.page.get_by_role("link", name="League night").click()
    phone.shows(f"{NO_SHOW} has not arrived.")
    look(phone.page, "windy-no-show")
    phone.click("Pull the chips")
    phone.field("Chips picked up").fill("9,800")
    look(phone.page, "windy-pull")
    phone.submit("Take their chips out of play")
    phone.shows(f"{NO_SHOW} is out: 12th.")


def bust(phone, name):
    phone.click(f"Bust: {name}")
    phone.submit("Record the bust")
    expect(phone.button(f"Bust: {name}")).to_have_count(0)


def reach_the_final_table(night, phone):
    for name in CASH_PLAYERS[:2]:
        bust(phone, name)
    phone.button("Add a table").scroll_into_view_if_needed()
    expect(phone.button("1 alert")).to_be_in_viewport()
    look(phone.page, "windy-final-table-due")
    phone.click("1 alert")
    expect(phone.button("Draw the final table")).to_be_in_viewport()
    phone.click("Draw the final table")
    phone.shows("to call out")
    look(phone.page, "windy-final-table")
    for name in CASH_PLAYERS[2:]:
        bust(phone, name)
    guest = follow_link(night, phone, "phone", "QR code for players")
    guest.page.get_by_role("button", name=TARDY).click()
    guest.shows(re.compile(r"Table 1, seat \d10,000 chips at the last count"))
    look(guest.page, "windy-guest")
    guest.page.close()


def open_the_cash_table(night, host):
    add_staff(host, {CAPTAIN: "captain"})
    go_to(host, "Cash games")
    host.click("New game", "Mix in another")
    look(host.page, "windy-cash-new")
    expect(host.field("House rules")).to_have_value("windy-crest")
    host.field("Betting 2").select_option("pot_limit")
    host.field("Order of the games").select_option("dealers_choice")
    host.submit("Put it on the board")
    host.click("Open a table")
    host.field("Name").fill("Circus")
    host.submit("Open the table")
    for name in CASH_PLAYERS:
        host.field("Seat a player").fill(name)
        host.page.keyboard.press("Enter")
        host.click("$200")
        host.submit("Take $200 and seat")
    host.page.get_by_role("link", name="Circus").click()
    host.click("Pair a tablet")
    tablet = tap_in(scan_pairing_code(night, host), CAPTAIN)
    look(host.page, "windy-cash-table")
    look(tablet.page, "windy-tablet")
    return tablet


def choose(tablet, game):
    tablet.page.get_by_role("button", name=re.compile(" chooses$")).click()
    Console(tablet.page).submit(game)


def play_a_round_of_omaha(tablet):
    choose(tablet, "Pot-Limit Omaha")
    for _ in CASH_PLAYERS:
        tablet.tap("Start hand", *["Fold"] * 4)
    look(tablet.page, "windy-omaha-done")


def deal_a_bad_beat(tablet, phone, tv):
    choose(tablet, "No-Limit Hold'em")
    tablet.tap("Start hand")
    tablet.bet(50)
    tablet.tap("Call", *["Fold"] * 3, *["Checked round"] * 3)
    tablet.press(tablet.page.locator(".chair-plate:enabled").first)
    tablet.page.get_by_role("button", name="Jackpot", exact=True).click()
    tablet.cards("AsKsKd7c2h" + "KhKc" + "AhAd")
    tablet.page.get_by_role("button", name="Check the hand").click()
    tablet.shows("The floor has been told")
    look(tablet.page, "windy-bad-beat")
    look(phone.page, "windy-claim-banner")
    phone.click("Decide")
    expect(phone.button("Approve")).to_be_visible()
    look(phone.page, "windy-claim")
    phone.click("Approve", "Saw the cards on the table")
    phone.submit("Approve the claim")
    phone.click("Pay everyone")
    look(phone.page, "windy-pay-jackpot")
    phone.submit("Pay $99.99")
    look(phone.page, "windy-jackpot-paid")
    tv.shows("Bad Beat$100.01")
    look(tv.page, "windy-tv")
    go_to(phone, "Tournaments")
    phone.page.get_by_role("link", name="League night").click()


def chop(phone, tv):
    for name in ON_TIME[5:8]:
        bust(phone, name)
    phone.tab("Prizes")
    look(phone.page, "windy-prizes")
    phone.click("Chop")
    phone.shows("Count stacks")
    look(phone.page, "windy-chop-uncounted")
    phone.click("Count stacks")
    for name, (stack, _) in LAST_THREE.items():
        phone.field(name).fill(str(stack))
    expect(phone.dialog).to_contain_text("Together: 121,200, of 121,200 in play")
    look(phone.page, "windy-count")
    phone.submit("Record the count")
    expect(phone.dialog).to_contain_text(LAST_THREE[HOST][1])
    for name in LAST_THREE:
        phone.field(name).check()
    look(phone.page, "windy-chop")
    phone.submit("Agree, and end the tournament")
    expect(phone.button(f"Pay {HOST}")).to_be_in_viewport()
    look(phone.page, "windy-finished")
    tv.shows(f"1st{HOST}$213.06")
    look(tv.page, "windy-tv-podium")
    for name, (_, prize) in LAST_THREE.items():
        phone.click(f"Pay {name}")
        phone.dialog.get_by_label("Signed for by").check()
        phone.submit(f"Pay {prize}")
    phone.shows("Hospitality$240Paid out$480")
    look(phone.page, "windy-paid")
    go_to(phone, "Tournaments")
    phone.shows("Tables still open")
    look(phone.page, "windy-earlier")
    phone.click("League night", "Close the tables")
    phone.submit("Close them for good")


def settle_up(host):
    """The hand's loser is down $50 and the blinds $3. Its winner is up $52, and $1 was dropped for the jackpot."""
    for name in CASH_PLAYERS:
        host.click(f"Cash out: {name}")
        host.dialog.get_by_role("button", name="Pay $").click()
        expect(host.button(f"Cash out: {name}")).to_have_count(0)
    host.click("Cash games", "Shift")
    debts = host.page.get_by_role("table", name="Who owes whom")
    expect(debts).to_contain_text("The house")
    balances = Counter()
    for row in debts.locator("tbody tr").all():
        payer, payee, amount = row.locator("td, th").all_inner_texts()
        balances.update({payer: -int(amount[1:]), payee: int(amount[1:])})
    assert balances.pop("The house") == 1
    assert sorted(balances.values()) == [-50, -2, -1, 52]
    debts.scroll_into_view_if_needed()
    look(host.page, "windy-debts")

    host.click("Close the shift")
    host.field("Counted in the drawer").fill("1")
    look(host.page, "windy-close-shift")
    host.submit("Sign the count")
    host.click("Second signature")
    host.field("Second signer").select_option(label=CAPTAIN)
    host.field("Their PIN or password").fill(PIN)
    host.submit("Sign and close")
    host.shows("Closed on")


def count_the_money(host):
    go_to(host, "Jackpots")
    host.page.get_by_role("link", name="Bad Beat").first.click()
    host.click("Count")
    host.field("Counted").fill("100.01")
    host.field("Counted before").select_option("player")
    host.field("Witness").fill(TARDY)
    host.page.keyboard.press("Enter")
    expect(host.dialog).to_contain_text(f"{TARDY} is the witness.")
    look(host.page, "windy-jackpot-count")
    host.submit("Record the count")
    host.tab("Counts")
    host.shows("As recorded")

    # Ten paid $60 in cash and two by transfer, and the prizes went out in cash.
    go_to(host, "Desk")
    host.click("Drawer 1: $120", "Count and close")
    host.field("Cash counted").fill("120")
    look(host.page, "windy-drawer")
    host.submit("Close drawer")
    expect(host.page.get_by_role("table", name="Closing counts")).to_contain_text("$120$120")
