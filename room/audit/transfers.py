"""Exports going out over HTTP, and packs coming in to be verified. Neither is ever held in memory."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from tempfile import TemporaryFile
from threading import BoundedSemaphore
from typing import IO, Annotated
from urllib.parse import quote

import msgspec
from django.http import StreamingHttpResponse
from msgspec import Meta
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from room.audit.archive import CHUNK_BYTES
from room.audit.excerpts import excerpt_scope
from room.audit.findings import RecordVerdict
from room.audit.hooks import hooks
from room.audit.rules.audit import ExportFormat, RecordExport, Scope, StreamName
from room.audit.rules.seals import fingerprint
from room.audit.signatures import pinned_fingerprint
from room.audit.streams import AUDIT_TRAIL
from room.audit.verify import verify_pack, verify_room
from room.kernel.routes import Route, documented
from room.kernel.rules.language import ENGLISH, language, speaking
from room.kernel.rules.messages import Count, Refusal, Strict, TimeMs
from room.kernel.rules.roles import AUDIT
from room.kernel.work import Reader, wall_clock_ms

MAX_UPLOAD_BYTES = 256 << 20
# Each keeps a processor busy for as long as it runs, beside the dealers' taps.
_AT_ONCE = BoundedSemaphore(2)


class ExportQuery(Strict):
    format: ExportFormat = "pack"
    subject: StreamName | None = None
    from_ms: TimeMs | None = None
    until_ms: TimeMs | None = None
    with_details: bool = False
    # One gaming day or one cash shift by itself, in place of a subject and times.
    day: date | None = None
    shift: Count | None = None
    # The report alone, in the device's language. Every other export is in English, as `verify` compares it.
    translated: bool = False


class VerifyQuery(Strict):
    # The room's fingerprint or public key.
    key: Annotated[str, Meta(max_length=500)] | None = None
    # The body begins with an earlier pack of this size, to compare with.
    earlier_bytes: Annotated[int, Meta(ge=0, le=MAX_UPLOAD_BYTES)] = 0


@contextmanager
def heavy_work() -> Iterator[None]:
    if not _AT_ONCE.acquire(timeout=5):
        raise Refusal("busy.audit")
    try:
        yield
    finally:
        _AT_ONCE.release()


class Exports(Route):
    roles = AUDIT

    @documented("export", query=ExportQuery, gives=bytes)
    def post(self, request: Request) -> StreamingHttpResponse:
        """Logs an export, seals the record, and answers with the file. X-Export-Notes says what was left out."""
        asked = self.read_query(ExportQuery)
        scope = Scope(asked.subject, asked.from_ms, asked.until_ms)
        if asked.day or asked.shift is not None:
            if scope != Scope() or (asked.day and asked.shift is not None):
                raise Refusal("bad_range.excerpt")
            scope = excerpt_scope(asked.day, asked.shift, Reader(0).words())
        order = RecordExport(asked.format, scope, asked.with_details)
        writer, now_ms = hooks().exporters[order.format], wall_clock_ms()
        with heavy_work(), ExitStack() as unless_sent:
            self.send(order)
            file = unless_sent.enter_context(TemporaryFile())
            with speaking(language() if asked.translated and order.format == "report" else ENGLISH):
                written = writer.write(file, order, now_ms, None)
            unless_sent.pop_all()
        of = f"day-{scope.day}" if scope.day else scope.shift and f"shift-{scope.shift}"
        name = f"cardspeak-{order.format}-{of or Reader(now_ms).words().time(now_ms, '%Y-%m-%d-%H%M')}.{writer.suffix}"
        notes = [*written.notes, *(problem.message for problem in written.problems[:3])]
        shown = order.format == "report"
        headers = {
            "Content-Type": "text/html; charset=utf-8" if shown else "application/octet-stream",
            "Content-Length": str(file.tell()),
            "Content-Disposition": f'{"inline" if shown else "attachment"}; filename="{name}"',
            "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
            "X-Export-Notes": quote(msgspec.json.encode([note[:300] for note in notes[:10]])),
        }
        if written.problems:
            headers["X-Log-Damaged"] = "true"
        return StreamingHttpResponse(_sent(file), headers=headers)


async def _sent(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Asynchronous, because under ASGI Django would read an ordinary iterator into memory first."""
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
            yield chunk


class PackCheck(Route):
    roles = AUDIT

    @documented("verify_pack", query=VerifyQuery, takes=bytes, gives=RecordVerdict)
    def post(self, request: Request) -> Response:
        """Verifies the pack in the body, which may be any room's. It records nothing."""
        asked = self.read_query(VerifyQuery)
        key = pinned_fingerprint(asked.key) if asked.key else None
        with heavy_work(), TemporaryFile() as earlier, TemporaryFile() as pack:
            _receive(request, earlier, asked.earlier_bytes)
            if _receive(request, pack, MAX_UPLOAD_BYTES + 1) > MAX_UPLOAD_BYTES:
                raise Refusal("too_large.pack")
            verdict = verify_pack(pack, key=key, against=earlier if asked.earlier_bytes else None)
        ours = {fingerprint(key) for key in Reader(0).state(AUDIT_TRAIL).keys}
        return Response(replace(verdict, signed_by_this_room=verdict.fingerprint in ours))


def _receive(request: Request, file: IO[bytes], most_bytes: int) -> int:
    while request.stream and (chunk := request.stream.read(min(CHUNK_BYTES, most_bytes - file.tell()))):
        file.write(chunk)
    return file.tell()


class RoomCheck(Route):
    roles = AUDIT

    @documented("verify_room", gives=RecordVerdict)
    def get(self, request: Request) -> Response:
        """Verifies the room's own log as it stands."""
        with heavy_work():
            return Response(verify_room())
