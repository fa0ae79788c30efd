import io
import zipfile
from datetime import date, datetime
from itertools import count
from pathlib import Path

import pytest
from openpyxl import Workbook

from room.kernel.rules.messages import Refusal
from room.players.duplicates import Known
from room.players.lists import ListAnswers, read_list
from room.players.sheets import MAX_ROWS, MAX_UNPACKED_BYTES
from tests.support.command_line import cardspeak, cardspeak_json

THREE = ["José Núñez", "Zoë O'Neil", "Gary Player"]
CLEAN = "Name,Email\nJosé Núñez,jose@example.org\nZoë O'Neil,zoe@example.org\nGary Player,gary@example.org\n"
TWO_COLUMNS = "José,Núñez\nZoë,O'Neil\nGary,Player\n"


def read(content, known=(), **answers):
    return read_list(
        content.encode() if isinstance(content, str) else content, ListAnswers(**answers), known, date(2026, 1, 2)
    )


def names(*file, **answers):
    return [player.name for player in read(*file, **answers).players if not player.duplicate]


def problems(*file, **answers):
    return [(problem.weight, problem.code, problem.line) for problem in read(*file, **answers).problems]


def xlsx(**sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(cells, repeated=1):
    def text(*cells):
        return "".join(
            f"<table:table-cell office:value-type='string'><text:p>{one}</text:p></table:table-cell>" for one in cells
        )

    kind, file = "application/vnd.oasis.opendocument.spreadsheet", io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet><table:table table:name='List'>"
            "<table:table-row><table:table-cell/></table:table-row>"
            f"<table:table-row>{text('Name', 'Born', 'Member #')}</table:table-row>"
            f"<table:table-row table:number-rows-repeated='{repeated}'>{text('José Núñez')}{cells}</table:table-row>"
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace(",", separator) for separator in (",", ";", "\t", "|", " , ")),
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", "\n,\n", ",,\n")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Friday league, spring\nPlayers\n\n" + CLEAN + "Total,3\n",
        CLEAN.partition("\n")[2],
        CLEAN.replace("Name,Email", "Wer,Post"),
        CLEAN.replace("é", "e\u0301"),
        "\n".join(THREE),
        "Player list\n" + "\n".join(THREE),
        "First name,Last name\n" + TWO_COLUMNS,
        TWO_COLUMNS,
        "#,Surname,First\n1,Núñez,José\n2,O'Neil,Zoë\n3,Player,Gary",
        "1,José Núñez\n2,Zoë O'Neil\n3,Gary Player",
        xlsx(List=[["Friday's players"], [], [None, "Player Name"], *([None, name] for name in THREE)]),
    ],
    ids=count(),
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(content):
    assert names(content) == THREE
    assert all(weight != "question" for weight, _, _ in problems(content))


@pytest.mark.parametrize("name", ["Zoë", "René", "Åsa Öst", "ÉLISE CÔTÉ", "Pat O’Brien", "Søren Kjær", "João Peña"])
@pytest.mark.parametrize("layout", ["{}", "Name\r\n{}", "Name\r\n{}\r\n"])
def test_one_accented_name_saved_on_windows_reads_right(name, layout):
    content = layout.format(name).encode("cp1252")

    assert (names(content), problems(content)) == ([name], [("note", "encoding", None)])


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz Wałęsa", "cp1250"), ("Иван Петров", "cp1251"), ("José Núñez", "mac-roman")]
)
def test_another_code_page_is_pointed_out_and_can_be_named(name, encoding):
    content = f"Name\n{name}\n".encode(encoding)

    assert ("note", "encoding", None) in problems(content)
    assert (names(content, encoding=encoding), problems(content, encoding=encoding)) == ([name], [])


def test_a_comma_under_a_lone_heading_is_part_of_the_name():
    assert names('Name\nLopez, Ana\n"Smith, Jr., Al"') == ["Lopez, Ana", "Smith, Jr., Al"]


def test_whatever_is_left_out_is_named_with_its_line():
    content = "Spring league\nName,Town\nAna Lopez,Brandon\n,Winkler\nName,Town\nSmith,Al,Gimli\n12345,Morden"

    assert names(content) == ["Ana Lopez"]
    assert [line for weight, _, line in problems(content) if weight == "left_out"] == [1, 4, 5, 6, 7]


def test_a_title_that_is_a_player_can_be_taken_back():
    assert names("Poker Pete\nAna Lopez", first_line=1) == ["Poker Pete", "Ana Lopez"]


def test_two_columns_that_could_each_be_the_name_are_asked_about():
    content = "Ana Lopez,New York\nBen Ames,Las Vegas"

    assert (names(content), problems(content)) == ([], [("question", "columns", None)])
    assert names(content, columns=("name", "skip")) == ["Ana Lopez", "Ben Ames"]


