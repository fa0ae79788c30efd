"""Packs to tamper with, as an outsider could and as whoever holds the room's key could."""

import csv
import hashlib
import io
import json
import zipfile
from contextlib import closing

from room.audit import pack
from room.audit.archive import Archive
from room.audit.book import Book
from room.audit.documents import documents
from room.audit.findings import Findings
from room.audit.formats import export
from room.audit.keys import current_key
from room.audit.refold import Refold
from room.audit.rules.audit import RecordExport, Scope
from room.audit.rules.seals import SealedAt, seal_digest
from room.audit.streams import AUDIT_TRAIL
from room.audit.verify import verify_pack
from room.kernel.rules.roles import SYSTEM
from room.kernel.streams import ROOM


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def room_key(room):
    return current_key(room.state(ROOM).id, room.state(AUDIT_TRAIL))


class Pack:
    def __init__(self, data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}

    @classmethod
    def of(cls, room, by=SYSTEM, with_details=False, **scope):
        file = io.BytesIO()
        written = export(file, RecordExport("pack", Scope(**scope), with_details), by, world=room.world)
        assert written.problems == []
        return cls(file.getvalue())

    def copy(self):
        return Pack(self.zipped().getvalue())

    @property
    def lines(self):
        return self.files["events.jsonl"].splitlines(keepends=True)

    @lines.setter
    def lines(self, lines):
        self.files["events.jsonl"] = b"".join(lines)

    @property
    def bodies(self):
        return [json.loads(line)["body"] for line in self.lines]

    def index(self, stream, version):
        return [(body["stream"], body["version"]) for body in self.bodies].index((stream, version))

    def zipped(self):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in self.files.items():
                archive.writestr(name, data)
        return file

    def verify(self, against=None, **options):
        return verify_pack(self.zipped(), against=against and against.zipped(), **options)

    def table(self, name):
        return list(csv.DictReader(io.StringIO(self.files[f"tables/{name}.csv"].decode("utf-8-sig"))))

    def rewrite(self, bodies, key):
        """Hashes, seals and signs this history from its first event, so that it agrees with itself."""
        hashes, heads, lines, digest = {}, {}, [], "0" * 64
        for body in bodies:
            stream, payload = body["stream"], body["payload"]
            if body["type"] == "key.added":
                payload["public_key"] = key.public_key
            if body["type"] == "seal.made":
                sealed = {
                    name: SealedAt(at["version"], hashes[name, at["version"]]) for name, at in payload["heads"].items()
                }
                payload["heads"] = {name: {"version": at.version, "hash": at.hash} for name, at in sealed.items()}
                payload["previous"] = digest
                payload["digest"] = digest = seal_digest(
                    body["room"], payload["number"], payload["sealed_ms"], digest, sealed
                )
                payload["signature"] = key.sign("seal", digest.encode())
            body["previous"] = hashes.get((stream, body["version"] - 1), "0" * 64)
            hashes[stream, body["version"]] = hash = hashlib.sha256(compact(body)).hexdigest()
            heads[stream] = {"stream": stream, "version": body["version"], "hash": hash, "included": True}
            lines.append(pack.event_line(compact(body), hash))
        self.lines = lines
        self.files["streams.jsonl"] = b"".join(compact(head) + b"\n" for head in heads.values())
        self.sign(key, events=len(lines), streams=len(heads))

    def sign(self, key, **changes):
        manifest = json.loads(self.files["manifest.json"])["manifest"] | changes
        manifest["public_key"] = key.public_key
        manifest["files"] = {
            name: {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}
            for name, data in self.files.items()
            if name != "manifest.json"
        }
        self.files["manifest.json"] = pack.signed_manifest(compact(manifest), key.sign("manifest", compact(manifest)))

    def write_reports_again(self, key):
        """The forger's last step: reports that agree with the forged events."""
        archive = Archive(self.zipped())
        with closing(
            Book(archive.manifest.scope, archive.manifest.utc_offsets_s, archive.manifest.reports_edition)
        ) as book:
            entries = [pack.split_event_line(line) for line in self.lines]
            Refold(archive.manifest.room, archive.streams(), book, Findings(), None).run(entries, entries)
            self.files |= {name: b"".join(chunks) for name, chunks in documents(book, archive.manifest)}
        self.sign(key)

    def leave_out(self, stream, key):
        """Drops a stream, and owns up to it in the list of streams and in the counts."""
        listed = [json.loads(line) for line in self.files["streams.jsonl"].splitlines()]
        next(line for line in listed if line["stream"] == stream)["included"] = False
        self.files["streams.jsonl"] = b"".join(compact(line) + b"\n" for line in listed)
        self.lines = [line for line, body in zip(self.lines, self.bodies, strict=True) if body["stream"] != stream]
        absent = [line["version"] for line in listed if not line["included"]]
        counts = {"events": len(self.lines), "streams": len(listed) - len(absent)}
        self.sign(key, **counts, events_left_out=sum(absent), streams_left_out=len(absent))
        self.write_reports_again(key)
