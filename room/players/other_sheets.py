"""Reads an xls or ods file from standard input, and writes its visible sheets as JSON.

It runs as a process of its own: calamine lays a whole sheet out in memory, and a small file can claim a vast one.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY_BYTES = 512 * 2**20

if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in visible}
    text = json.dumps(sheets, default=lambda value: str(value)[:10])
    if len(text) > int(sys.argv[1]):
        sys.exit(1)
    sys.stdout.write(text)
