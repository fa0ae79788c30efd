import math

import pytest

from room.kernel.rules.messages import Refusal
from tournaments.rules.formula import read_formula
from tournaments.rules.league import FieldFacts, LeagueScoring
from tournaments.rules.night_points import Finish, results_of


def value(text, **variables):
    return read_formula(text).value({"n": 16, "r": 4, "nh": 1.5, "tc": None} | variables, "Ana", "Week 3")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("N - R + 1", 13),
        ("2 + 3 * 4 - 10 / 4 - 1", 10.5),
        ("-2 ^ 2 + 7 % 4", -1),
        ("round(2.5) + round(-2.5) + Round(1.25, 1)", 2.3),
        ("floor(1.9) + ceil(1.1) + abs(-1) + min(3, r, n) + max(1, 2)", 9),
        ("log(exp(2)) + ln(1) + log10(1000) + pow(2, 3) + sqrt(n)", 17),
        ('assign("Base", n / r)\r\nIF(r <= 4 and n > 9, assign("base", base + 5), 0)\r\nbase + numberOfHits', 10.5),
        ('assign("a", 2) assign("order", 3); a * order // pasted on one line', 6),
        ("n *\n  2\n  + 1", 33),
        ("if(r = 4 or 1 / 0, 7, 1 / 0) + if(r <> 4, 100) + (not 0) + (r == 4 && n != 3)", 9),
        ("switch(r, 1, 10, 4, 6, 1) + switch(r, 1, 10, 2) + switch(r, 1, 10)", 8),
        ("1+" * 1900 + "1", 1901),
    ],
    ids=lambda case: str(case)[:20],
)
def test_a_formula_gives_its_last_value(text, expected):
    assert math.isclose(value(text), expected)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("n +\n  rnak", "Line 2, column 3: there is no value called rnak."),
        ("eval(1)", "Line 1, column 1: there is no function called eval."),
        ("n.real", "Line 1, column 2: “.” cannot stand here."),
        ('"n"', "cannot stand here"),
        ("n + * 2", "column 5: “*” cannot"),
        ("sqrt(n", "Line 1, column 7: the formula ends too soon."),
        ("", "ends too soon"),
        ("10 sqrt(n)", "column 4: a sign such as"),
        ("(n + 1) (r)", "column 9: a sign such as"),
        ("pow(n)", "pow does not take one value"),
        ("assign(n, 1)", "needs a name in quotation marks"),
        ("(" * 1500 + "1" + ")" * 1500, "nested more than 40 deep"),
        ("-" * 3000 + "1", "nested more than 40 deep"),
        ("1" * 4001, "at most 4,000 characters"),
        ("n / (r - 4)", "The formula divides by zero for Ana in Week 3."),
        ("sqrt(-n)", "no number for Ana in Week 3"),
        ("9 ^ 9 ^ 9", "no number"),
        ("round(1, 1e300)", "no number"),
        ("1e308 * 10", "no number"),
        ("tc", "needs tc, which has no value for Ana in Week 3"),
    ],
    ids=lambda case: case[:20],
)
def test_a_fault_is_pointed_at(text, said):
    with pytest.raises(Refusal) as refused:
        value(text)

    assert said in refused.value.message


@pytest.mark.parametrize(
    ("formula", "said"), [("1+" * 1900 + "1", "too long for the 2,000"), ("n^2", "more than")], ids=["steps", "points"]
)
def test_a_nights_work_and_its_points_have_limits(formula, said):
    field = [Finish("ana", "Ana", 1)] * 2000

    with pytest.raises(Refusal, match=said):
        results_of(LeagueScoring(formula=formula), "Week 3", field, FieldFacts(2000, 2000))
