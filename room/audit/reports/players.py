"""Changes to a player's record. The other tables use a name as it then stood, so a new one must show."""

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author, sentence
from room.kernel.reports import Reports
from room.kernel.rules.messages import Text, message
from room.kernel.rules.streams import split_stream
from room.kernel.rules.words import Words
from room.players.rules import imports, player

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


def merged(event: player.PlayerMerged, before: player.Player, words: Words) -> tuple[Text, Text]:
    return message("player.apart"), message("player.part_of", kept=event.into_name)


def unmerged(event: player.PlayerUnmerged, before: player.Player, words: Words) -> tuple[Text, Text]:
    return message("player.part_of", kept=event.out_of_name), message("player.apart")


def withdrawn(event: imports.ImportWithdrawn, before: imports.PlayerImport, words: Words) -> tuple[Text, Text]:
    return message("import.in_force"), message("import.taken_back")


PLAYER_REPORTS = Reports(
    sheets=[RECORDS],
    on_events={
        record_changed: [
            player.PlayerIdSeen,
            player.PlayerChanged,
            player.PlayerDetailsChanged,
            player.PlayerDetailsErased,
            player.PlayerMerged,
            player.PlayerUnmerged,
            player.PlayerToldApart,
            player.PlayerWithdrawn,
        ]
    },
    later_corrections=[imports.ImportedPlayersRemoved],
    before_and_after={
        merged: [player.PlayerMerged],
        unmerged: [player.PlayerUnmerged],
        withdrawn: [imports.ImportWithdrawn],
    },
)
