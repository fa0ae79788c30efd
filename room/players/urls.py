"""A list of players is too large for the socket, so it has routes of its own."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Strict
from room.kernel.rules.roles import DESK
from room.players.commands import PlayersImported
from room.players.importing import ListChoices, import_of, read_against_the_room
from room.players.lists import ListAnswers, PlayerList


class ListToPreview(Strict):
    file: bytes
    answers: ListAnswers = ListAnswers()


class ListToImport(ListToPreview):
    choices: ListChoices = ListChoices()


class ListPreviews(Route):
    roles = DESK

    @documented("preview_player_list", takes=ListToPreview, gives=PlayerList)
    def post(self, request: Request) -> Response:
        """Who a CSV or xlsx file would add, and what is unclear about it. Records nothing."""
        asked = self.read(ListToPreview)
        return Response(read_against_the_room(asked.file, asked.answers))


class Imports(Route):
    roles = DESK

    @documented("import_players", takes=ListToImport, gives=PlayersImported)
    def post(self, request: Request) -> Response:
        """Adds the file's players, all or none."""
        asked = self.read(ListToImport)
        return Response(self.send(import_of(read_against_the_room(asked.file, asked.answers), asked.choices)))


urlpatterns = [
    path("api/players/list-previews/", ListPreviews.as_view()),
    path("api/players/imports/", Imports.as_view()),
]
