from hands.hosting import rules_at_table
from room.houses.files import house_named
from tournaments.rules.settings import TournamentRules
from tournaments.rules.standings import placings, prizes_cents
from tournaments.rules.state import Bust, Entry, Roster, Takings, Tournament


def field_of(players, busts):
    house = house_named("tda")
    rules = house.section(TournamentRules)
    entries = {
        number: Entry(f"p{number}", f"Player {number}", "out" if number in busts else "playing", bust=busts.get(number))
        for number in range(1, players + 1)
    }
    known = {"entries": Roster().replacing(entries), "field": players, "remaining": players - len(busts)}
    takings = Takings(revenue_cents=players * 100_00)
    return Tournament(
        "t", rules, rules_at_table(house), rules.events[0], "UTC", 0, False, None, None, **known, takings=takings
    )


def test_50_paid_52_left_and_three_bust_at_three_tables_all_share_the_50th_prize():
    earlier = {number: Bust(number, "a", 1, 0) for number in range(1, 279)}
    together = {
        300 + n: Bust(300 + n, table, 1, 0, starting_stack=1000 * n, round=1) for n, table in enumerate("abc", 1)
    }
    t = field_of(330, earlier | together)
    assert (len(prizes_cents(t)), t.remaining) == (50, 49)

    shared = placings(t)[:3]
    assert {(placing.place, placing.tied) for placing in shared} == {(50, 3)}
    assert sum(placing.prize_cents for placing in shared) == prizes_cents(t)[49]
    assert max(p.prize_cents for p in shared) - min(p.prize_cents for p in shared) <= 1
    assert (placings(t)[3].entry, placings(t)[3].place) == (278, 53)


def test_a_roster_keeps_its_numbers_across_pages():
    roster = field_of(250, {}).entries
    changed = roster.replacing({100: Entry("x", "X"), 101: Entry("y", "Y"), 251: Entry("z", "Z")})

    assert [changed[number].name for number in (99, 100, 101, 250, 251)] == ["Player 99", "X", "Y", "Player 250", "Z"]
    assert (len(roster), len(changed), roster[100].name, roster.get(251)) == (250, 251, "Player 100", None)
    assert [number for number, _ in changed.items()] == list(changed) == list(range(1, 252))
