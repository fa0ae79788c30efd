"""Questions that read far back, and so are asked once and not followed."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.audit.book import TIME, Cell, Column
from room.audit.cells import csv_chunks
from room.kernel.log.store import consistent_read
from room.kernel.routes import Route, documented
from room.kernel.rules.roles import AUDIT
from room.kernel.work import Reader, wall_clock_ms
from room.players.people import name_of
from room.server.lookups.hands_found import FoundHands, HandSearch, find_hands
from room.server.lookups.story import PlayerStory, StoryQuery, player_story, story_lines, totals_of

_COLUMNS = (
    TIME,
    *map(Column, ("Player", "Part", "What", "Where")),
    *(Column("Paid", "money"), Column("Received", "money"), Column("Minutes", "number"), Column("Comps", "money")),
    Column("Recorded by"),
)


class Hands(Route):
    roles = AUDIT

    @documented("find_hands", query=HandSearch, gives=FoundHands)
    def get(self, request: Request) -> Response:
        """Finished hands at every table, by player, time and size of pot."""
        with consistent_read():
            return Response(find_hands(Reader(wall_clock_ms()), self.read_query(HandSearch)))


class Story(Route):
    roles = AUDIT

    @documented("player_story", query=StoryQuery, gives=PlayerStory)
    def get(self, request: Request) -> Response:
        """A player's entries, sessions, money, penalties, incidents and notes, with totals."""
        with consistent_read():
            return Response(player_story(Reader(wall_clock_ms()), self.read_query(StoryQuery)))


class StoryFile(Route):
    roles = AUDIT

    @documented("export_player_story", query=StoryQuery, gives=bytes)
    def get(self, request: Request) -> HttpResponse:
        """The same as CSV, the earliest first, with the totals at the end."""
        query, reader = self.read_query(StoryQuery), Reader(wall_clock_ms())
        with consistent_read():
            name, zone = name_of(reader, query.player), ZoneInfo(reader.words().time_zone)
            lines = story_lines(reader, query)
        rows: list[tuple[Cell, ...]] = [
            (
                it.at_ms,
                name,
                it.part,
                it.what,
                it.where,
                it.paid_cents,
                it.received_cents,
                it.minutes,
                it.comps_cents,
                it.by,
            )
            for it in lines
        ]
        rows += [
            (None, name, it.part, "Total", "", it.paid_cents, it.received_cents, it.minutes, it.comps_cents, "")
            for it in totals_of(lines)
        ]
        chunks = csv_chunks(_COLUMNS, rows, lambda at_ms: datetime.fromtimestamp(at_ms // 1000, zone))
        headers = {"Content-Disposition": f'attachment; filename="player-{query.player}.csv"'}
        return HttpResponse(b"".join(chunks), content_type="text/csv; charset=utf-8", headers=headers)


urlpatterns = [
    path("api/audit/hands/", Hands.as_view()),
    path("api/audit/player-story/", Story.as_view()),
    path("api/audit/player-story/file/", StoryFile.as_view()),
]
