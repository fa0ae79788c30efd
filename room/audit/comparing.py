"""Writes a pack's reports again from its events, and compares them with those that it holds."""

from collections.abc import Iterator
from contextlib import suppress
from zoneinfo import ZoneInfoNotFoundError

from room.audit.archive import Archive
from room.audit.book import UNWRITABLE, Book
from room.audit.documents import documents, is_document, software
from room.audit.findings import Findings, printable
from room.audit.offsets import Offsets, offsets_of
from room.audit.pack import Manifest
from room.kernel.rules.words import listed


def compare_reports(archive: Archive, book: Book, findings: Findings) -> int:
    """Returns how many reports are exactly what the events give."""
    differing: list[tuple[str, int | None, str]] = []
    expected = set()
    _note_other_offsets(archive.manifest, book, findings)
    for name, chunks in documents(book, archive.manifest):
        expected.add(name)
        try:
            if name not in archive.names:
                differing.append((name, None, f"The report {name} is missing."))
            elif line := _first_difference(chunks, archive.chunks(name)):
                place = name if name.endswith(".xlsx") else f"Line {line:,} of {name}"
                differing.append((name, line, f"{place} is not what the events give."))
        except UNWRITABLE as error:
            findings.problem("report_differs", f"{name} cannot be written from these events: {error}.", file=name)
    for name in sorted(filter(is_document, archive.names - expected)):
        differing.append((name, None, f"The events give no report called {name}."))

    wrote = archive.manifest.software
    if differing and wrote != software():
        names = printable(listed([name for name, _, _ in differing]))
        findings.notes.append(
            f"The reports were NOT compared with the events, only with their signed hashes: Cardspeak {wrote}"
            f" wrote them, and this is {software()}. Verify with that version to compare them."
            f" This version would write these otherwise: {names}."
        )
        return 0
    for name, line, message in differing:
        findings.problem("report_differs", message, file=name, line=line)
    return len(expected - {name for name, _, _ in differing})


def _note_other_offsets(manifest: Manifest, book: Book, findings: Findings) -> None:
    def so_far(offsets: Offsets) -> Offsets:
        return {from_ms: offset for from_ms, offset in offsets.items() if from_ms <= manifest.exported_ms}

    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        if so_far(offsets_of(book.room.time_zone, manifest.exported_ms)) == so_far(manifest.utc_offsets_s):
            return
    findings.notes.append(
        "The reports give local times by offsets from UTC that differ from this computer's for the room's time zone."
        " One of the two may be out of date. The events' own times are in UTC."
    )


def _first_difference(expected: Iterator[bytes], found: Iterator[bytes]) -> int | None:
    """The number of the first line that differs."""
    line, waiting = 1, bytearray()
    for piece in expected:
        while len(waiting) < len(piece) and (chunk := next(found, b"")):
            waiting += chunk
        if not waiting.startswith(piece):
            same = next((at for at, pair in enumerate(zip(piece, waiting, strict=False)) if pair[0] != pair[1]), None)
            return line + waiting.count(b"\n", 0, len(waiting) if same is None else same)
        line += piece.count(b"\n")
        del waiting[: len(piece)]
    return line if waiting or next(found, b"") else None
