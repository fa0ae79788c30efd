import io
from datetime import date

import pytest
from openpyxl import Workbook

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words
from tournaments.imports.formats import results_sheet
from tournaments.imports.formats.results_sheet import SheetAnswers, read_results
from tournaments.imports.formats.structure_sheet import read_structure

WORDS = Words(time_zone="America/Winnipeg")


def read(text, **answers):
    content = text.encode() if isinstance(text, str) else text
    return read_results("results.csv", content, SheetAnswers(**answers), date(2025, 1, 1), WORDS)


def nights(text, *fields, **answers):
    return {
        WORDS.time(night.played_at_ms, "%m-%d"): [tuple(getattr(it, name) for name in fields) for it in night.results]
        for night in read(text, **answers).nights
    }


def test_a_row_for_each_result():
    text = """Friday league;;;;

    Date;Player;Pos.;Prize (€);Points;KOs;Buy-in;Mood
    05.01.2024;Zoë;2nd;;7,5;;20
    ;Bo;1st;1.200,50 €;10;2;20
    19.01.2024;Bo;1;€ 1.500;1.250;;20
    Total;;;2.700,50;;
    """

    assert nights(text, "name", "place", "prize_cents", "points", "knockouts", "cost_cents") == {
        "01-05": [("Bo", 1, 120_050, 10, 2, 2000), ("Zoë", 2, 0, 7.5, 0, 2000)],
        "01-19": [("Bo", 1, 150_000, 1250, 0, 2000)],
    }
    assert read(text).notes == ("These columns are not used: Mood.", "Line 7 holds no result, and is left out.")


def test_a_grid_of_players_by_nights_in_a_workbook():
    book = Workbook()
    for row in (
        [None, date(2024, 1, 5), date(2024, 1, 12), "Total"],
        ["Al", 7.5, 3, 10.5],
        ["Bo", "-", 9],
        ["Total", 7.5],
    ):
        book.active.append(row)
    book.create_sheet("Rules").append(["No phones at the table"])
    book.save(file := io.BytesIO())

    assert nights(file.getvalue(), "name", "place", "points") == {
        "01-05": [("Al", None, 7.5)],
        "01-12": [("Bo", None, 9), ("Al", None, 3)],
    }
    book.copy_worksheet(book.active)
    book.save(file := io.BytesIO())
    assert read(file.getvalue()).question.choices == ("Sheet", "Sheet Copy")


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Date,Name,Place\n01/02/2024,Al,1", {"dates": "dmy"}, {"02-01": [(1, None)]}),
        ("Date;Name;Points\n2024-01-05;Al;1.500", {"decimal": "point"}, {"01-05": [(None, 1.5)]}),
        ("Name,2024-01-05\nAl,2\nBo,1", {"cells": "places"}, {"01-05": [(1, None), (2, None)]}),
        ("#,Spring,2024-01-05,2024-01-12\n1,Al,2,", {"cells": "points"}, {"01-05": [(None, 2)]}),
        ("Name,Week 1,Week 3\nAl,,1st", {"first_night": date(2024, 1, 5)}, {"01-19": [(1, None)]}),
    ],
)
def test_what_could_be_read_two_ways_is_asked(text, answer, expected):
    assert (read(text).nights, read(text).question.about) == ((), *answer)
    assert nights(text, "place", "points", **answer) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Town\nAl,Gimli", "No results were found"),
        ("Date,Name,Place", "no results under the headings"),
        ("Date,Name,Place\n2031-01-05,Al,1", "Line 2: “2031-01-05” is not a day in the past"),
        ("Name,5 Jan\nAl,1st", "Write it with its year"),
        ("Date,Name,Place\n2024-01-05,Al,winner", "Line 2: “winner” is not a place"),
        ("Date,Name,Points\n2024-01-05,Al,lots", "“lots” is not a number"),
        ("Date,Name,Place,Prize\n2024-01-05,Al,1,-5", "Line 2 has an amount that is below zero"),
        ("Date,Name,Place\n2024-01-05,Al Dunn,1\n2024-01-05,dunn al,2", "on lines 2 and 3"),
        ("Name,2024-01-05,2024-01-06,2024-01-07\nAl,1st,1st,1st", "at most 2 nights"),
    ],
)
def test_a_sheet_that_cannot_be_right_says_where(text, said, monkeypatch):
    monkeypatch.setattr(results_sheet, "MAX_NIGHTS", 2)

    with pytest.raises(Refusal, match=said):
        read(text)


def structure(text):
    return [(it.minutes, it.small_blind, it.big_blind, it.ante) for it in read_structure(text, 15)]


def test_a_structure_is_pasted_with_its_headings_or_as_bare_blinds():
    pasted = (
        "Level\tTime\tSB\tBB\tAnte\tMinutes\tNotes\n1\t19:00\t25\t50\t-\t20\tBreak next\n"
        "Break\t19:20\t\t\t\t10\n2\t19:30\t1.000\t2,000\t2k\t0:30\n"
    )

    assert structure(pasted) == [(20, 25, 50, 0), (10, 0, 0, 0), (30, 1000, 2000, 2000)]
    assert structure("25/50\n5 min break\n1,000/2,000/300\n") == [(15, 25, 50, 0), (5, 0, 0, 0), (15, 1000, 2000, 300)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1\t25\t50\t20", "Copy the headings too"),
        ("Blinds\n50", "not a pair of blinds"),
        ("0.5\t1", "not a whole number of chips"),
        ("SB\tBB\tMinutes\n1\t2\tsoon", "not a level's length"),
        ("1/2\n" * 201, "at most 200 levels"),
    ],
    ids=lambda case: case[:12],
)
def test_a_structure_that_cannot_be_read_says_why(text, said):
    with pytest.raises(Refusal, match=said):
        structure(text)
