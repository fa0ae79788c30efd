"""Whoever holds the room's key can sign anything, so each report is compared with the events."""

import zipfile
from pathlib import Path
from typing import Annotated

import pytest
from msgspec import defstruct
from msgspec.structs import asdict

from room.audit import documents
from room.audit import pack as layout
from room.audit.book import TIME, Book, Column, sheet
from room.audit.hooks import hooks
from room.audit.keys import SigningKey
from room.audit.reports import rules
from room.audit.rules.audit import Scope
from room.audit.wording import FORMER_WORDINGS
from room.kernel import wording
from room.kernel.rules.messages import Strict, about
from room.kernel.rules.room import StaffAdded
from room.server.bots.simulation import Simulation
from room.staff.rules.staff import AddStaff
from tests.support.command_line import cardspeak
from tests.support.packs import Pack, room_key

RELEASE = Path(__file__).parents[2] / "released" / "0.1.0"
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture(scope="module")
def key():
    with zipfile.ZipFile(RELEASE / "backup.zip") as backup:
        (name,) = (name for name in backup.namelist() if name.endswith(".pem"))
        return SigningKey(backup.read(name))


@pytest.fixture
def released():
    return Pack((RELEASE / "pack.zip").read_bytes())


@pytest.fixture
def room(db):
    room = Simulation()
    room.do(AddStaff("Cy", "dealer"))
    return room


def change(pack, name, old, new):
    """`name` is a file of the pack, or a part of its workbook."""
    files = Pack(pack.files["tables.xlsx"]) if name.startswith("xl/") else pack
    assert old.encode() in files.files[name]
    files.files[name] = files.files[name].replace(old.encode(), new.encode(), 1)
    if files is not pack:
        pack.files["tables.xlsx"] = files.zipped().getvalue()


def differing(pack):
    verdict = pack.verify()
    assert not verdict.ok and {problem.code for problem in verdict.problems} == {"report_differs"}
    return [problem.file for problem in verdict.problems]


def test_every_report_of_the_first_release_is_compared(released, key):
    released.sign(key)
    verdict = released.verify()

    assert (verdict.ok, verdict.reports_compared) == (True, 33)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("tables/winners.csv", "117.60", "17.60"),
        ("tables/winners.csv", "Gus Grün", "Gus Green"),
        ("tables/winners.csv", "Prize,Goods", "Goods,Prize"),
        ("tables/corrections.csv", "raises to 500", "raises to 5,000"),
        ("tables/corrections.csv", "raises to 500", "folds to 500"),
        ("report.html", "Nothing is left out.", "Little is left out."),
        ("report.html", "Every prize,", "No prize,"),
        ("tables/corrections.csv", "lets Gus Grün's", "lets Ada Abara's"),
        ("tables/corrections.csv", "“Nobody noticed", "“Everybody noticed"),
        ("tables/corrections.csv", ",Nobody noticed", ",Everybody noticed"),
        ("tables/staff-and-devices.csv", "The room's record", "=The room's record"),
        ("tables/sign-ins.csv", "\r\n", "\r\n,Signed in,,\r\n"),
        ("report.html", "117.60", "17.60"),
        ("report.html", "<tr><td", "<tr hidden><td"),
        ("report.html", "</style>", "td.money { display: none }</style>"),
        ("report.html", "Every prize,", "Gus Grün gave it back. Every prize,"),
        ("report.html", "Every prize,", "<img src=x>Every prize,"),
        ("report.html", "money is in USD", "money is in CAD"),
        (SHEET, "117.60", "17.60"),
        (SHEET, "Gus Grün", "Gus Green"),
        (SHEET, "<v>117.60", "<f>1+1</f><v>117.60"),
        (SHEET, "</row><row>", '</row><row hidden="1">'),
        (SHEET, "</sheetData>", '<row r="2"><c><v>1</v></c></row></sheetData>'),
        (SHEET, "</sheetData>", "<row><c><v>1</v></c></row></sheetData>"),
        (SHEET, "</worksheet>", ""),
        ("xl/styles.xml", 'numFmtId="4"', 'numFmtId="3"'),
        ("xl/workbook.xml", 'name="Winners"', 'name="Winners" state="hidden"'),
    ],
)
def test_a_changed_report_of_the_first_release_fails_although_it_is_signed(released, key, name, old, new):
    change(released, name, old, new)
    released.sign(key)

    assert differing(released) == ["tables.xlsx" if name.startswith("xl/") else name]


