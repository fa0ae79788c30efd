import json
import tomllib
from decimal import Decimal

import pytest

from room.server.cli.main import main
from tests.support.command_line import cardspeak

HAND = """variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [100, 200, 0]
min_bet = 200
starting_stacks = [5000, 5000, 5000]
actions = ['p3 cbr 600', 'p1 cbr 1000', 'p2 f', 'p3 f']
"""
ENDS = [5800, 4800, 4400]


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *options, status=0):
        path = content
        if isinstance(content, str | bytes):
            path = tmp_path / "hands.phhs"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["replay", str(path), "--json", *map(str, options)]) == status
        printed = capsys.readouterr()
        run.errors = printed.err
        return [json.loads(line, parse_float=Decimal) for line in printed.out.splitlines()]

    return run


@pytest.mark.parametrize("name", ["pluribus", "online-tournaments", "wsop-2023"])
@pytest.mark.slow
def test_real_hands_end_with_their_recorded_stacks(replay, real_hands, name):
    path = real_hands / f"{name}.phhs"
    recorded = [line.partition("=")[2] for line in path.read_text().splitlines() if line.startswith("finishing_stacks")]

    assert [(line["finished"], line["finishing_stacks"]) for line in replay(path)] == [
        (True, json.loads(stacks)) for stacks in recorded
    ]


@pytest.mark.slow
def test_real_cash_hands_are_accepted_and_conserve_their_cents(replay, real_hands):
    path = real_hands / "online-cash.phhs"
    hands = tomllib.loads(path.read_text(), parse_float=Decimal).values()
    lines = replay(path)

    assert len(lines) == 1000
    for line, hand in zip(lines, hands, strict=True):
        if line["finished"]:
            assert sum(line["finishing_stacks"]) == sum(hand["starting_stacks"])
        else:
            assert any(action.endswith("sm ????") for action in hand["actions"])


def test_one_hand_is_one_line(replay):
    assert replay(HAND) == [{"hand": 1, "finished": True, "finishing_stacks": ENDS}]


def test_the_house_decides_what_is_legal(replay):
    assert replay(HAND, "--rules", "bgp", status=1)[0]["error"] == {
        "code": "raise_too_small",
        "message": "Hand 1. Action 2, “p1 cbr 1000”: The minimum raise is to 1,200.",
    }
    assert replay(HAND + "_rules = 'tda'", "--rules", "bgp")[0]["finished"]


def test_the_rules_can_be_a_users_own_file(replay, tmp_path):
    own = tmp_path / "ours.toml"
    own.write_text('name = "Ours"\nextends = "tda"\n[hand]\nraises_a_street = 1\n')

    assert replay(HAND, "--rules", own, status=1)[0]["error"]["code"] == "may_not_raise"


def test_a_files_own_result_is_only_compared(replay):
    (line,) = replay(HAND + "finishing_stacks = [5000, 5000, 5000]", status=1)

    assert line["finishing_stacks"] == ENDS
    assert "but the file says 5000 5000 5000" in replay.errors


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("'p3 f']", "'p3 f'", "bad_toml"),
        ("[0, 0, 0]", "[" * 5000, "bad_toml"),
        ("'NT'", "'FB'", "unknown_variant"),
        ("min_bet = 200", "", "bad_field"),
        ("[0, 0, 0]", "[0, 0]", "bad_field"),
        ("[0, 0, 0]", "'none'", "bad_field"),
        ("5000]", "nan]", "bad_amount"),
        ("5000]", "-5]", "bad_amount"),
        ("5000]", "1e999]", "bad_amount"),
        ("5000]", "0.001]", "bad_amount"),
        ("5000]", "0]", "no_chips"),
        ("cbr 600", "cbr lots", "bad_amount"),
        ("p3 cbr 600", "p9 f", "no_such_player"),
        ("p3 cbr 600", "p3 dances", "bad_action"),
        ("'p2 f', ", "", "not_their_turn"),
        ("'p3 f'", "'d db 2c3d4h'", "action_missing"),
        ("'p3 f'", "'p3 cc', 'p1 cc'", "cards_missing"),
        ("'p3 f'", "'p3 f', 'p1 cc'", "betting_over"),
        ("['p3", "['d dh p1 AsKs', 'd dh p2 AsQs', 'p3", "card_twice"),
        ("['p3", "['d dh p1 AsKx', 'p3", "bad_card"),
        ("['p3", "['d dh p1 AsKs', 'p1 sm AhKh', 'p3", "not_held"),
        ("min_bet", "_rules = '../house.toml'\nmin_bet", "unknown_house"),
    ],
)
def test_a_broken_hand_is_named_and_the_others_still_run(replay, old, new, code):
    first, broken, last = replay(f"[1]\n{HAND}[2]\n{HAND.replace(old, new)}\n[3]\n{HAND}", status=1)

    assert (broken["hand"], broken["error"]["code"]) == (2, code)
    assert first["finishing_stacks"] == last["finishing_stacks"] == ENDS


