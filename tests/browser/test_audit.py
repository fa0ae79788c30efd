from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.command_line import cardspeak, cardspeak_json
from tests.support.packs import Pack


def test_an_auditor_answers_the_four_questions(server, screens, tmp_path):
    auditor = server.staff("auditor")
    night = cardspeak_json("simulate", "--rules", "tda", "--players", 5, "--seed", 4, "--data", server.data)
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
    expect(page.get_by_role("table")).to_contain_text("Dealer")
    look(page, "audit-corrections")
    page.get_by_role("link", name="See each of Dealer's").click()
    expect(page.get_by_role("table", name="Events")).to_contain_text("Before:")
    look(page, "audit-search")
    page.get_by_role("link", name="Hand").first.click()
    page.wait_for_url("**/replay/*/*?at=*")
    page.go_back()
    expect(page.get_by_label("Type")).to_have_value("corrections")

    page.get_by_title("See the room at this moment").first.click()
    expect(page.get_by_text("Players left")).to_be_visible()
    look(page, "audit-moment")
    page.get_by_role("tab", name="Leads").click()
    expect(page.get_by_text("No lead on these days")).to_be_visible()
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