@pytest.mark.parametrize("software", ["0.0.1", "9.0.0+0123456789ab", documents.software()])
@pytest.mark.parametrize("forged", ["Cz joins", "Cy quits"])
def test_a_changed_report_fails_whichever_version_it_claims(room, software, forged):
    pack = Pack.of(room)
    part = next(name for name, data in Pack(pack.files["tables.xlsx"]).files.items() if b"Cy joins" in data)
    for name in ("report.html", "tables/staff-and-devices.csv", part):
        change(pack, name, "Cy joins", forged)
    pack.sign(room_key(room), software=software)

    assert differing(pack) == ["report.html", "tables/staff-and-devices.csv", "tables.xlsx"]


def test_a_report_can_be_neither_added_nor_taken_away(released, key):
    released.files["winners.html"] = released.files.pop("tables/winners.csv")
    released.sign(key)

    assert differing(released) == ["tables/winners.csv", "winners.html"]


def test_a_workbook_that_unpacks_to_far_more_than_its_rows_is_not_opened(room):
    pack = Pack.of(room)
    change(pack, SHEET, "</worksheet>", " " * (5 << 20) + "</worksheet>")
    pack.sign(room_key(room))

    assert pack.verify().problems[0].message == "The size of tables.xlsx is not what the events give."


@pytest.mark.parametrize("edition", [0, 99])
def test_an_unknown_edition_fails_and_names_the_program_that_can_check_it(released, key, edition, tmp_path):
    released.sign(key, reports_edition=edition, software="9.0.0")
    (tmp_path / "pack.zip").write_bytes(released.zipped().getvalue())

    assert "Verify the pack with Cardspeak 9.0.0" in cardspeak("verify", tmp_path / "pack.zip", status=1).stderr


def test_a_later_program_may_reword_what_it_lists_as_a_former_wording(released, key, monkeypatch):
    paragraph = documents._paragraph
    monkeypatch.setattr(
        documents, "_paragraph", lambda text, **how: paragraph(text.replace("Every prize", "Each prize"), **how)
    )
    assert "Cardspeak 0.1.0" in released.verify().problems[0].message

    monkeypatch.setattr("room.audit.wording.FORMER_WORDINGS", [*FORMER_WORDINGS, ("Every prize", "Each prize")])
    verdict = released.verify()
    assert (verdict.ok, verdict.reports_compared) == (True, 33)

    change(released, "report.html", "has been paid of it", "has been kept of it")
    released.sign(key)
    assert differing(released) == ["report.html"]


def test_a_former_wording_holds_in_each_kind_of_file(room, monkeypatch):
    pack = Pack.of(room)
    monkeypatch.setitem(wording.catalogue(), "occasion.export", "an export, as asked")
    assert differing(pack) == ["report.html", "tables/seals.csv", "tables.xlsx"]

    monkeypatch.setattr("room.audit.wording.FORMER_WORDINGS", [("an export", "an export, as asked")])
    assert pack.verify().ok and Pack.of(room).verify().ok


def test_a_new_edition_adds_tables_and_columns_and_earlier_packs_still_verify(room, monkeypatch):
    def report_hires(*columns):
        hires = sheet("hires", "Hires", "Who had access", 900, "Each hire.", TIME, *columns, since=now + 1)

        def hired(book, happened):
            book.add(hires, happened.body.server_time_ms, *[happened.event.name, happened.event.role][: len(columns)])

        monkeypatch.setitem(hooks().on_events, StaffAdded, [*known, hired])

    now = layout.REPORTS_EDITION
    known, first = hooks().on_events[StaffAdded], Pack.of(room)
    monkeypatch.setattr(layout, "REPORTS_EDITION", now + 1)
    report_hires(Column("Name"))
    second = Pack.of(room)
    monkeypatch.setattr(layout, "REPORTS_EDITION", now + 2)
    report_hires(Column("Name"), Column("Role", since=now + 2))
    third = Pack.of(room)

    assert "tables/hires.csv" not in first.files
    assert [list(pack.table("hires")[-1].values())[1:] for pack in (second, third)] == [["Cy"], ["Cy", "dealer"]]
    assert first.verify().ok and second.verify().ok and third.verify().ok
    third.sign(room_key(room), reports_edition=now + 1)
    assert "tables/hires.csv" in differing(third)


def test_a_house_rule_that_came_later_adds_no_row_to_an_earlier_game():
    fields = [("straddle", Annotated[bool, about("Straddle")], False), ("chop", Annotated[bool, about("Chop")], True)]
    settings = defstruct("Settings", fields, bases=(Strict,))(straddle=True)
    book = Book(Scope(), {})
    for stored in ({"straddle": True}, asdict(settings)):
        rules._rule_set(book, "Rules", settings, {"rules": stored})

    assert list(book.rows(rules.RULE_SETS)) == [
        ["Rules #1", "Straddle", "Yes"],
        ["Rules #2", "Straddle", "Yes"],
        ["Rules #2", "Chop", "Yes"],
    ]