def test_birth_dates_are_read_where_they_prove_their_order_and_asked_about_where_not():
    def born(*cells, **answers):
        rows = "".join(f"Player {letter};{cell}\n" for letter, cell in zip("ABCD", cells, strict=False))
        listing = read("Name;DOB\n" + rows, **answers)
        return [player.details.get("birth_date") for player in listing.players], [one.code for one in listing.problems]

    assert born("01/02/1990", "13.02.90") == (["1990-02-01", "1990-02-13"], [])
    assert born("01/02/1990", "2/13/1990 0:00", "March 3, 1990") == (["1990-01-02", "1990-02-13", "1990-03-03"], [])
    assert born("01/02/1990", "03/03/1990") == ([None, "1990-03-03"], ["dates"])
    assert born("01/02/1990", dates="mdy") == (["1990-01-02"], [])
    assert born("1990-02-30") == ([None], ["bad_birth_date"])


def test_a_spreadsheets_dates_and_numbers_keep_their_meaning():
    (ana,) = read(xlsx(List=[["Name", "Born", "Member #"], ["Ana", datetime(1990, 2, 1), 17.0]])).players

    assert (ana.details, ana.league_id) == ({"birth_date": "1990-02-01"}, "17")


@pytest.mark.parametrize(
    "content",
    [
        Path(__file__).with_name("members.xls").read_bytes(),
        ods(
            "<table:table-cell office:value-type='date' office:date-value='1990-02-01'/>"
            "<table:table-cell office:value-type='float' office:value='1001'/>"
        ),
        "\nName,Born,Member #\nJosé Núñez,32905,1001.0",
        xlsx(List=[[], ["Name", "Born", "Member #"], ["José Núñez", 32905, "1001.0"]]),
    ],
    ids=["xls", "ods", "csv", "xlsx"],
)
def test_every_kind_of_spreadsheet_gives_its_dates_day_numbers_and_ids(content):
    (one,) = read(content).players

    assert (one.line, one.name, one.details, one.league_id) == (3, "José Núñez", {"birth_date": "1990-02-01"}, "1001")


def test_a_year_alone_is_not_taken_for_a_day_number():
    assert problems("Name,Born\nAna,1990") == [("note", "bad_birth_date", 2)]


def test_of_several_sheets_of_players_one_must_be_chosen():
    content = xlsx(Spring=[["Name"], ["Ana"]], Autumn=[["Name"], ["Ben"]])

    assert problems(content) == [("question", "sheet", None)]
    assert names(content, sheet="Autumn") == ["Ben"]


def test_duplicates_are_flagged_and_namesakes_told_apart():
    content = 'Name,League ID\nAna López,1\n"LOPEZ, Ana",\nAna Lopez,2\nBen Ames,\nCy Dunn,9'
    known = [Known("Ben Ames", None, {}, id="ben"), Known("Cyrus Dunn", "9", {}, id="cy")]

    flags = [(player.duplicate, player.on_file) for player in read(content, known).players]

    assert flags == [(False, None), (True, None), (False, None), (True, "ben"), (True, "cy")]


def swollen():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(MAX_UNPACKED_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (lambda: "\n \n", "is empty"),
        (lambda: "Name\n", "no players"),
        (lambda: 'Name\nAna\n"Ben\nCy\n', "Line 3 has a quotation mark"),
        (lambda: b"\xd0\xcf\x11\xe0old", "damaged, protected by a password"),
        (
            lambda: ods(
                "<table:table-cell office:value-type='float' office:value='1' table:number-columns-repeated='90'/>",
                10**6,
            ),
            "far too large",
        ),
        (lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
        (lambda: xlsx(List=[["Ana"]])[:500], "damaged"),
        (lambda: "Ana\n" * (MAX_ROWS + 1), "at most 20,000 rows"),
        (swollen, "may unpack to at most"),
    ],
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(content, said):
    with pytest.raises(Refusal, match=said):
        read(content())


def test_the_command_previews_with_no_room_and_imports_each_player_once(tmp_path):
    file, room = tmp_path / "list.csv", ("--data", tmp_path / "room")
    file.write_text(CLEAN)

    assert [one["name"] for one in cardspeak_json("players", "import", file, "--dry-run", *room)["players"]] == THREE
    assert not (tmp_path / "room").exists()
    assert cardspeak("players", "import", file, *room).stdout == "3 players added.\n"
    file.write_text(CLEAN.replace("zoe@", "z@"))
    assert cardspeak("players", "import", file, "--update", *room).stdout == "0 players added. 1 updated.\n"
    again = cardspeak_json("players", "import", file, *room)
    assert (again["players"], len(again["problems"])) == ([], 3)


def test_the_command_says_which_option_answers_its_question(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Born\nAna,01/02/1990\n")

    assert "--dates dmy" in cardspeak("players", "import", tmp_path / "list.csv", "--data", tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("content", "answers", "code", "said"),
    [
        (CLEAN.encode() + "René,\n".encode("cp1252"), {"encoding": "utf-8"}, "bad_encoding", "line 5 is not"),
        (xlsx(Monday=[["Ana"]], Friday=[["Ben"]]), {"sheet": "Sunday"}, "unknown_sheet", "no sheet “Sunday”"),
    ],
    ids=["encoding", "sheet"],
)
def test_an_answer_that_does_not_fit_the_file_is_refused(content, answers, code, said):
    with pytest.raises(Refusal, match=said) as caught:
        read(content, **answers)

    assert caught.value.code == code
