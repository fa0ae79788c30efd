"""The `room` fixture fails any test in which a correcting command leaves no correction in the report."""

import pytest

from hands.rules.table.commands import RecountStack
from hands.streams import TABLE
from room.audit.hooks import hooks
from room.audit.search import LogSearch, search
from room.players.rules.player import AddPlayer, BanPlayer, LiftBan, PlayerBanned
from tests.support.history import HYPER
from tests.support.packs import Pack
from tournaments.rules import commands as c


def test_bans_are_listed_among_the_corrections(room):
    ana = room.do(AddPlayer("Ana")).player
    room.do(BanPlayer(ana, "Threw a chair"))
    room.do(LiftBan(ana, 1, "It was Bo"))

    assert [row["Reason"] for row in Pack.of(room).table("corrections")] == ["Threw a chair", "It was Bo"]


def test_a_correcting_command_that_the_report_would_miss_is_caught(room, monkeypatch):
    monkeypatch.setattr(hooks(), "corrections", hooks().corrections - {PlayerBanned})
    with pytest.raises(AssertionError, match="missing from the report"):
        room.do(BanPlayer(room.do(AddPlayer("Ana")).player, "Threw a chair"))


def test_a_tournaments_corrections_include_those_at_its_own_tables(room):
    def recounted():
        made = room.do(c.CreateTournament("tda", HYPER, tables=1))
        for name in "AB":
            player = room.do(AddPlayer(f"{name} {made.tournament}", id_seen_age=30)).player
            room.do(c.EnterTournament(made.tournament, player))
        room.do(c.StartTournament(made.tournament))
        (table,) = made.tables
        room.do(RecountStack(table, min(room.state(TABLE, table).seats), 300, "Short"))
        return made.tournament, table

    (tournament, table), _ = recounted(), recounted()
    found = search(LogSearch(stream=f"tournament:{tournament}", type="corrections"), room.reader().words())

    assert [event.stream for event in found.events] == [f"table:{table}"]
