"""The room's own affairs: staff, devices, sign-ins, exports, keys and seals."""

from typing import Any

from room.audit.book import TIME, Book, Column, Happened, reports, sheet
from room.reports.corrections import author, sentence
from room.rules import audit, room
from room.rules.seals import seal_code
from room.rules.words import Words

DIARY = (TIME, Column("Who"), Column("What happened"))

STAFF = sheet(
    "staff-and-devices",
    "Staff and devices",
    "Who had access",
    410,
    "Every change of role, password, PIN, tablet or room setting.",
    *DIARY,
)
EXPORTS = sheet(
    "exports", "Exports and keys", "Who had access", 420, "Every export, this one included, and every key.", *DIARY
)
SEALS = sheet(
    "seals",
    "Seals",
    "Who had access",
    430,
    "A code on a printed result or payout slip that is also here shows that nothing before it was rewritten.",
    Column("Seal", "number"),
    Column("Made", "time"),
    Column("Code"),
    Column("Occasion"),
)


def diary_row(book: Book, happened: Happened[Any]) -> tuple[int, str, str]:
    return happened.body.server_time_ms, author(happened), sentence(book, happened)


@reports(*room.EVENTS)
def room_changed(book: Book, happened: Happened[room.Room]) -> None:
    book.room = happened.after
    book.words = Words(book.room.currency, book.room.time_zone, book.name)
    book.add(STAFF, *diary_row(book, happened))


@reports(*audit.EVENTS)
def audit_changed(book: Book, happened: Happened[audit.Audit]) -> None:
    book.audit, event = happened.after, happened.event
    if isinstance(event, audit.SealMade):
        book.add(SEALS, event.number, event.sealed_ms, seal_code(event.digest), event.occasion)
    elif not isinstance(event, audit.SealRequested):
        book.add(EXPORTS, *diary_row(book, happened))
