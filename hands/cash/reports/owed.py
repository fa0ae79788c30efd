"""Money that corrections have left owed, by the room or to it."""

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author, said
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.money.rules import adjustments as a

OWED = sheet(
    "money-owed",
    "Money owed",
    "Money and chips",
    266,
    "Above zero the room owes the player, and below zero the player owes the room. A player's last line says what"
    " is still owed.",
    TIME,
    Column("Player"),
    Column("What"),
    Column("Change", "money"),
    Column("Still owed", "money"),
    Column("Recorded by"),
    since=2,
)


def owed_changed(book: Book, happened: Happened[a.Adjustments]) -> None:
    body, event = happened.body, happened.event
    before, after = (state.owed.get(event.player, a.Debt()).cents for state in (happened.before, happened.after))
    match event:
        case a.AdjustmentBooked():
            what, change = said(book, event.corrects), event.owed_cents
        case a.OwedSettled():
            what, change = phrase("Settled"), after - before
        case a.OwedWrittenOff():
            what, change = phrase("Written off"), after - before
        case _:
            what, change = phrase("Owed again"), after - before
    if change:
        book.add(OWED, body.server_time_ms, book.player(event.player), what, change, after, author(body))


OWED_REPORTS = Reports(sheets=[OWED], on_events={owed_changed: a.EVENTS})
