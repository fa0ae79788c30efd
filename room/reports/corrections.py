"""Every undo, void, recount and ruling, whichever app recorded it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from room.audit.book import TIME, Book, Column, Happened, reports, sheet
from room.registry import kind_of
from room.rules.messages import Event
from room.rules.words import Words

CORRECTIONS = sheet(
    "corrections",
    "Corrections",
    "What was changed",
    300,
    "Nothing in the log is altered. A correction is a new event, and this is every one.",
    TIME,
    Column("Where"),
    Column("Author"),
    Column("What happened"),
    Column("Reason"),
    Column("Before"),
    Column("After"),
    Column("Event"),
    when_empty="No correction was made.",
)


def sentence(book: Book, happened: Happened[Any]) -> str:
    return kind_of(happened.body.stream).describe(happened.before, happened.event, book.words)


def author(happened: Happened[Any]) -> str:
    by = happened.body.by
    return by.name if by.role == "system" else f"{by.name} ({by.role})"


@reports(Event)
def correction(book: Book, happened: Happened[Any]) -> None:
    body, event = happened.body, happened.event
    book.add(
        CORRECTIONS,
        body.server_time_ms,
        book.place(body.stream),
        author(happened),
        sentence(book, happened),
        getattr(event, "reason", None),
        "; ".join(_values(event, "before", book.words)),
        "; ".join(_values(event, "after", book.words)),
        f"{body.stream} {body.version}",
    )


def _values(event: Event, side: str, words: Words) -> Iterator[str]:
    for field, value in msgspec.to_builtins(event).items():
        parts = field.split("_")
        if side in parts:
            shown = words.money(value) if "cents" in parts and isinstance(value, int) else str(value)
            label = " ".join(part for part in parts if part not in (side, "cents"))
            yield f"{label}: {shown}" if label else shown
