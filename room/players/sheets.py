"""A CSV, xlsx, xls or ods file as numbered rows of text, however it was saved."""

import codecs
import csv
import io
import json
import re
import subprocess
import sys
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.rules.text_files import UNICODE, encoding_of, plain_lines
from room.players.names import tidy

MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 100
# A spreadsheet may claim a million rows that hold nothing but formatting.
MAX_LINES = 5 * MAX_ROWS
MAX_READING_S = 30

# Where two split the rows equally well, the earlier is the less likely to be part of a name.
SEPARATORS = "\t;|,"
_OTHER_FORMATS = {b"%PDF": "pdf", b"{\\rtf": "rich_text"}


class Row(Frozen):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Workbook(Frozen):
    """The sheets that hold anything. A CSV file has one."""

    sheets: dict[str, list[Row]]
    # Set for a file that is not Unicode, whose accents deserve a look.
    encoding: str | None = None


def read_workbook(content: bytes, encoding: str | None) -> Workbook:
    if len(content) > MAX_FILE_BYTES:
        raise Refusal("too_large.list", most=MAX_FILE_BYTES // 1024**2)
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise Refusal(f"bad_file.{kind}")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        sheets, encoding = _xls_or_ods(content, "xls"), None
    elif content.startswith(b"PK\x03\x04") and b"opendocument.spreadsheet" in content[:200]:
        sheets, encoding = _xls_or_ods(content, "ods"), None
    elif content.startswith(b"PK\x03\x04"):
        sheets, encoding = _xlsx(content), None
    else:
        read_as = encoding or encoding_of(content)
        sheets = {"": _csv(plain_lines(_decoded(content, read_as)).rstrip("\0"))}
        encoding = encoding or (None if read_as in UNICODE else read_as)
    if not any(sheets.values()):
        raise Refusal("empty_file")
    return Workbook({name: rows for name, rows in sheets.items() if rows}, encoding)


def _decoded(content: bytes, encoding: str | None) -> str:
    if encoding is None:
        raise Refusal("bad_file.not_text")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode(encoding)
    except (LookupError, ValueError) as error:
        if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
            raise Refusal("bad_encoding.line", line=len(content[: error.start + 1].splitlines())) from None
        raise Refusal("bad_encoding.file", encoding=encoding) from None


def _csv(text: str) -> list[Row]:
    if stray := re.search("[\x00-\x08]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise Refusal("bad_file.control", line=line)
    if re.match(r"\s*(<[!?a-zA-Z]|[\[{]\s*[\[{\"])", text):
        raise Refusal("bad_file.markup")
    if declared := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        return _split("\n" + text[declared.end() :], declared[1])
    sample = "\n".join(line for line in text[:50_000].split("\n") if line.strip())
    return _split(text, max(SEPARATORS, key=lambda separator: _evenly_split(sample, separator)))


def _evenly_split(sample: str, separator: str) -> tuple[int, bool]:
    """How many rows it cuts into the same number of cells. A comma wins where nothing cuts any."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(widths.values(), default=0), not widths and separator == ","


def _split(text: str, separator: str) -> list[Row]:
    # Padding after a closing quote is harmless, and the strict reader would refuse it.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    lines, line = [], 1
    try:
        for cells in reader:
            lines.append((line, cells))
            line = reader.line_num + 1
            if line > MAX_LINES:
                raise _too_long()
    except csv.Error as error:
        raise Refusal("bad_file.long_line" if "limit" in str(error) else "bad_file.open_quote", line=line) from None
    return _rows(lines)


def _xlsx(content: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal("too_large.unpacked", most=MAX_UNPACKED_BYTES // 1024**2)
        with warnings.catch_warnings(action="ignore"):
            sheets = {}
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs write a wrong size for the sheet, which would hide rows.
                    sheet.reset_dimensions()
                    sheets[sheet.title] = _rows(enumerate(sheet.iter_rows(values_only=True), 1))
            return sheets
    except Refusal:
        raise
    except Exception:  # A damaged file can fail anywhere in the zip, XML or workbook readers.
        raise Refusal("bad_file.not_xlsx") from None


def _xls_or_ods(content: bytes, kind: str) -> dict[str, list[Row]]:
    reader = [sys.executable, "-P", str(Path(__file__).with_name("other_sheets.py")), str(MAX_UNPACKED_BYTES)]
    try:
        read = subprocess.run(reader, input=content, capture_output=True, timeout=MAX_READING_S, check=True)
    except subprocess.SubprocessError:
        raise Refusal(f"bad_file.not_{kind}") from None
    return {name: _rows(enumerate(rows, 1)) for name, rows in json.loads(read.stdout).items()}


def _rows(lines: Iterable[tuple[int, Sequence[object]]]) -> list[Row]:
    rows = []
    for line, values in lines:
        cells = [_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise Refusal("too_large.columns", line=line, most=MAX_COLUMNS)
        if cells:
            rows.append(Row(line, tuple(cells)))
        if len(rows) > MAX_ROWS:
            raise _too_long()
    return rows


def _too_long() -> Refusal:
    return Refusal("too_large.rows", most=MAX_ROWS)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # ="007" is how an export keeps its leading zeros from a spreadsheet.
    return re.sub(r'^="(.*)"$', r"\1", tidy(str(value)))
