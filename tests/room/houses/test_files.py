import pytest

from hands.rules.hand.settings import HandRules
from hands.rules.table.settings import TableRules
from jackpots.rules.settings import JackpotRules
from room.houses.files import MAX_FILE_BYTES, SHIPPED, complete, house_from_file, house_named
from room.houses.wording import as_toml, differences
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words

OURS = 'name = "Café Royale"\nextends = "bgp"\n[hand]\nclock_seconds = 45\n'


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_house_is_sound_and_comes_back_the_same_from_its_download(key):
    house = house_named(key)

    assert house_from_file(as_toml(house).encode(), "copy").settings == complete(house.settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_own_file_extends_a_shipped_house(tmp_path, encoding):
    (tmp_path / "ours.toml").write_text(OURS, encoding=encoding, newline="\r\n")

    house = house_named(str(tmp_path / "ours.toml"))

    table = house.section(TableRules)
    assert (house.name, house.section(HandRules).clock_seconds, table.first_button) == ("Café Royale", 45, "high_card")


def test_none_switches_off_what_the_base_has():
    house = house_from_file(b'extends = "windy-crest"\n[jackpots]\nbad_beat = "none"', "ours")

    assert house.section(JackpotRules).offered() == {}
    assert house_from_file(as_toml(house).encode(), "ours") == house


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[hand]\nclock_secnds = 45", "no setting “hand.clock_secnds”. The nearest is “hand.clock_seconds”."),
        ("[tabel]\nclock_seconds = 45", "no setting “tabel”. The nearest is “table”."),
        ("clock_seconds = 45", "The nearest is “hand.clock_seconds”."),
        ("[table]\nclock_seconds = 45", "The nearest is “hand.clock_seconds”."),
        ('extend = "bgp"', "The nearest is “extends”."),
        ('extends = "windycrest"', "The nearest is “windy-crest”"),
        ('[table]\nbutton = "moveing"', "“table.button” cannot be “moveing”. The nearest is “moving”"),
        ('[hand]\nclock_seconds = "45"', "“hand.clock_seconds” must be a whole number, not “45”."),
        ("[hand]\nclock_seconds = true", "must be a whole number, not true."),
        ("[hand]\nclock_seconds = 601", "“hand.clock_seconds” must be at most 600, not 601."),
        ("[table]\npenalty_steps = [{count = 1}]", "“table.penalty_steps[1].kind” is missing."),
        ('[table]\npenalty_steps = [{kind = "rounds"}]', "“table.penalty_steps[1]” is wrong: say how many rounds."),
        ("[jackpots.bad_beat]\nseed_cents = 1.5", "a whole number of cents"),
        ("[jackpots.bad_beat]\nloser_percent = 60", "“jackpots.bad_beat” is wrong: the three shares come to 110%"),
        ("[table\n", "not a TOML file"),
        ("name = “Ours”", "line 1 has curly quotation marks"),
        ('name = "Ours”', "line 1 has curly quotation marks"),
        ("[hand]\nclock_seconds = 1,500", "line 2 has a value that cannot be read: clock_seconds = 1,500."),
        ('[cash]\nhard_stop = "2am"', "“cash.hard_stop” must be a time on the 24-hour clock, like 02:00, or empty."),
        ("a." * 15_000 + "a = 1", "at most 12 deep"),
        ("[" + '"a" . ' * 15_000 + "a]", "at most 12 deep"),
        ("[hand]\nclock_seconds = 0x" + "f" * 9000, "line 2 has a number of more than 100 digits"),
        ("[hand]\nclock_seconds = " + "9" * 9000, "line 2 has a number of more than 100 digits"),
        ("", "holds no settings"),
        ("a = " + "[" * 20 + "]" * 20, "at most 12 deep"),
        ("a = " + "[" * 5000 + "]" * 5000, "at most 12 deep"),
        ("#" * (MAX_FILE_BYTES + 1), "at most 128 KB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_setting_is_refused_by_name_with_the_nearest_right_one(text, said):
    with pytest.raises(Refusal) as refused:
        house_from_file(text.encode(), "ours")

    assert said in refused.value.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[hand]\nlimit_raises_a_street = 0", "No cap"),
        ("[hand]\nclock_countdown_seconds = 1", "1 second"),
        ("[cash]\nrake_basis_points = 250", "2.5%"),
        ("[cash]\nminimum_buy_in_blinds = 33", "33 big blinds"),
        ("[tournament.prizes]\npool_percent = 70", "70%"),
    ],
)
def test_a_number_is_told_with_its_unit_and_a_zero_by_its_meaning(text, said):
    ours = house_from_file(text.encode(), "ours").settings

    assert [change.after for change in differences(complete(house_named("tda").settings), ours, Words())] == [said]


def test_dots_and_digits_in_text_and_comments_are_no_keys_or_numbers():
    name = "a." * 20 + "1" * 50
    assert house_from_file(f'# {"." * 40} {"1" * 200}\nname = "{name}"'.encode(), "ours").name == name
