"""What is on: the tournaments that have an advertised start, and the calendar's dates that are still to open."""

from datetime import date, timedelta
from itertools import takewhile
from typing import Annotated

from django.utils.crypto import salted_hmac
from msgspec import Meta

from room.kernel.features import NoParams
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from room.staff.tokens import viewer_key
from tournaments.models import TournamentRow
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.state import Phase
from tournaments.schedule.rules import calendar, dates
from tournaments.schedule.series import days_of
from tournaments.schedule.streams import SCHEDULE
from tournaments.streams import TEMPLATES, TOURNAMENT

MOST_LISTED = 1_000


class ScheduleQuery(Strict):
    # By default, today.
    first_day: date | None = None
    days: Annotated[int, Meta(ge=1, le=92)] = 28
    series: Id | None = None


class ScheduledEvent(Frozen):
    # The same before and after it opens.
    key: str
    name: str
    starts_at_ms: int
    # All that one entry costs.
    entry_cents: int
    guarantee_cents: int
    starting_stack: int
    series: str | None
    # Once it has opened.
    tournament: str | None = None
    phase: Phase | None = None
    field: int = 0
    # Until then.
    booking: str | None = None
    day: date | None = None
    opens_at_ms: int | None = None
    skipped: bool = False


class SeriesListed(Frozen):
    series: str
    name: str


class Schedule(Frozen):
    first_day: date
    events: list[ScheduledEvent]
    series: list[SeriesListed]
    feed_path: str


class BookingListed(Frozen):
    booking: str
    name: str
    plan: calendar.BookingPlan
    # Why its latest date did not open.
    problem: str | None


def feed_key(reader: Reader) -> str:
    """It opens the feed and nothing else, and ends when the room's links are renewed."""
    return salted_hmac("schedule-feed", viewer_key(reader.peek(ROOM)), algorithm="sha256").hexdigest()[:24]


def _terms(setup: TournamentSetup) -> tuple[int, int, int]:
    guarantee = setup.prizes.guarantee_cents if setup.prizes else 0
    return setup.buy_in_cents + setup.fee_cents + setup.bounty_cents, guarantee, setup.starting_stack


def _tournaments(reader: Reader, from_ms: int, until_ms: int) -> list[ScheduledEvent]:
    reader.watch_all(TOURNAMENT)
    booked = reader.peek(SCHEDULE)
    rows = TournamentRow.objects.filter(starts_at_ms__gte=from_ms, starts_at_ms__lt=until_ms)
    ids = list(rows.order_by("starts_at_ms", "id").values_list("id", flat=True)[:MOST_LISTED])
    reader.preload(TOURNAMENT, ids)
    keys = {opened: f"{id}-{day}" for id, it in booked.bookings.items() for day, opened in it.opened.items()}
    series_of = {tournament: id for id, series in booked.series.items() for tournament in series.tournaments}
    found = []
    for t in (reader.peek(TOURNAMENT, id) for id in ids):
        if t.is_scheduled:
            series = next((series_of[id] for id in days_of(reader, t) if id in series_of), None)
            head = (keys.get(t.id, t.id), t.name, t.starts_at_ms)
            found.append(ScheduledEvent(*head, *_terms(t.setup), series, t.id, t.phase, t.field))
    return found


def _dates(reader: Reader, first_day: date, until_ms: int) -> list[ScheduledEvent]:
    found, templates = [], reader.peek(TEMPLATES).saved
    for id, booking in reader.peek(SCHEDULE).bookings.items():
        if template := templates.get(booking.plan.template):
            for due in takewhile(lambda due: due.starts_at_ms < until_ms, calendar.unopened(booking, first_day)):
                found.append(
                    ScheduledEvent(
                        f"{id}-{due.day}",
                        template.setup.name,
                        due.starts_at_ms,
                        *_terms(template.setup),
                        booking.plan.series,
                        booking=id,
                        day=due.day,
                        opens_at_ms=due.opens_at_ms,
                        skipped=due.day in booking.skipped,
                    )
                )
    return found


def schedule(reader: Reader, params: ScheduleQuery) -> Schedule:
    zone = reader.peek(ROOM).time_zone
    first_day = dates.check_day(params.first_day or dates.day_of(reader.now_ms, zone))
    if params.first_day is None:
        reader.stale_at(dates.moment_ms(first_day + timedelta(1), "00:00", zone))
    from_ms, until_ms = (dates.moment_ms(first_day + timedelta(days), "00:00", zone) for days in (0, params.days))
    found = [*_tournaments(reader, from_ms, until_ms), *_dates(reader, first_day, until_ms)]
    events = sorted(
        (it for it in found if params.series in (None, it.series)), key=lambda it: (it.starts_at_ms, it.key)
    )
    series = [SeriesListed(id, it.name) for id, it in reader.peek(SCHEDULE).series.items()]
    return Schedule(first_day, events[:MOST_LISTED], series[::-1], f"/calendar/{feed_key(reader)}.ics")


def bookings(reader: Reader, params: NoParams) -> list[BookingListed]:
    templates, words = reader.peek(TEMPLATES).saved, reader.words()
    return [
        BookingListed(
            id,
            templates[it.plan.template].setup.name if it.plan.template in templates else it.name,
            it.plan,
            words.say(it.problem) if it.problem else None,
        )
        for id, it in reader.peek(SCHEDULE).bookings.items()
    ]
