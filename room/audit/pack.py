"""The files of a pack, as docs/pack.md describes them."""

from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta

from room.audit.rules.audit import Scope, StreamName
from room.kernel.rules.messages import Frozen, TimeMs

FORMAT = "cardspeak-pack"
EDITION = 1
# Of a pack whose streams begin at opening balances, which a reader of the first edition would take for damaged.
EXCERPT_EDITION = 2
# Of the tables, columns and rows that events give. Packs of every earlier one must still verify.
REPORTS_EDITION = 2

MANIFEST = "manifest.json"
EVENTS = "events.jsonl"
STREAMS = "streams.jsonl"
SCHEMAS = "schemas.json"
OPENINGS = "openings.jsonl"
CONTEXT = "context.json"
DETAILS = "details.csv"

Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]
ShortText = Annotated[str, Meta(max_length=100, pattern=r"^[ -~]*$")]


class ListedStream(Frozen):
    """A line of streams.jsonl: where one of the room's streams stood. In an excerpt, where it stood at the end."""

    stream: StreamName
    version: Annotated[int, Meta(ge=1)]
    hash: Hash
    included: bool


class Opening(Frozen):
    """A line of openings.jsonl: the last event of a stream before an excerpt, and the state that it left."""

    stream: StreamName
    version: Annotated[int, Meta(ge=1)]
    hash: Hash
    state: msgspec.Raw


class ListedKey(Frozen):
    public_key: Hash
    endorsement: str | None


class Context(Frozen):
    """What an excerpt needs from the rest of the log."""

    # Every key of the room's until the export, oldest first.
    keys: Annotated[list[ListedKey], Meta(max_length=10_000)]
    # As at the export, since a threshold can be set for days that are past.
    tax_thresholds_cents: dict[date, int | None]
    # By stream, of the players and games that the reports mention and the pack does not hold.
    names: dict[str, str]


class PackedFile(Frozen):
    bytes: int
    sha256: Hash


class Manifest(Frozen):
    format: str
    edition: int
    # The build of Cardspeak that wrote the reports.
    software: ShortText
    room: ShortText
    exported_ms: TimeMs
    scope: Scope
    utc_offsets_s: Annotated[dict[TimeMs, Annotated[int, Meta(gt=-86_400, lt=86_400)]], Meta(max_length=1000)]
    events: int
    streams: int
    events_left_out: int
    streams_left_out: int
    public_key: Hash
    files: dict[ShortText, PackedFile]
    # Version 0.1.0 names none.
    reports_edition: int = 1


# Both wrappers have a fixed layout, so that the bytes under a hash or a signature can be cut out unparsed.
_LINE = b'{"hash":"%b","body":%b}\n'
_SIGNED = b'{"signature":"%b","manifest":%b}\n'


def event_line(body: bytes, hash: str) -> bytes:
    return _LINE % (hash.encode(), body)


def split_event_line(line: bytes) -> tuple[bytes, str] | None:
    if line[:9] != b'{"hash":"' or line[73:82] != b'","body":' or line[-2:] != b"}\n":
        return None
    return line[82:-2], line[9:73].decode("latin-1")


def manifest_text(manifest: Manifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(manifest), indent=2)


def signed_manifest(text: bytes, signature: str) -> bytes:
    return _SIGNED % (signature.encode(), text)


def split_manifest(file: bytes) -> tuple[bytes, str] | None:
    if file[:14] != b'{"signature":"' or file[142:155] != b'","manifest":' or file[-2:] != b"}\n":
        return None
    return file[155:-2], file[14:142].decode("latin-1")
