from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author
from room.comps.rules.account import CompAccount, CompSlipVoided, CompSlipWritten
from room.comps.rules.scheme import QualifyingHoursWaived
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.words import Words

SLIPS = sheet(
    "comp-slips",
    "Comp slips",
    "Money and chips",
    263,
    "Comps that were spent, and those that the floor gave. No cash moves. A second line reverses a void slip.",
    TIME,
    Column("Slip", "number"),
    Column("Player"),
    Column("What"),
    Column("Change to the balance", "money"),
    Column("Note"),
    Column("Recorded by"),
    since=2,
)


def slip_line(book: Book, happened: Happened[CompAccount]) -> None:
    body, event, slip = happened.body, happened.event, happened.event.slip
    line = (phrase("Spent") if slip.cents < 0 else phrase("Given"), slip.cents, slip.note)
    if isinstance(event, CompSlipVoided):
        line = (phrase("Voided"), -slip.cents, event.reason)
    book.add(SLIPS, body.server_time_ms, slip.number, book.player(event.player), *line, author(body))


def voided(event: CompSlipVoided, account: CompAccount, words: Words) -> tuple[str, str]:
    return words.money(abs(event.slip.cents)), words.money(0)


def waived(event: QualifyingHoursWaived, scheme: object, words: Words) -> tuple[str, str]:
    return phrase("hours needed"), phrase("hours waived")


COMP_REPORTS = Reports(
    sheets=[SLIPS],
    on_events={slip_line: [CompSlipWritten, CompSlipVoided]},
    before_and_after={voided: [CompSlipVoided], waived: [QualifyingHoursWaived]},
)
