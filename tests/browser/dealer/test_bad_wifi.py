from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.tablet import OneTable, WiFi


def test_taps_kept_offline_land_once_and_in_order_even_after_a_reload(server, screens):
    game = OneTable.start(server, [5000] * 4)
    tablet = game.tablet(screens)
    wifi = WiFi(tablet.page)
    tablet.tap("Start hand")
    # This one is recorded, and its answer lost.
    wifi.hold()
    tablet.key("Call").click()
    wifi.cut()

    tablet.tap("Seat 1")
    tablet.type(800)
    tablet.tap("Bet or raise to", "Seat 2", "Fold", "Seat 3", "Fold", "Seat 4", "Fold")
    tablet.shows("5 taps kept")
    tablet.fits()
    look(tablet.page, "dealer-offline")
    tablet.page.reload()
    wifi.restore()

    tablet.shows("Hand 1 is over")
    assert game.stacks == [5500, 4900, 4800, 4800]
    late = [line for line in game.log() if line["source"] == "outbox" and not line["same_tap"]]
    assert len(late) == 4 and all(line["device_time_ms"] < line["at_ms"] for line in late)


def test_taps_overtaken_by_a_spare_tablet_are_shown_with_why(server, screens):
    game = OneTable.start(server, [5000] * 4)
    tablet, names = game.tablet(screens), game.names
    wifi = WiFi(tablet.page)
    tablet.tap("Start hand")
    wifi.cut()
    tablet.tap("Seat 4", "Call", "Seat 1", "Fold")

    spare = game.tablet(screens)
    spare.tap("Call")
    wifi.restore()
    refused = tablet.page.get_by_role("region", name="Refused taps")
    expect(refused).to_contain_text(f"Not recorded: Seat 4, {names[4]} calls.")
    expect(refused).to_contain_text("Someone else changed this table first")
    expect(refused).to_contain_text(f"Seat 1, {names[1]} folds.")
    look(tablet.page, "dealer-refused-taps")

    tablet.tap("Discard this tap", "Send it again")
    expect(refused).to_be_hidden()
    expect(spare.chair(1)).to_contain_text("Folded")
    assert game.stacks == [5000, 4900, 4800, 4800]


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
