import io
import tracemalloc
import zipfile

import pytest

from room.audit import pack as layout
from room.audit.findings import MAX_PROBLEMS
from room.audit.rules.seals import fingerprint
from room.audit.signatures import pinned_from_argument
from room.audit.verify import verify_pack
from room.kernel.rules.messages import Refusal
from room.server.bots.simulation import Simulation
from tests.support.packs import Pack

DEEP = b"[" * 200_000 + b"]" * 200_000


@pytest.fixture
def pack(db):
    return Pack.of(Simulation())


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression, compresslevel=1) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return file.getvalue()


def complaint(data):
    """The first problem, having checked that finding it took little memory."""
    tracemalloc.start()
    verdict = verify_pack(io.BytesIO(data))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not verdict.ok and peak < 40 << 20
    return verdict.problems[0].message


def test_what_is_no_zip_or_is_cut_short(pack):
    whole = pack.zipped().getvalue()
    for data in (b"", b"PK", b"name,prize\n", whole[: len(whole) // 2], whole[:-1]):
        assert "not a zip file, or it was cut short" in complaint(data)


def test_a_flipped_byte_anywhere_ends_in_a_verdict(pack):
    whole = pack.zipped().getvalue()
    places = [*range(0, len(whole), 1499), *range(len(whole) - 250, len(whole), 3)]
    verdicts = [verify_pack(io.BytesIO(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])) for at in places]
    # A zip's dates and spare fields are no part of the record.
    assert sum(not verdict.ok for verdict in verdicts) > len(places) / 2


def test_a_foreign_zip(pack):
    assert "no manifest.json" in complaint(zipped([("word/document.xml", b"<w/>")]))
    assert "not a signed Cardspeak manifest" in complaint(zipped([("manifest.json", b'{"name": "An app"}')]))
    assert "no manifest.json at its root" in complaint(zipped([("pack.zip", pack.zipped().getvalue())]))
    assert "zipped again" in complaint(zipped((f"pack/{name}", data) for name, data in pack.files.items()))


def test_an_oversized_zip(pack):
    bomb = pack.copy()
    bomb.files["events.jsonl"] = bytes(30 << 20)
    assert "oversized" in complaint(bomb.zipped().getvalue())
    assert "more than 500 files" in complaint(zipped((f"{number:0200}", b"") for number in range(10_000)))
    assert "more than 500 files" in complaint(zipped((str(number), b"") for number in range(501)))

    def stored(name, data):
        return zipped((pack.files | {name: data}).items(), zipfile.ZIP_STORED)

    assert "a line of more than 8 MB" in complaint(stored("events.jsonl", b"x" * (20 << 20)))
    assert "larger than 1 MB" in complaint(stored("manifest.json", b" " * (2 << 20)))


def test_json_nested_without_end(pack):
    def with_file(name, data):
        return zipped((pack.files | {name: data}).items())

    assert "cannot be read" in complaint(
        with_file("manifest.json", layout.signed_manifest(b'{"x":%b}' % DEEP, "0" * 128))
    )
    assert "cannot be read" in complaint(with_file("streams.jsonl", b'{"x":%b}\n' % DEEP))
    assert "Line 1 of events.jsonl" in complaint(
        with_file("events.jsonl", layout.event_line(b'{"payload":%b}' % DEEP, "0" * 64))
    )


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_twin_names_and_odd_compression(pack):
    assert "report.html twice" in complaint(zipped([*pack.files.items(), ("report.html", b"Forged")]))
    assert "unusual method" in complaint(zipped(pack.files.items(), zipfile.ZIP_BZIP2))


def test_nothing_is_unpacked_by_its_own_name(pack, tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    pack.files["../left\x1b[2J.txt"] = b"x"

    assert complaint(pack.zipped().getvalue()) == "../left?[2J.txt is not in the manifest."
    assert list(tmp_path.rglob("*")) == [inner]


def test_a_flood_of_bad_lines_stops_early(pack):
    pack.files["events.jsonl"] = b"\n" * 500_000
    verdict = pack.verify()
    assert (len(verdict.problems), verdict.notes) == (MAX_PROBLEMS, ["Checking stopped at the first 100 problems."])


def test_a_key_is_read_as_people_save_it(tmp_path):
    public_key = "ab" * 32
    wanted, file = fingerprint(public_key), tmp_path / "key.txt"
    for typed in (wanted, wanted.lower().replace("-", " "), public_key):
        assert pinned_from_argument(typed) == wanted
        for encoding in ("utf-8-sig", "utf-16"):
            file.write_text(f"{typed}\r\n", encoding)
            assert pinned_from_argument(str(file)) == wanted
    with pytest.raises(Refusal):
        pinned_from_argument(wanted[:9])
