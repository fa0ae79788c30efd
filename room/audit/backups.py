"""A whole room in one zip, in a form that restores into either database.

It holds the events as they are stored, the ordinary tables, the secret and the signing keys. Projections,
snapshots and heads are folded again on restore.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.apps import apps
from django.db import DataError, IntegrityError, models, transaction

from room.audit.out_files import whole_or_not_at_all
from room.audit.verify import verify_room
from room.kernel import data_folder
from room.kernel.log import appending, store
from room.kernel.log.rebuild import rebuild
from room.kernel.log.store import Head
from room.kernel.models import Projection, Snapshot, StoredEvent, Stream
from room.kernel.registry import registry
from room.kernel.rules.messages import Frozen, Refusal, Text, message
from room.kernel.rules.record import decode_body, digest
from room.kernel.work import wall_clock_ms
from room.staff.models import FailedGuess, OneTimeCode

FORMAT = 1
MAX_LINE_BYTES = 32 * 2**20
_BATCH = 1000
_SECRETS = re.compile(r"secret|keys/[\w-]+\.pem")

Progress = Callable[[int, int], None]


class Contents(Frozen):
    cardspeak_backup: int
    made_at_ms: int
    events: int
    heads_digest: str
    rows: dict[str, int]
    secrets: list[str]


def _ordinary_tables() -> dict[str, Any]:
    left_out = (Projection, Snapshot, StoredEvent, Stream, FailedGuess, OneTimeCode)
    return {model._meta.db_table: model for model in apps.get_models() if not issubclass(model, left_out)}


def _heads_digest(heads: dict[str, Head]) -> str:
    return digest(msgspec.json.encode({name: head.hash for name, head in heads.items()}, order="sorted"))


def back_up(out: Path, progress: Progress) -> Contents:
    """The file appears whole or not at all, and only its owner can read it."""
    if not out.parent.is_dir() or out.is_dir():
        raise Refusal("bad_path.backup", file=str(out))
    with (
        whole_or_not_at_all(out, 0o600) as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        store.consistent_read(),
    ):
        return _write(archive, progress)


def _write(archive: ZipFile, progress: Progress) -> Contents:
    heads = store.all_heads()
    total, done = sum(head.version for head in heads.values()), 0
    with archive.open("events.txt", "w", force_zip64=True) as lines:
        for stream, head in heads.items():
            for text, hash in store.texts(stream, 1, head.version):
                lines.write(f"{hash} {text}\n".encode())
                done += 1
                progress(done, total)
    rows = {}
    for table, model in _ordinary_tables().items():
        rows[table] = 0
        with archive.open(f"tables/{table}.jsonl", "w", force_zip64=True) as lines:
            for row in _rows_of(model):
                lines.write(msgspec.json.encode(row) + b"\n")
                rows[table] += 1
    folder = data_folder.data_folder()
    secrets = [file.relative_to(folder).as_posix() for file in (*folder.glob("secret"), *folder.glob("keys/*.pem"))]
    for name in secrets:
        archive.write(folder / name, name)
    contents = Contents(FORMAT, wall_clock_ms(), total, _heads_digest(heads), rows, secrets)
    archive.writestr("backup.json", msgspec.json.encode(contents))
    return contents


def _rows_of(model: Any) -> Iterator[dict[str, Any]]:
    key, rows = model._meta.pk.attname, model.objects.order_by("pk")
    page = list(rows.values()[:_BATCH])
    while page:
        after = page[-1][key]
        for row in page:
            if isinstance(model._meta.pk, models.AutoField):
                del row[key]
            yield row
        page = list(rows.filter(pk__gt=after).values()[:_BATCH])


def restore(file: Path, progress: Progress) -> Contents:
    """Into an empty room only. A backup that fails its checks leaves the room empty."""
    if store.all_heads():
        raise Refusal("room_not_empty.restore")
    try:
        with ZipFile(file) as archive, transaction.atomic():
            return _read(archive, progress)
    except (BadZipFile, KeyError, EOFError, zlib.error, NotImplementedError, RuntimeError) as error:
        raise _damaged(file, str(error).strip("\"'").rstrip(".")) from None
    except (msgspec.DecodeError, ValueError, TypeError, DataError, IntegrityError) as error:
        raise _damaged(file, message("damaged_backup.line", error=str(error)[:200])) from None


def _damaged(file: object, cause: Text) -> Refusal:
    return Refusal("bad_backup", file=str(file), cause=cause)


def _read(archive: ZipFile, progress: Progress) -> Contents:
    contents = msgspec.json.decode(_small(archive, "backup.json"), type=Contents)
    if contents.cardspeak_backup > FORMAT:
        raise Refusal("newer_backup")
    heads: dict[str, Head] = {}
    for done, line in enumerate(_lines(archive, "events.txt"), 1):
        hash, text = line[:64].decode(), line[65:].removesuffix(b"\n")
        body = decode_body(text)
        if body.type not in registry.events:
            raise _damaged(archive.filename, message("damaged_backup.unknown_event", type=body.type[:64]))
        appending.insert(body, text, hash)
        changes_play = registry.events[body.type].changes_play
        play_version = body.version if changes_play else heads.get(body.stream, Head()).play_version
        heads[body.stream] = Head(body.version, hash, body.logical_time, play_version)
        progress(done, contents.events)
    if _heads_digest(heads) != contents.heads_digest:
        raise _damaged(archive.filename, message("damaged_backup.events"))
    for stream, head in heads.items():
        appending.move_head(stream, Head(), head)

    tables = _ordinary_tables()
    for table, count in contents.rows.items():
        rows = (tables[table](**msgspec.json.decode(line)) for line in _lines(archive, f"tables/{table}.jsonl"))
        while batch := list(islice(rows, _BATCH)):
            tables[table].objects.bulk_create(batch)
        if tables[table].objects.count() != count:
            raise _damaged(archive.filename, message("damaged_backup.rows", table=table))

    verdict = verify_room(progress)
    if not verdict.ok:
        raise _damaged(archive.filename, verdict.problems[0].message.rstrip("."))
    rebuild(progress=progress)
    secrets = {name: _small(archive, name) for name in contents.secrets if _SECRETS.fullmatch(name)}
    for name, secret in secrets.items():
        data_folder.replace_private_file(data_folder.data_folder() / name, secret)
    return contents


def _small(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(2**20)


def _lines(archive: ZipFile, name: str) -> Iterator[bytes]:
    with archive.open(name) as member:
        yield from iter(lambda: member.readline(MAX_LINE_BYTES), b"")
