"""The logbook in the audit pack."""

from hands.logbook import rules
from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.words import Words

ENTRIES = sheet(
    "logbook",
    "Incidents, complaints and notes",
    "How play went",
    430,
    "The floor's logbook. A later line with the same number is that entry's ruling, or strikes it out.",
    TIME,
    Column("Entry", "number"),
    Column("What"),
    Column("Table"),
    Column("Hand", "number"),
    Column("Players"),
    Column("Text"),
    Column("Recorded by"),
    since=2,
)


def logged(book: Book, happened: Happened[rules.Logbook]) -> None:
    body, event = happened.body, happened.event
    if isinstance(event, rules.LogbookWritten):
        players = ", ".join(map(book.player, event.players))
        cells = (rules.KIND_NAMES[event.kind], event.table_name, event.hand, players, event.text)
    elif isinstance(event, rules.LogbookEntryClosed):
        cells = (phrase("Closed"), "", None, "", event.ruling)
    else:
        cells = (phrase("Struck out"), "", None, "", event.reason)
    book.add(ENTRIES, body.server_time_ms, event.entry, *cells, author(body))


def struck(event: rules.LogbookEntryStruck, logbook: rules.Logbook, words: Words) -> tuple[str, str]:
    return phrase("Entry {entry}", entry=event.entry), phrase("Struck out")


LOGBOOK_REPORTS = Reports(
    sheets=[ENTRIES],
    on_events={logged: [rules.LogbookWritten, rules.LogbookEntryClosed, rules.LogbookEntryStruck]},
    before_and_after={struck: [rules.LogbookEntryStruck]},
)
