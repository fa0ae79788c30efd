from tests.support.command_line import cardspeak, cardspeak_json


def test_the_worked_assiniboia_night():
    answer = cardspeak_json("payouts", "--rules", "assiniboia", "--entries", 47, "--revenue", "1,460")

    assert answer == {"prize_pool": 1022, "prizes": [378.14, 255.5, 153.3, 122.64, 112.42]}


def test_places_paid_alike_are_printed_on_one_line():
    assert "13th to 15th" in cardspeak("payouts", "--entries", 100, "--revenue", 10000).stdout


def test_a_61st_entry_is_refused_with_the_rule():
    refused = cardspeak("payouts", "--rules", "assiniboia", "--entries", 61, "--revenue", 610, status=1)

    assert "at most 60 entries" in refused.stderr


def test_a_comma_that_separates_no_thousands_is_bad_usage():
    assert "not a whole number" in cardspeak("payouts", "--entries", "4,7", "--revenue", 470, status=2).stderr


def test_revenue_that_is_no_amount_is_bad_usage():
    assert "not an amount" in cardspeak("payouts", "--entries", 9, "--revenue", "nan", status=2).stderr
