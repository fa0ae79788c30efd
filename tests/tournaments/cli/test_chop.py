import pytest

from tests.support.command_line import cardspeak, cardspeak_json


def test_icm_is_given_in_the_order_of_the_stacks():
    answer = cardspeak_json("chop", "--method", "icm", "--stacks", "2000,5000,3000", "--prizes", "50,30,20")

    assert answer == {"prizes": [28.86, 38.39, 32.75]}


def test_a_chip_chop_is_printed_with_its_total():
    printed = cardspeak("chop", "--method", "chips", "--stacks", "5000,3000,2000", "--prizes", "50,30,20").stdout

    assert printed.split() == ["Stack", "Prize", "5,000", "40", "3,000", "32", "2,000", "28", "Total", "100"]


@pytest.mark.parametrize(
    ("stacks", "status", "words"),
    [("5,000,3,000", 2, "A comma separates"), ("5000,lots", 2, "“lots” is not a stack"), ("5000,0", 1, "have chips")],
)
def test_bad_stacks_are_named(stacks, status, words):
    assert words in cardspeak("chop", "--method", "even", "--stacks", stacks, "--prizes", "50", status=status).stderr
