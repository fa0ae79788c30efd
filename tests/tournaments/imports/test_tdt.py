import re
from datetime import date

import pytest

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words
from tests.support.tdt import FIRST_NIGHT_MS, tdt
from tournaments.imports.formats import tdt as tdt_format
from tournaments.imports.formats.files import read_file
from tournaments.imports.formats.results_sheet import SheetAnswers

FIELD = ["Åsa", "Bo", "Cy", "Di"]


def read(content):
    return read_file("night.tdt", content, SheetAnswers(), date(2025, 1, 1), Words())


def test_the_busts_give_the_places_and_the_formula_the_points():
    reading = read(tdt(FIELD, rebuys=["Bo"], hitmen={"Di": ["Bo", "Cy"]}, prizes=(70, 20)))

    [night] = reading.nights
    assert (night.name, night.played_at_ms, night.pool_cents) == ('Week "1"', FIRST_NIGHT_MS, 5 * 2000)
    assert [(it.name, it.place, it.prize_cents, it.cost_cents, it.knockouts, it.points) for it in night.results] == [
        ("Åsa", 1, 7000, 2200, 3, 23),
        ("Bo", 2, 2000, 4400, 0.5, 14.6),
        ("Cy", 3, 0, 2200, 0.5, 12),
        ("Di", 4, 0, 2200, 0, 10),
    ]
    assert "Its prizes are $90, and its takings make a pool of $100. Both are kept." in reading.notes


def test_a_shared_knockout_may_count_whole():
    [night] = read(tdt(FIELD, hitmen={"Di": ["Bo", "Cy"]}, full_credit=True)).nights

    assert [result.knockouts for result in night.results] == [2, 1, 1, 0]


def test_a_deal_ends_a_tournament():
    [night] = read(tdt(FIELD, still_in=3, deal={"Åsa": 25, "Bo": 30, "Cy": 25})).nights

    assert {it.name: (it.place, it.prize_cents) for it in night.results} == {
        "Bo": (1, 3000),
        "Åsa": (2, 2500),
        "Cy": (2, 2500),
        "Di": (4, 0),
    }


def test_an_unfinished_file_still_gives_its_template():
    reading = read(tdt(FIELD, still_in=2))
    setup = reading.template

    assert reading.nights == ()
    assert [(level.big_blind, level.is_break) for level in setup.levels] == [(50, 0), (100, 0), (0, 1), (200, 0)]
    assert (setup.buy_in_cents, setup.fee_cents, setup.starting_stack, setup.chips[0].per_stack) == (
        2000,
        200,
        5000,
        200,
    )
    assert (setup.rebuy.limit, setup.rebuy_level, setup.prizes.table[0].percents) == (1, 2, (60, 40))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\ufeff" + text.replace("}), ", "}),\r\n") + ";\r\n").encode(),
        lambda text: text.replace("Å", "\\u00c5").encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read(saved(tdt(FIELD).decode())) == read(tdt(FIELD))


def test_what_looks_like_the_layout_in_a_name_is_still_a_name():
    [night] = read(tdt(["Al), L: new {", "Bo"])).nights

    assert night.results[0].name == "Al), L: new {"


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda good: good[: len(good) // 4], "cut short"),
        (lambda good: good[:-200], "cut short"),
        (lambda good: b"", "empty"),
        (lambda good: b"\x89PNG\r\n" + bytes(range(256)), "not a tournament"),
        (lambda good: good + b" " * 4 * 2**20, "at most 4 MB"),
        (lambda good: good.replace(b"Title:", b"Title"), "damaged near byte"),
        (lambda good: good.replace(b"Amount: 22", b"Amount: cost(22)"), "other than data"),
        (lambda good: good.replace(b"Amount: 22", b'Amount: "22"'), "Buyins[0].Amount"),
        (lambda good: good.replace(b"Amount: 22", b"Amount: -22"), "cannot be right"),
        (lambda good: good.replace(b"Amount: 22", b"Amount: " + b"[" * 5000 + b"]" * 5000, 1), "nested"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(damage, said):
    with pytest.raises(Refusal, match=re.escape(said)):
        read(damage(tdt(FIELD)))


def test_a_field_has_a_limit(monkeypatch):
    monkeypatch.setattr(tdt_format, "MAX_PLAYERS", 3)

    with pytest.raises(Refusal, match="more than 3 players"):
        read(tdt(FIELD))


def test_every_real_file_gives_a_template_and_the_places_and_prizes_that_it_records(real_tdt_files):
    prize = r'Recipient: (\d+),[^{}]*?AwardedToPlayers: \["([^"]+)"\][^{}]*?CalculatedAmount: (\d+)'
    finished = 0
    for file in real_tdt_files:
        reading, text = read(file.read_bytes()), file.read_text("latin-1")
        recorded = [(int(place), id, int(amount) * 100) for place, id, amount in re.findall(prize, text)]
        paid = [(it.place, it.source_id, it.prize_cents) for night in reading.nights for it in night.results]

        assert reading.template and not reading.formula_fault, file.name
        assert [row for row in paid if row[2]] == recorded, file.name
        assert [row[0] for row in paid] == list(range(1, len(paid) + 1))
        finished += bool(paid)
    assert finished == 7
