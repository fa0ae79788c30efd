"""Files are too large for the socket. Each is read by itself, and what they hold is then previewed and imported."""

from threading import Lock
from typing import Annotated

from django.urls import path
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.routes import MAX_BODY_WITH_A_FILE_BYTES, Route, documented
from room.kernel.rules.messages import Frozen, Strict
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Reader, wall_clock_ms
from room.players.rules.admission import today
from tournaments.imports import importing
from tournaments.imports.formats.files import read_file
from tournaments.imports.formats.reading import MAX_NIGHTS, FileReading
from tournaments.imports.formats.results_sheet import SheetAnswers
from tournaments.imports.formats.structure_sheet import read_structure
from tournaments.imports.planning import ImportChoices, ImportPlan
from tournaments.imports.rules.past import FileName
from tournaments.rules.structures import Level, Minutes

# However many are sent at once, the tables share the processor with one file.
_reading = Lock()


class FileToRead(Strict):
    name: FileName
    file: bytes
    answers: SheetAnswers = SheetAnswers()


class FilesToImport(Strict):
    readings: Annotated[tuple[FileReading, ...], Meta(max_length=MAX_NIGHTS)]
    choices: ImportChoices = ImportChoices()


class StructureToRead(Strict):
    text: Annotated[str, Meta(max_length=50_000)]
    # For levels that give none.
    minutes: Minutes = 15


class PastedStructure(Frozen):
    levels: tuple[Level, ...]


class Readings(Route):
    roles = FLOOR
    most_body_bytes = MAX_BODY_WITH_A_FILE_BYTES

    @documented("read_history_file", takes=FileToRead, gives=FileReading)
    def post(self, request: Request) -> Response:
        """The results and the template in a .tdt file, or the results in a CSV or xlsx file. Records nothing."""
        asked, now_ms = self.read(FileToRead), wall_clock_ms()
        words = Reader(now_ms).words()
        with _reading:
            return Response(read_file(asked.name, asked.file, asked.answers, today(now_ms, words), words))


class Previews(Route):
    roles = FLOOR
    most_body_bytes = MAX_BODY_WITH_A_FILE_BYTES

    @documented("preview_history", takes=FilesToImport, gives=ImportPlan)
    def post(self, request: Request) -> Response:
        """What importing these readings would do, and which players are in doubt. Records nothing."""
        asked = self.read(FilesToImport)
        return Response(importing.preview(asked.readings, asked.choices, Reader(wall_clock_ms())))


class Imports(Route):
    roles = FLOOR
    most_body_bytes = MAX_BODY_WITH_A_FILE_BYTES

    @documented("import_history", takes=FilesToImport, gives=importing.ImportDone)
    def post(self, request: Request) -> Response:
        """Imports each night that the preview calls new or a replacement. Sent again, it adds nothing."""
        asked = self.read(FilesToImport)
        return Response(importing.carry_out(asked.readings, asked.choices, Reader(wall_clock_ms()), self.send))


class Structures(Route):
    roles = FLOOR

    @documented("read_structure", takes=StructureToRead, gives=PastedStructure)
    def post(self, request: Request) -> Response:
        """The levels in rows that were copied from a spreadsheet. Records nothing."""
        asked = self.read(StructureToRead)
        return Response(PastedStructure(read_structure(asked.text, asked.minutes)))


urlpatterns = [
    path("api/imports/", Imports.as_view()),
    path("api/imports/readings/", Readings.as_view()),
    path("api/imports/previews/", Previews.as_view()),
    path("api/imports/structures/", Structures.as_view()),
]