def test_a_broken_heading_spoils_its_own_hand_alone(replay):
    lines = replay(f"[1]\n{HAND}[2\n{HAND}['final table']\n{HAND}", status=1)

    assert [(line["hand"], "error" in line) for line in lines] == [(1, False), (2, True), ("final table", False)]


def six_handed(*actions):
    return (
        "variant = 'NT'\nantes = [0, 0, 0, 0, 0, 0]\nblinds_or_straddles = [1, 2, 0, 0, 0, 0]\nmin_bet = 2\n"
        f"starting_stacks = {[200] * 6}\nactions = {list(actions)}"
    )


def test_a_jackpot_is_paid_by_the_houses_rules(replay):
    actions = ["d dh p1 QsQd", "d dh p2 AsAd", "p3 f", "p4 f", "p5 f", "p6 f", "p1 cbr 200", "p2 cc", "d db AhQhQc"]
    hand = six_handed(*actions, "d db 2c", "d db 3d", "p1 sm -", "p2 sm -")
    shares = [Decimal("112.50"), 225, *[Decimal("28.12")] * 4]

    assert replay(hand, "--rules", "windy-crest", "--jackpot", 450)[0]["jackpot"] == shares
    assert replay(hand, "--jackpot", 450)[0]["jackpot"] == [0] * 6


def test_a_royal_flush_is_paid_when_the_loser_mucks(replay):
    actions = ["d dh p1 AsKs", "p3 f", "p4 f", "p5 f", "p6 f", "p1 cbr 200", "p2 cc", "p1 sm -", "p2 sm"]
    hand = six_handed(*actions, "d db QsJsTs", "d db 2c", "d db 3d")

    assert replay(hand, "--rules", "assiniboia", "--jackpot", 1000)[0]["jackpot"] == [1000, 0, 0, 0, 0, 0]


def tie(stack, more=""):
    deal = "'d dh p1 2c3d', 'd dh p2 4c4d', 'd dh p3 2d3h', 'p3 cc', 'p1 f', 'p2 cc'"
    streets = "".join(f", 'd db {cards}', 'p2 cc', 'p3 cc'" for cards in ("AsKsQs", "Js", "Ts"))
    return (
        f"variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [5, 10, 0]\nmin_bet = 10\n{more}\n"
        f"starting_stacks = [{stack}, 100, 100]\nactions = [{deal}{streets}, 'p2 sm -', 'p3 sm -']"
    )


@pytest.mark.parametrize(
    ("hand", "stacks"),
    [
        (tie(100), [103, 102]),
        (tie("100.10"), [Decimal("102.50")] * 2),
        (tie(100, "_chip_unit = 5"), [105, 100]),
        (tie(100, "_rules = 'assiniboia'"), [102, 102]),
    ],
)
def test_the_odd_chip_is_one_or_a_cent_unless_the_hand_says(replay, hand, stacks):
    assert replay(hand)[0]["finishing_stacks"][1:] == stacks


@pytest.mark.parametrize("hand", [tie(100).replace("4c4d", "????"), HAND.replace(", 'p3 f'", "")])
def test_unknown_cards_or_an_early_stop_leave_a_hand_unfinished(replay, hand):
    assert replay(hand)[0]["finished"] is False


def test_an_unknown_stack_stays_unknown(replay):
    assert replay(HAND.replace("[5000,", "[inf,"))[0]["finishing_stacks"] == [None, *ENDS[1:]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(replay, encoding):
    content = f"# Zoë's game\n[1]\n{HAND}".replace("\n", "\r\n").encode(encoding)

    assert replay(content)[0]["finishing_stacks"] == ENDS


def test_a_hand_pasted_from_a_web_page_reads_the_same(replay):
    assert replay(HAND.replace(" ", "\xa0"))[0]["finishing_stacks"] == ENDS


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\x00\xff", b"name,stack\nAnn,5000\n"])
def test_a_file_with_no_hands_is_refused(replay, content):
    assert replay(content, status=1) == []
    assert "holds no PHH hand" in replay.errors


def test_it_needs_no_room(tmp_path):
    (tmp_path / "hand.phh").write_text(HAND)
    nowhere = {"CARDSPEAK_DATA": str(tmp_path / "room")}

    assert "Hand 1: 5800 4800 4400" in cardspeak("replay", tmp_path / "hand.phh", env=nowhere).stdout
    assert not (tmp_path / "room").exists()
