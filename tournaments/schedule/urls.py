"""The schedule as an iCalendar feed. A calendar program cannot sign in, so the address carries a key."""

import secrets
from datetime import UTC, datetime, timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event

from room.kernel.log.store import consistent_read
from room.kernel.rules.messages import Refusal, message
from room.kernel.streams import ROOM
from room.kernel.work import Reader, wall_clock_ms
from tournaments.schedule.listing import ScheduleQuery, feed_key, schedule
from tournaments.schedule.rules.dates import day_of

DAYS_BEHIND, DAYS_IN_ALL = 7, 92


def _utc(at_ms: int) -> datetime:
    return datetime.fromtimestamp(at_ms // 1000, UTC)


def feed_of(reader: Reader) -> bytes:
    """No end is given, since nobody knows when a tournament ends."""
    room, words, feed = reader.peek(ROOM), reader.words(), Calendar()
    feed.add("prodid", "-//Cardspeak//Schedule//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", room.name)
    first_day = day_of(reader.now_ms, room.time_zone) - timedelta(DAYS_BEHIND)
    for each in schedule(reader, ScheduleQuery(first_day, DAYS_IN_ALL)).events:
        terms = [message("schedule_feed.entry", cents=each.entry_cents, stack=each.starting_stack)]
        terms += [message("schedule_feed.guarantee", cents=each.guarantee_cents)] * bool(each.guarantee_cents)
        event = Event()
        event.add("uid", f"{each.key}@{room.id}.cardspeak")
        event.add("dtstamp", _utc(reader.now_ms))
        event.add("dtstart", _utc(each.starts_at_ms))
        event.add("summary", each.name)
        event.add("description", " ".join(map(words.say, terms)))
        event.add("location", room.name)
        event.add("status", "CANCELLED" if each.skipped or each.phase == "cancelled" else "CONFIRMED")
        feed.add_component(event)
    return bytes(feed.to_ical())


@require_safe
def feed(request: HttpRequest, key: str) -> HttpResponse:
    with consistent_read():
        reader = Reader(wall_clock_ms())
        if not secrets.compare_digest(key, feed_key(reader)):
            return HttpResponse(Refusal("link_expired").message, content_type="text/plain; charset=utf-8", status=404)
        return HttpResponse(feed_of(reader), content_type="text/calendar; charset=utf-8")


urlpatterns = [path("calendar/<slug:key>.ics", feed)]
