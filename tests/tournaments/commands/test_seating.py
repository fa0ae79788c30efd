import pytest

from hands.hosting import host_of
from hands.rules.table.commands import GivePenalty, PlaceButton, StartHand
from tests.support.tournament import Night
from tournaments.rules import clock, seating
from tournaments.rules import commands as c


def thin(night, table, size):
    while len(night.at(table)) > size:
        night.do(c.RemoveEntry, night.at(table)[-1], "disqualified")


def notices(night, table):
    reader = night.room.reader()
    felt = night.live.felt(table)
    return [notice.text for notice in host_of(felt).notices(reader, table, felt) if notice.kind == "move"]


@pytest.mark.parametrize(("players", "sizes"), [(11, [5, 6]), (21, [7, 7, 7])])
def test_the_start_seats_evenly_at_as_few_tables_as_will_do(sim, players, sizes):
    assert sorted(Night(sim, "assiniboia", players, create={"tables": 6}).sizes) == sizes


def test_tables_of_9_and_6_with_a_broken_chair_become_8_and_7_and_the_next_big_blind_takes_the_worst_seat(room):
    night = Night(room, players=18)
    full, short = night.tables
    for seat in (3, 5, 8):
        night.do(c.RemoveEntry, night.t.tables[short].seats[seat], "disqualified")
    night.do(c.ArrangeTournamentTable, short, unusable=(5,))
    assert "too short" in night.hold(short)
    night.do(c.ArrangeTournamentTable, short, unusable=(5,), may_halt=False)
    for table in (full, short):
        room.do(PlaceButton(table, 1), night.director)
        night.fold_round(table)
    next_big_blind = night.t.tables[full].seats[4]

    # The short table's blinds were seats 2 and 4. Seat 5 is broken, and seat 3 is the best there is.
    night.follow("balance")
    assert (night.place(next_big_blind), night.sizes, night.alerts("balance")) == ((short, 8), [8, 7], [])
    assert (
        notices(night, full)
        == notices(night, short)
        == [f"Player {next_big_blind} moves from Table 1 to Table 2, seat 8."]
    )


def test_nobody_moves_in_a_hand_and_a_penalty_goes_with_the_player(room):
    night = Night(room, players=8, seats=4)
    full, short = night.tables
    thin(night, short, 2)
    night.deal(full)
    mover = night.alerts("balance")[0].entry
    room.do(GivePenalty(*night.place(mover), "hands", "Talking", 3), night.director)
    night.follow("balance")

    assert (night.sizes, night.alerts("balance")) == ([4, 2], [])
    assert night.refused(c.MoveEntry, mover, short).code == "already_moving"
    night.fold_round(full)
    table, seat = night.place(mover)
    assert (table, night.live.felt(table).seats[seat].standing.hands_out) == (short, 3)


def test_a_move_is_called_off_if_the_player_busts_first(room):
    night = Night(room, players=8, seats=4)
    full, short = night.tables
    thin(night, short, 2)
    winner, mover, *_ = night.at(full)
    night.count({winner: 30_000, mover: 10_000})
    night.deal(full)
    night.do(c.MoveEntry, mover, short)
    night.all_in(winner, mover)

    assert (night.sizes, night.t.orders) == ([3, 2], ())


@pytest.mark.parametrize(
    ("house", "tables", "moved_at", "halted_at"),
    [("jack", 2, 2, 3), ("assiniboia", 2, 3, 3), ("bgp", 3, 2, 4), ("bgp", 2, 2, None)],
)
def test_each_house_balances_and_halts_at_its_own_gap(sim, house, tables, moved_at, halted_at):
    night = Night(sim, house, 6 * tables, seats=6, tablets=False)
    short = night.tables[0]
    for gap in (1, 2, 3, 4):
        thin(night, short, 6 - gap)
        assert bool(night.alerts("balance")) == (gap >= moved_at)
        assert ("too short" in (night.hold(short) or "")) == (gap >= (halted_at or 99))


