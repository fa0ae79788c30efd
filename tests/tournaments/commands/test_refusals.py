"""What a tournament refuses that no night in the other tests runs into."""

from hands.rules.table.commands import UndoTap
from tests.support.tournament import Night
from tournaments.rules import commands as c


def test_one_table_is_not_broken_or_played_hand_for_hand(room):
    night = Night(room, players=3, seats=4)
    [table] = night.tables

    assert night.refused(c.BreakTournamentTable, table).code == "last_table"
    assert night.refused(c.SetHandForHand, True).code == "one_table"
    assert night.refused(c.KeepApart, 1, 1).code == "listed_twice"
    assert night.refused(c.SetHardStop, room.now_ms - 1, "Last orders.").code == "bad_time"
    night.do(c.AddTournamentTable)
    assert night.refused(c.ArrangeTournamentTable, night.tables[1], (1, 2, 3)).code == "too_few_seats"


def test_nobody_moves_to_a_table_that_is_about_to_break(room):
    night = Night(room, players=5, seats=4)
    night.do(c.AddTournamentTable)
    first, second, _ = night.tables
    night.deal(second)
    night.do(c.BreakTournamentTable, second)

    assert night.refused(c.MoveEntry, night.at(first)[0], second).code == "table_breaking"


def test_a_player_who_may_still_rebuy_busts_once_and_holds_up_the_bags(room):
    night = Night(room, "assiniboia", 3, tablets=False)
    night.bust(1)

    assert night.refused(c.RecordBusts, (c.ReportedBust(1),)).code == "already_busted"
    assert night.refused(c.BagChips).code == "rebuy_undecided"


def test_a_dealer_does_not_undo_a_bust_whose_seat_has_been_taken(room):
    night = Night(room, players=3, seats=4)
    table, seat = night.place(2)
    night.all_in(1, 2)
    night.do(c.MoveEntry, 3, table, seat)

    assert room.refused(UndoTap(table), room.staff("dealer", table=table)).code == "seat_gone"


def test_each_phase_says_why_the_clock_does_not_stop(room):
    bagged, finished, cancelled = (Night(room, players=2) for _ in range(3))
    bagged.do(c.BagChips)
    finished.do(c.EndByChips, "The hall is closing.")
    cancelled.do(c.CancelTournament, "Snow.")
    cancelled.do(c.CloseTournamentTables)

    codes = [night.refused(c.PauseClock).code for night in (bagged, finished, cancelled)]
    assert codes == ["tournament_bagged", "tournament_finished", "tournament_cancelled"]
    assert cancelled.refused(c.CloseTournamentTables).code == "tables_closed"


def test_a_wild_card_goes_to_someone_who_is_out_for_a_stated_price(room):
    night = Night(room, "stlouis-arc", 4, seats=2, tablets=False)

    assert night.refused(c.GiveWildCard, 1, 1).code == "bad_auction"
    assert night.refused(c.GiveWildCard, 1, 1, 100_00).code == "not_out"
