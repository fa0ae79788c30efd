"""The audit's routes. They are asked, not watched: a search of years is too dear to run again after every tap."""

from collections.abc import Callable
from itertools import islice
from typing import Annotated, Any, get_type_hints

from django.urls import URLPattern, path
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from room.audit import overview, search, transfers
from room.audit.excerpts import shifts
from room.audit.hooks import Shift
from room.audit.rules.audit import StreamName
from room.audit.subjects import Subject, SubjectKind, subjects
from room.kernel.features import NoParams
from room.kernel.log.store import consistent_read
from room.kernel.registry import registry
from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Frozen, Strict, TimeMs
from room.kernel.rules.roles import AUDIT
from room.kernel.rules.streams import split_stream
from room.kernel.rules.words import Words
from room.kernel.streams import ROOM
from room.kernel.work import Reader, wall_clock_ms

MOST_SUBJECTS = 50
MOST_SHIFTS = 1_000


class SubjectQuery(Strict):
    kind: SubjectKind
    text: Annotated[str, Meta(max_length=100)] = ""
    # One that is already chosen, and so is listed whatever its name or age.
    chosen: StreamName | None = None


class MomentQuery(Strict):
    at_ms: TimeMs


class SearchChoices(Frozen):
    types: list[str]
    # Names, by id.
    staff: dict[str, str]


def find_subjects(asked: SubjectQuery, words: Words) -> list[Subject]:
    """The newest tournaments, tables, jackpots or players whose names hold the text."""
    found = list(islice(subjects(asked.kind, words, asked.text), MOST_SUBJECTS))
    if asked.chosen and all(subject.stream != asked.chosen for subject in found):
        found += subjects(asked.kind, words, split_stream(asked.chosen)[1] or asked.chosen)
    return sorted(found, key=lambda subject: subject.name.casefold()) if asked.kind == "player" else found


def list_shifts(asked: NoParams, words: Words) -> list[Shift]:
    """The latest cash shifts, newest first."""
    return shifts()[::-1][:MOST_SHIFTS]


def search_choices(asked: NoParams, words: Words) -> SearchChoices:
    """The types of event and the staff that a search can name."""
    return SearchChoices(sorted(registry.events), {id: staff.name for id, staff in Reader(0).state(ROOM).staff.items()})


def room_at(asked: MomentQuery, words: Words) -> overview.RoomAtMoment:
    """The games and jackpots as they stood at one moment."""
    return overview.room_at(asked.at_ms, words)


def _question(route: str, answer: Callable[[Any, Words], Any]) -> URLPattern:
    query_type, _, answer_type = get_type_hints(answer).values()

    class Question(Route):
        roles = AUDIT

        @documented(f"audit_{answer.__name__}", query=query_type, gives=answer_type, about=answer.__doc__ or "")
        def get(self, request: Request) -> Response:
            asked = self.read_query(query_type)
            with consistent_read():
                return Response(answer(asked, Reader(wall_clock_ms()).words()))

    return path(f"api/audit/{route}", Question.as_view())


urlpatterns = [
    path("api/audit/exports/", transfers.Exports.as_view()),
    path("api/audit/verify/", transfers.PackCheck.as_view()),
    path("api/audit/verify-room/", transfers.RoomCheck.as_view()),
    _question("subjects/", find_subjects),
    _question("shifts/", list_shifts),
    _question("choices/", search_choices),
    _question("events/", search.search),
    _question("moment/", room_at),
    _question("corrections/", overview.corrections_by_staff),
    _question("variances/", overview.unexplained_variances),
    _question("leads/", overview.leads),
]
