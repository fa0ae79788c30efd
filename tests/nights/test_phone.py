"""A player's evening on their own phone."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.test_cash import people, press, submit
from tests.support.browser import HOST, Screens, chromium_trusting, look
from tests.support.server import Server
from tests.support.services import eventually, free_port


def test_a_player_claims_joins_is_called_sits_and_replays_their_hand(tmp_path):
    served = Server(tmp_path / "room", "--https-port", str(free_port()))
    with served as server, chromium_trusting(server) as browser:
        screens = Screens(browser, server)
        evening(server, screens)
        notified(server, browser)
    assert screens.errors == []
    assert "Traceback" not in server.output, server.output


def evening(server, screens):
    owner = server.staff("owner")
    ana, ben, cy, zoe = people(owner, "Ana Adler", "Ben Birch", "Cy Cole", "Zoe Young")
    game = owner.do("cash.open_game", house="jack", spread={"small_blind_cents": 200, "big_blind_cents": 500})["game"]
    table = owner.do("cash.open_table", game=game, name="Cash 1", seats=3)["table"]
    for seat, player in enumerate((ana, ben, cy), 1):
        owner.do("cash.seat", game=game, player=player, amount_cents=50_000, table=table, seat=seat)
    night = owner.do("tournament.create", house="tda", starts_at_ms=round(time.time() + 7200) * 1000)["tournament"]
    owner.do("comps.give", player=zoe, amount_cents=1200, reason="Welcome")

    desk = screens.open("/player-phones", owner)
    desk.get_by_label("Let strangers sign up").click()
    expect(desk.get_by_label("Let strangers sign up")).to_be_checked()
    look(desk, "phones-policy")
    phone = screens.open("/phone", on="phone")
    expect(phone.get_by_role("button", name="Sign up")).to_be_visible()
    look(phone, "phone-stranger")

    desk.goto(f"/players/{zoe}")
    with desk.expect_response("**/api/claim-codes/") as issued:
        press(desk, "Code for their phone")
    expect(desk.get_by_alt_text("QR code for the phone")).to_be_visible()
    look(desk, "phones-code")
    phone.goto(issued.value.json()["url"])
    press(phone, "This is my phone")
    expect(desk.get_by_text("A phone has used the code.")).to_be_visible()

    press(phone, "Join the list")
    expect(phone.get_by_text("You are 1st on the list")).to_be_visible()
    press(phone, "Reserve a place")
    expect(phone.get_by_text("Your place is held")).to_be_visible()
    look(phone, "phone-games")

    desk.goto(f"/cash/games/{game}")
    owner.do("cash.cash_out", table=table, player=cy, amount_cents=50_000)
    press(desk, "Call")
    expect(phone.get_by_text("Your seat is ready")).to_be_visible()
    look(phone, "phone-called")
    press(phone, "Coming")
    expect(desk.get_by_text("Coming", exact=True)).to_be_visible()
    press(desk, "Seat")
    desk.get_by_label("Buy-in").fill("300")
    submit(desk, "Take $300 and seat")
    expect(phone.get_by_text("Cash 1, seat 3")).to_be_visible()

    owner.do("table.place_button", table=table, seat=1)
    owner.do("table.start_hand", saw="now", table=table)
    while turns := owner.view("table", table=table)["pad"]["options"]["turns"]:
        owner.do("hand.check" if turns[0]["check"] else "hand.call", saw="now", table=table, seat=turns[0]["seat"])
    owner.do("hand.show", saw="now", table=table, seat=3, cards=["As", "Ks"])
    owner.do("hand.award", saw="now", table=table, winners=[3])
    phone.get_by_role("link", name="Hands").click()
    expect(phone.get_by_text(re.compile("^Up "))).to_be_visible()
    look(phone, "phone-hands")
    phone.get_by_role("link", name="Cash 1, hand 1").click()
    phone.get_by_role("slider").press("End")
    expect(phone.get_by_text(re.compile("Zoe Y. wins"))).to_be_visible()
    look(phone, "phone-replay")

    desk.goto(f"/desk/{night}")
    expect(desk.get_by_role("table", name="Reserved places")).to_contain_text("Zoe Young")
    look(desk, "phones-reserved")
    press(desk.get_by_role("table", name="Reserved places"), "Enter")
    submit(desk, "Enter")
    phone.get_by_role("link", name="Results").click()
    expect(phone.get_by_text("$12", exact=True)).to_be_visible()
    look(phone, "phone-results")

    phone.get_by_role("link", name="Me", exact=True).click()
    with phone.expect_download() as saved:
        press(phone, "Download my data")
    assert [hand["cards"] for hand in json.loads(saved.value.path().read_text())["hands"]] == [["As", "Ks"]]
    press(phone, "Exclude myself")
    phone.get_by_label("For how long").select_option("30")
    submit(phone, "Keep me out")
    expect(phone.get_by_text("You have asked to be kept out until")).to_be_visible()
    look(phone, "phone-me")

    owner.do("phone.revoke", player=zoe)
    phone.get_by_label("Name").fill("Yan Xu")
    press(phone, "Sign up")
    expect(phone.get_by_text("Yan Xu")).to_be_visible()


def notified(server, browser):
    """The worker that a phone registers stores no screens, and shows what is pushed to it."""
    origin = f"https://{HOST}:{server.https_port}"
    context = browser.new_context(permissions=["notifications"])
    page = context.new_page()
    page.goto(f"{origin}/phone")
    devtools, registered = context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    page.evaluate("navigator.serviceWorker.register('/service-worker.js', {scope: '/phone'}).then(() => null)")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    notice = json.dumps({"title": "Riverside", "text": "Your seat is ready.", "tag": "game"})
    pushed = {"origin": origin, "registrationId": registered[0]["registrationId"], "data": notice}
    devtools.send("ServiceWorker.deliverPushMessage", pushed)
    shown = "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then((all) => all.map((it) => it.body))"

    assert eventually(lambda: page.evaluate(shown)) == ["Your seat is ready."]
    assert page.evaluate("caches.keys()") == []
