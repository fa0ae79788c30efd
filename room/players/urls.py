"""A list of players is too large for the socket, so it has routes of its own."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.api.base import Route
from room.api.schema import documented
from room.commands.player_lists import ImportPlayers, PlayersImported, read_against_the_room
from room.players.lists import ListAnswers, PlayerList
from room.rules.messages import Strict
from room.rules.roles import DESK
from room.work import Reader, wall_clock_ms


class ListToPreview(Strict):
    file: bytes
    answers: ListAnswers = ListAnswers()


class ListPreviews(Route):
    roles = DESK

    @documented("preview_player_list", takes=ListToPreview, gives=PlayerList)
    def post(self, request: Request) -> Response:
        """Who a CSV or xlsx file would add, and what is unclear about it. Records nothing."""
        asked = self.read(ListToPreview)
        return Response(read_against_the_room(Reader(wall_clock_ms()), asked.file, asked.answers))


class Imports(Route):
    roles = DESK

    @documented("import_players", takes=ImportPlayers, gives=PlayersImported)
    def post(self, request: Request) -> Response:
        """Adds the file's players, all or none."""
        return Response(self.send(self.read(ImportPlayers)))


urlpatterns = [path("list-previews/", ListPreviews.as_view()), path("imports/", Imports.as_view())]
