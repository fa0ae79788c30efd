"""Changes to a player's record. The other tables use a name as it then stood, so a new one must show."""

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author, sentence
from room.kernel.reports import Reports
from room.kernel.rules.streams import split_stream
from room.players.rules import player

RECORDS = sheet(
    "player-records",
    "Players' records",
    "Who had access",
    515,
    "Checks of age, changes of name or league ID, and when personal details were entered or erased."
    " The details themselves, birth dates among them, are kept outside the log.",
    TIME,
    Column("Recorded by"),
    Column("What happened"),
    Column("Player id"),
)


def record_changed(book: Book, happened: Happened[player.Player]) -> None:
    body = happened.body
    book.add(RECORDS, body.server_time_ms, author(body), sentence(book, happened), split_stream(body.stream)[1])


PLAYER_REPORTS = Reports(
    sheets=[RECORDS],
    on_events={
        record_changed: [
            player.PlayerIdSeen,
            player.PlayerChanged,
            player.PlayerDetailsChanged,
            player.PlayerDetailsErased,
        ]
    },
)
