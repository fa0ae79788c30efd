from hands.rules.table.commands import SwitchTapping
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules import terms


def stacks(night):
    return [night.stack(number) for number in night.t.entries]


def test_the_jack_race_awards_three_chips_for_ten_odd_25s_and_play_rises_by_50(room):
    night = Night(room, "jack", 5)
    night.count({1: 15_075, 2: 15_050, 3: 15_025, 4: 15_075, 5: 14_725})
    before = night.chips
    room.wait(minutes=80)
    assert "awards 3 chips" in night.refused(c.ColourUp, 100, winners=(1, 2)).message
    night.follow("colour_up")

    won = [after - whole for after, whole in zip(stacks(night), [15_000] * 4 + [14_700], strict=True)]
    assert sorted(won) == [0, 0, 100, 100, 100]
    assert (night.chips.in_play - before.in_play, night.chips.rounding) == (50, 50)
    assert night.chips.difference == before.difference
    assert terms.stakes_at(night.live, night.tables[0]).chip == 100
    assert night.refused(c.ColourUp, 100).code == "no_change"


def test_a_race_dealt_at_the_table_is_recorded_and_puts_nobody_out(room):
    night = Night(room, players=3)
    night.count({1: 100, 2: 20_400, 3: 39_500})
    night.do(c.ColourUp, 500, winners=(2,))

    assert (stacks(night), night.chips.rounding, night.chips.difference) == ([500, 20_500, 39_500], 500, 0)


def test_assiniboia_rounds_up_through_5000_10000_and_then_gives_face_value(room):
    night = Night(room, "assiniboia", 2)
    night.count({1: 20_500, 2: 19_500})
    room.wait(minutes=60)
    night.follow("colour_up")
    assert stacks(night) == [21_000, 20_000]
    night.do(c.SetLevelClock, 8)
    night.follow("colour_up")
    assert stacks(night) == [25_000, 20_000]

    night.do(c.SetLevelClock, 9)
    night.do(c.ColourUp, 10_000)
    assert (stacks(night), night.chips.rounding) == ([25_000, 20_000], 5_000)
    assert terms.stakes_at(night.live, night.tables[0]).chip == 5_000


def test_bgp_rounds_up_the_odd_chips_reported_and_forfeits_small_chips_found_later(room):
    night = Night(room, "bgp", 2, tablets=False)
    night.do(c.ColourUp, 100, odd=(c.EntryChips(1, 35), c.EntryChips(2, 65)))
    assert night.chips.rounding == 100
    night.count({1: 2_125, 2: 1_975})

    assert night.refused(c.ForfeitChips, 1, 100, "small_chips", 2_125).code == "nothing_forfeited"
    night.do(c.ForfeitChips, 1, 125, "small_chips", 2_125)
    assert night.refused(c.ForfeitChips, 1, 125, "small_chips", 2_125).code == "stale"
    assert (night.stack(1), night.chips.removed, night.chips.difference) == (2_100, 25, 0)


def test_a_table_switches_to_counts_and_back_between_hands(room):
    night = Night(room, players=3)
    (table,) = night.tables
    night.deal(table)
    assert night.refused(c.CountTournamentStacks, (c.EntryChips(1, 5),)).code == "in_a_hand"
    night.fold_round(table)
    room.do(SwitchTapping(table, False), night.director)
    night.bust(3)
    assert (night.chips.all_tapped, night.chips.difference < 0) == (False, True)

    night.count({1: 35_000, 2: 25_000})
    room.do(SwitchTapping(table, True), night.director)
    night.all_in(1, 2)
    assert (night.places, night.chips.difference) == ({1: 1, 2: 2, 3: 3}, 0)


def test_jack_asks_for_an_inventory(room):
    night = Night(room, "jack")
    assert night.alerts("inventory")
    assert night.refused(c.CountChipInventory, "opening", (c.DenominationCount(30, 1),)).code == "no_such_chip"
    night.do(c.CountChipInventory, "opening", (c.DenominationCount(25, 400), c.DenominationCount(100, 300)))

    assert (night.t.inventory, night.alerts("inventory")) == ({"opening": {25: 400, 100: 300}}, [])


def test_chips_are_bagged_and_resumed_on_another_day_at_fewer_tables(room):
    night = Night(room, "windy-crest", 4, seats=3, tablets=False)
    room.wait(minutes=25)
    night.bust(4)
    assert "Count the stacks" in night.refused(c.BagChips).message
    night.count({1: 24_000, 2: 15_000, 3: 5_000})
    night.do(c.BagChips)
    room.wait(minutes=2 * 24 * 60)

    night.do(c.ResumeTournament)
    night.do(c.ResumeClock)
    assert (stacks(night), night.sizes, night.chips.difference) == ([24_000, 15_000, 5_000, 0], [3], 0)
    assert (night.t.clock.row, night.t.clock.ends_at_ms - room.now_ms) == (1, 15 * 60_000)
    assert night.hold(night.tables[0]) is None
