import pytest
from playwright.sync_api import expect

from hands.commands.dealing import LEEWAY_MS
from tests.support.browser import look
from tests.support.tablet import OneTable, WiFi

pytestmark = pytest.mark.slow


def dealing(server, screens, stacks=(5000,) * 4, **setup):
    game = OneTable.start(server, stacks, **setup)
    tablet = game.tablet(screens)
    wifi = WiFi(tablet.page)
    tablet.has_the_rules()
    return game, tablet, wifi


def test_taps_kept_offline_land_once_and_in_order_even_after_a_reload(server, screens):
    game, tablet, wifi = dealing(server, screens)
    tablet.tap("Start hand")
    # This one is recorded, and its answer lost.
    wifi.hold()
    tablet.key("Call").click()
    wifi.cut()

    tablet.bet(800)
    tablet.tap("Fold")
    tablet.shows("3 taps kept")
    tablet.fits()
    look(tablet.page, "dealer-offline")
    tablet.page.reload()
    tablet.has_the_rules()
    tablet.tap("Fold", "Fold")
    tablet.shows("Hand 1 is over")
    wifi.restore()

    tablet.settle()
    assert game.stacks == [5500, 4900, 4800, 4800]
    late = [line for line in game.log() if line["source"] == "outbox" and not line["same_tap"]]
    assert len(late) == 4 and all(line["device_time_ms"] < line["at_ms"] for line in late)


def test_taps_fit_round_what_others_did_meanwhile_and_a_true_conflict_shows_both_sides(server, screens):
    game, tablet, wifi = dealing(server, screens)
    refused, names = tablet.page.get_by_role("region", name="Refused taps"), game.names
    tablet.tap("Start hand")
    wifi.cut()
    tablet.tap("Call", "Fold", "Call")
    game.do("hand.call", seat=4)
    game.do("hand.kill", seat=1, cause="other")
    wifi.restore()
    tablet.settle()
    expect(refused).to_be_hidden()
    assert game.stacks == [5000, 4800, 4800, 4800]

    wifi.cut()
    tablet.bet(600)
    tablet.tap("Call", "Fold")
    game.do("hand.raise", seat=3, to=1000)
    wifi.restore()
    expect(refused).to_contain_text(f"Not recorded: Seat 3, {names[3]} raises to 600.")
    expect(refused).to_contain_text("Seat 3 has 4,400")
    expect(refused).to_contain_text("Seat 3 has 4,000")
    look(tablet.page, "dealer-refused-taps")

    tablet.tap("Undo", "Send it again with the rest")
    expect(refused).to_be_hidden()
    assert game.stacks == [5000, 4800, 4400, 4400]


def test_a_hand_dealt_at_blinds_that_the_floor_had_changed_stands_on_the_dealers_word(server, screens):
    game, tablet, wifi = dealing(server, screens)
    wifi.cut()
    server.staff("director").do("tournament.set_clock", tournament=game.tournament, row=1)
    tablet.page.wait_for_timeout(LEEWAY_MS)
    tablet.tap("Start hand", "Rest fold")
    wifi.restore()
    tablet.shows("100/200, and the room had No-Limit Hold'em, 200/400")
    look(tablet.page, "dealer-other-terms")

    tablet.tap("It was dealt so with the rest")
    tablet.shows("Floor called")
    assert game.stacks == [5000, 4900, 5100, 5000]


def test_a_hand_from_paper_is_marked_with_both_times(server, screens):
    game = OneTable.start(server, [5000] * 3)
    tablet = game.tablet(screens)
    tablet.tap("Table", "Enter from paper")
    tablet.type(1945)
    tablet.tap("It was played at", "Start hand", "Fold", "Fold", "Table", "Back to live play", "Start hand")
    assert {line["source"] for line in game.log(1)} == {"paper"}
    assert {line["source"] for line in game.log(2)} == {"live"}

    tablet.page.goto(f"/replay/{game.table}/1")
    expect(tablet.page.get_by_role("region", name="The hand's log")).to_contain_text("Played 19:45:00, recorded")
