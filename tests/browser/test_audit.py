from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.command_line import cardspeak, cardspeak_json
from tests.support.packs import Pack

pytestmark = pytest.mark.slow

ROOM_SETTINGS = "/room"


def recount_in_mid_hand(server, times):
    """The dealer finds 100 more chips at one seat, again and again."""
    director = server.staff("owner")
    created = director.do("tournament.create", house="tda")
    tournament, (table,) = created["tournament"], created["tables"]
    for name in ("Zoë Núñez-Whitfield", "Ben", "Cy", "Dee"):
        player = director.do("player.add", name=name, id_seen_age=30)["player"]
        seat = director.do("tournament.enter", tournament=tournament, player=player)["seat"]
    director.do("tournament.start", tournament=tournament)
    tablet = server.tablet(table, "Marisol")
    tablet.do("table.start_hand", table=table, saw="now")
    for more in range(times):
        tablet.do("table.recount", table=table, seat=seat, stack=90_000 + 100 * more, saw="now")


def test_an_auditor_answers_the_four_questions(server, screens, tmp_path):
    auditor = server.staff("auditor")
    night = cardspeak_json("simulate", "--rules", "tda", "--players", 3, "--seed", 4, "--data", server.data)
    recount_in_mid_hand(server, 4)
    page = screens.open("/audit", auditor)

    with page.expect_popup() as opened:
        page.get_by_role("button", name="Read the report").click()
    expect(opened.value.get_by_role("table").first).to_contain_text(night["results"][0]["player"])
    look(opened.value, "audit-report")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the pack").click()
    download.value.save_as(whole := tmp_path / "pack.zip")
    cardspeak("verify", whole)
    page.get_by_label("Pack to verify").set_input_files(whole)
    expect(page.get_by_text("pack.zip is whole")).to_be_visible()
    look(page, "audit-verified")

    pack = Pack(whole.read_bytes())
    pack.lines = [line for at, line in enumerate(pack.lines) if at != pack.index("room", 2)]
    (cut := tmp_path / "cut.zip").write_bytes(pack.zipped().getvalue())
    page.get_by_label("Pack to verify").set_input_files(cut)
    expect(page.get_by_role("alert")).to_contain_text("Event 2 of room")
    look(page, "audit-not-verified")

    page.get_by_role("tab", name="Corrections").click()
    expect(page.get_by_role("table")).to_contain_text("Marisol")
    look(page, "audit-corrections")
    page.get_by_role("link", name="See each of Marisol's").click()
    expect(page.get_by_role("table", name="Events")).to_contain_text("Before:")
    look(page, "audit-search")
    page.get_by_role("link", name="Hand").first.click()
    page.wait_for_url("**/replay/*/*?at=*")
    page.go_back()
    expect(page.get_by_label("Type")).to_have_value("corrections")

    page.get_by_title("See the room at this moment").first.click()
    expect(page.get_by_text("Players left").last).to_be_visible()
    look(page, "audit-moment")
    page.get_by_role("tab", name="Leads").click()
    expect(page.get_by_text("4 of those went to that player")).to_be_visible()
    look(page, "audit-leads")
    page.get_by_role("tab", name="Variances").click()
    expect(page.get_by_text("chips over").first).to_be_visible()
    look(page, "audit-variances")
    page.get_by_role("tab", name="Keys and settings").click()
    expect(page.get_by_text("Fingerprint", exact=True)).to_be_visible()
    expect(page.get_by_role("tabpanel").get_by_role("button")).to_have_count(0)


def test_the_owner_sets_a_tax_threshold_and_changes_the_key(server, screens):
    page = screens.open("/audit/settings", server.staff("owner"))

    page.get_by_role("button", name="Set a threshold").click()
    page.get_by_label("Prize less buy-in").fill("5,000")
    page.get_by_label("From").fill("2026-01-01")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("table", name="Tax thresholds")).to_contain_text("5,000")

    page.get_by_role("button", name="Change the key").click()
    page.get_by_label("Reason").fill("A new year")
    page.get_by_role("dialog").get_by_role("button", name="Change the key").click()
    expect(page.get_by_text("Retired")).to_be_visible()
    look(page, "audit-settings")


def test_the_owner_sets_up_the_days_end_and_backups_and_exports_a_day(server, screens, tmp_path):
    owner = server.staff("owner")
    (folder := tmp_path / "backups").mkdir()
    page = screens.open(ROOM_SETTINGS, owner)

    page.get_by_label("The gaming day ends at").select_option("6")
    page.get_by_role("button", name="Choose a folder").click()
    page.get_by_label("Folder").fill(str(folder))
    look(page, "backups-plan")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.get_by_text("The last good backup was made")).to_be_visible(timeout=120_000)
    assert len(list(folder.iterdir())) == 1
    look(page, "backups")

    page.goto(page.url.replace(ROOM_SETTINGS, "/audit"))
    page.get_by_label("Covers").select_option("day")
    page.get_by_label("Which day").fill(
        day := f"{datetime.now(ZoneInfo('America/Chicago')) - timedelta(hours=6):%Y-%m-%d}"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the pack").click()
    download.value.save_as(pack := tmp_path / "day.zip")
    page.get_by_label("Pack to verify").set_input_files(pack)
    expect(page.get_by_text(f"the gaming day of {day}, from {day} 06:00")).to_be_visible()
    look(page, "audit-day")

    page.get_by_label("Pack to verify").set_input_files(Path(__file__).parents[1] / "released/0.1.0/pack.zip")
    expect(page.get_by_text("Not signed by this room.")).to_be_visible()
    expect(page.get_by_text("Verified.")).to_have_count(0)
    look(page, "audit-another-rooms")
