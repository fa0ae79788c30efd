"""A list of players is too large for the socket, so it has routes of its own."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.routes import MAX_BODY_WITH_A_FILE_BYTES, Route, documented
from room.kernel.rules.messages import Id, Name, Reason, Strict
from room.kernel.rules.roles import DESK
from room.kernel.work import wall_clock_ms
from room.players.commands import PlayersImported
from room.players.importing import (
    ImportWithdrawal,
    ListChoices,
    read_against_the_room,
    record_import,
    withdraw,
)
from room.players.lists import ListAnswers, PlayerList


class ListToPreview(Strict):
    file: bytes
    answers: ListAnswers = ListAnswers()


class ListToImport(ListToPreview):
    choices: ListChoices = ListChoices()
    file_name: Name = "A list"


class ImportToWithdraw(Strict):
    player_import: Id
    reason: Reason


class ListPreviews(Route):
    roles = DESK
    most_body_bytes = MAX_BODY_WITH_A_FILE_BYTES

    @documented("preview_player_list", takes=ListToPreview, gives=PlayerList)
    def post(self, request: Request) -> Response:
        """Who a CSV, xlsx, xls or ods file would add, and what is unclear about it. Records nothing."""
        asked = self.read(ListToPreview)
        return Response(read_against_the_room(asked.file, asked.answers))


class Imports(Route):
    roles = DESK
    most_body_bytes = MAX_BODY_WITH_A_FILE_BYTES

    @documented("import_players", takes=ListToImport, gives=PlayersImported)
    def post(self, request: Request) -> Response:
        """Adds the file's players. The same request within a day adds only those who are still missing."""
        asked = self.read(ListToImport)
        return Response(
            record_import(asked.file, asked.file_name, asked.answers, asked.choices, self.send, wall_clock_ms())
        )


class Withdrawals(Route):
    roles = DESK

    @documented("withdraw_player_import", takes=ImportToWithdraw, gives=ImportWithdrawal)
    def post(self, request: Request) -> Response:
        """Removes the players whom an import added, but for those who have since played."""
        asked = self.read(ImportToWithdraw)
        return Response(withdraw(asked.player_import, asked.reason, self.send))


urlpatterns = [
    path("api/players/list-previews/", ListPreviews.as_view()),
    path("api/players/imports/", Imports.as_view()),
    path("api/players/import-withdrawals/", Withdrawals.as_view()),
]
