"""The reports as one xlsx workbook.

It is written here, not by openpyxl, because `verify` must arrive at the same bytes on any machine
without opening a stranger's workbook.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from tempfile import TemporaryFile
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZipFile, ZipInfo

from room.audit.archive import CHUNK_BYTES
from room.audit.book import Book, Cell, CellKind, Sheet
from room.audit.cells import decimal
from room.audit.offsets import LocalTime

MAX_ROWS = 100_000
_MAX_TEXT = 32_000

_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DAY_ZERO = datetime(1899, 12, 30)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

_WIDTHS = {"text": 28, "number": 13, "money": 13, "time": 20}
_HEADING, _NUMBER, _MONEY, _TIME = 1, 2, 3, 4
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}">'
    '<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>'
    '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="5"><xf/><xf fontId="1" applyFont="1"/>'
    + "".join(f'<xf numFmtId="{format}" applyNumberFormat="1"/>' for format in (3, 4, 164))
    + '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


def workbook_chunks(book: Book) -> Iterator[bytes]:
    with TemporaryFile() as file:
        with ZipFile(file, "w") as archive:
            for name, pieces in _parts(book):
                # Uncompressed, undated, and as if from one system: nothing of this machine shows.
                member = ZipInfo(name)
                member.create_system = 0
                with archive.open(member, "w") as part:
                    part.write(_XML.encode())
                    part.writelines(piece.encode() for piece in pieces)
        file.seek(0)
        yield from iter(lambda: file.read(CHUNK_BYTES), b"")


def _parts(book: Book) -> Iterator[tuple[str, Iterable[str]]]:
    sheets = dict(enumerate(book.sheets(), 1))
    paths = {number: f"worksheets/sheet{number}.xml" for number in sheets}
    types = {"workbook.xml": "sheet.main", "styles.xml": "styles"} | dict.fromkeys(paths.values(), "worksheet")
    overrides = (f'<Override PartName="/xl/{path}" ContentType="{_TYPE}.{type}+xml"/>' for path, type in types.items())
    rels = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    yield "[Content_Types].xml", [f'<Types xmlns="{_PACKAGE}/content-types">', rels, *overrides, "</Types>"]
    yield "_rels/.rels", _relationships([("officeDocument", "xl/workbook.xml")])
    tabs = (
        f'<sheet name={quoteattr(sheet.title[:31])} sheetId="{number}" r:id="rId{number}"/>'
        for number, sheet in sheets.items()
    )
    yield "xl/workbook.xml", [f'<workbook xmlns="{_MAIN}" xmlns:r="{_OFFICE}"><sheets>', *tabs, "</sheets></workbook>"]
    targets = [("worksheet", path) for path in paths.values()]
    yield "xl/_rels/workbook.xml.rels", _relationships([*targets, ("styles", "styles.xml")])
    yield "xl/styles.xml", [_STYLES]
    for number, sheet in sheets.items():
        yield f"xl/{paths[number]}", _worksheet(book, sheet)


def _relationships(targets: list[tuple[str, str]]) -> Iterator[str]:
    yield f'<Relationships xmlns="{_PACKAGE}/relationships">'
    for number, (type, target) in enumerate(targets, 1):
        yield f'<Relationship Id="rId{number}" Type="{_OFFICE}/{type}" Target="{target}"/>'
    yield "</Relationships>"


def _worksheet(book: Book, sheet: Sheet) -> Iterator[str]:
    frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    yield f'<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">{frozen}</sheetView></sheetViews>'
    yield "<cols>"
    for number, column in enumerate(sheet.columns, 1):
        width = max(_WIDTHS[column.kind], len(column.title) + 2)
        yield f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
    yield f"</cols><sheetData><row>{''.join(_text(column.title, _HEADING) for column in sheet.columns)}</row>"
    for row in islice(book.rows(sheet), MAX_ROWS):
        cells = (_cell(cell, column.kind, book.local_time) for cell, column in zip(row, sheet.columns, strict=True))
        yield f"<row>{''.join(cells)}</row>"
    if book.counts[sheet] > MAX_ROWS:
        yield f"<row>{_text(f'All {book.counts[sheet]:,} rows are in tables/{sheet.name}.csv.', _HEADING)}</row>"
    yield "</sheetData></worksheet>"


def _cell(cell: Cell, kind: CellKind, local_time: LocalTime) -> str:
    if cell is None or isinstance(cell, str):
        return _text(cell) if cell else "<c/>"
    if kind == "time":
        days = (local_time(cell).replace(tzinfo=None) - _DAY_ZERO).total_seconds() / 86_400
        return f'<c s="{_TIME}"><v>{days:.9f}</v></c>'
    return f'<c s="{_MONEY}"><v>{decimal(cell)}</v></c>' if kind == "money" else f'<c s="{_NUMBER}"><v>{cell}</v></c>'


def _text(text: str, style: int = 0) -> str:
    """An inline string is never taken for a formula."""
    return f'<c t="inlineStr" s="{style}"><is><t>{escape(_NOT_IN_XML.sub("?", text[:_MAX_TEXT]))}</t></is></c>'
