import pytest

from tests.support.command_line import cardspeak_json

HAND = """
variant = "NT"
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0, 0, 0]
min_bet = 2
starting_stacks = [100, 100, 100, 100, 100, 100]
actions = [
    "d dh p1 {0}", "d dh p2 {1}", "d dh p3 ????", "d dh p4 ????", "d dh p5 ????", "d dh p6 ????",
    "p3 f", "p4 f", "p5 f", "p6 f", "p1 cbr 100", "p2 cc", "p1 sm {0}", "p2 sm {1}",
    "d db {2}", "d db {3}", "d db {4}",
]
"""
BAD_BEAT = ("KhKc", "AhAd", "AsKsKd", "7c", "2h")
ONE_CARD_ROYAL = ("Ad5h", "9h9c", "JdTdQd", "Kd", "3c")


@pytest.mark.parametrize(
    ("house", "pool", "cards", "paid"),
    [
        ("windy-crest", 450, BAD_BEAT, [112.5, 225, 28.12, 28.12, 28.12, 28.12]),
        ("assiniboia", 1000, ONE_CARD_ROYAL, [500, 0, 0, 0, 0, 0]),
        ("tda", 1000, BAD_BEAT, [0] * 6),
    ],
)
def test_replay_says_what_the_houses_jackpot_would_pay(tmp_path, house, pool, cards, paid):
    (tmp_path / "hand.phh").write_text(HAND.format(*cards))

    assert cardspeak_json("replay", "--rules", house, "--jackpot", pool, tmp_path / "hand.phh")["jackpot"] == paid
