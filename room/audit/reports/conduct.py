"""Penalties, in any game, and bans from the room."""

from typing import Any

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import told_row
from room.kernel.reports import Reports
from room.players.rules.player import PlayerBanLifted, PlayerBanned

PENALTIES = sheet(
    "penalties",
    "Penalties",
    "What was changed",
    320,
    "Warnings, penalties, disqualifications and bans, and any that were lifted or withdrawn.",
    TIME,
    Column("Where"),
    Column("Recorded by"),
    Column("What happened"),
    when_empty="No penalty was given.",
)


def penalised(book: Book, happened: Happened[Any]) -> None:
    book.add(PENALTIES, *told_row(book, happened))


CONDUCT_REPORTS = Reports(
    sheets=[PENALTIES],
    on_events={penalised: [PlayerBanned, PlayerBanLifted]},
    later_corrections=[PlayerBanned, PlayerBanLifted],
)
