from room.players.rules.player import AddPlayer
from tournaments.commands.head_count import EnterUnnamed
from tournaments.rules import commands as c
from tournaments.rules.correcting import CorrectEntrant


def test_a_head_count_starts_a_night_lists_no_player_and_takes_names_later(room):
    night = room.do(c.CreateTournament("tda", tapped=False)).tournament

    room.do(EnterUnnamed(night, 11))
    room.do(c.StartTournament(night))

    board = room.view("tournament-board", tournament=night)
    assert (board.field, board.pool_cents, room.view("players").total) == (11, 1100_00, 0)
    assert room.view("tournament-entry", tournament=night, entry=4).unnamed

    room.do(CorrectEntrant(night, 4, room.do(AddPlayer("Ana")).player, "Named"))

    named = room.view("tournament-entry", tournament=night, entry=4)
    assert (named.row.name, named.unnamed, room.view("players").total) == ("Ana", False, 1)


def test_a_house_with_a_minimum_age_asks_that_it_was_checked(room):
    night = room.do(c.CreateTournament("assiniboia")).tournament

    assert "must be 18 or older" in room.refused(EnterUnnamed(night, 2)).message
    room.do(EnterUnnamed(night, 2, of_age=True))

    assert room.view("tournament-board", tournament=night).field == 2