def test_with_no_tablet_the_floor_says_who_the_next_big_blind_is(room):
    night = Night(room, players=8, seats=4, tablets=False)
    full, short = night.tables
    thin(night, short, 2)
    locked, apart, *free = night.at(full)
    night.do(c.MarkEntry, locked, locked=True)
    night.do(c.KeepApart, apart, night.at(short)[0])

    assert [action.command.entry for action in night.alerts("balance")[0].actions] == free
    assert night.refused(c.MoveEntry, locked, short).code == "seat_locked"
    assert night.refused(c.MoveEntry, apart, short).code == "kept_apart"


def test_a_draw_honours_access_locks_broken_chairs_and_players_kept_apart(sim):
    night = Night(sim, start=False, seats=5, create={"tables": 2})
    first, second = night.tables
    night.do(c.ArrangeTournamentTable, first, unusable=(1,))
    night.do(c.ArrangeTournamentTable, second, accessible=(5,))
    for number in range(8):
        night.enter(needs_access=number == 7)
    night.do(c.KeepApart, 1, 2)
    night.do(c.MarkEntry, 3, locked=True)
    locked_at, seen = night.place(3), set()
    for _ in range(12):
        night.do(c.RedrawSeats)
        seen.add(night.place(4))
        assert (night.place(3), night.place(8)) == (locked_at, (second, 5))
        assert night.place(1)[0] != night.place(2)[0]
        assert 1 not in night.t.tables[first].seats
    assert len(seen) > 3


def test_two_players_in_each_others_seats_change_places_with_their_stacks(room):
    night = Night(room, players=4, seats=2)
    one, other = (night.at(table)[0] for table in night.tables)
    night.count({one: 19_000})
    places = night.place(one), night.place(other)
    assert night.refused(c.MoveEntry, one, *places[1]).code == "seat_taken"
    night.do(c.MoveEntry, one, *places[1], swap=True)

    assert (night.place(other), night.place(one), night.stack(one)) == (*places, 19_000)


def test_a_table_breaks_when_its_hand_ends(room):
    night = Night(room, players=9, seats=4)
    first, _, last = night.tables
    assert night.refused(c.BreakTournamentTable, last).code == "no_room"
    thin(night, first, 2)
    night.deal(last)
    night.follow("break_table")
    assert len(night.tables) == 3

    night.fold_round(last)
    assert (night.sizes, night.chips.difference) == ([4, 4], 0)
    assert room.refused(StartHand(last)).message == "This table has broken."
    assert len(notices(night, last)) == 3


def test_assiniboia_seats_a_player_from_a_broken_table_nearest_their_position(sim):
    night = Night(sim, "assiniboia", 12, seats=6)
    kept, broken = night.tables
    for table in night.tables:
        night.fold_round(table)
    for table, seats in ((kept, (1, 3, 5)), (broken, (1, 2, 3, 4, 6))):
        for seat in seats:
            night.do(c.RemoveEntry, night.t.tables[table].seats[seat], "disqualified")
    (mover,) = night.at(broken)
    night.do(c.BreakTournamentTable, broken)

    assert night.place(mover) == (kept, 5)
    assert seating.free_seats(night.t, kept) == [1, 3]


@pytest.mark.parametrize(("house", "seats", "minutes"), [("tda", 9, 20), ("assiniboia", 10, 10)])
def test_the_final_table_is_redrawn_once_every_hand_has_ended(sim, house, seats, minutes):
    night = Night(sim, house, seats + 1)
    first, second = night.tables
    night.deal(second)
    assert night.alerts("final_table") == []
    night.do(c.RemoveEntry, night.at(first)[0], "disqualified")
    assert night.hold(first) == "The final table is reached. Wait for the floor."
    before = {number: night.place(number) for number in night.at(first)}
    night.follow("final_table")
    night.fold_round(second)

    assert (night.sizes, night.t.final_table, night.hold(first)) == ([seats], True, None)
    assert before != {number: night.place(number) for number in before}
    assert night.t.clock.ends_at_ms - sim.now_ms == clock.length_ms(night.t, 1) == minutes * 60_000
    assert night.refused(c.RedrawSeats).code == "already_drawn"
