"""Finds the tournament, table or jackpot that an export or a search is about, and the days that it covers."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from typing import Literal

from room.audit import stored
from room.audit.hooks import place_of
from room.audit.rules.audit import Scope
from room.kernel.registry import read_record, registry
from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.rules.words import Words
from room.players.models import PlayerListing
from room.players.names import search_key

SubjectKind = Literal["tournament", "table", "jackpot", "player"]

_YEARS = range(1971, 2099)


class Subject(Frozen):
    stream: str
    name: str
    began_ms: int


def subjects(kind: str, words: Words, text: str = "") -> Iterator[Subject]:
    """Newest first, under the name that each began with. A player has today's, and is found by either."""
    sql = (
        "SELECT first.body, first.hash FROM log_stream JOIN log_event first ON first.stream = name"
        " AND first.version = 1 WHERE kind = %s ORDER BY first.logical_time DESC, name"
    )
    wanted = search_key(text)
    listed = PlayerListing.objects.values_list("player", "name", "merged_into") if kind == "player" else ()
    names, kept = {id: name for id, name, _ in listed}, {id: into for id, _, into in listed if into}
    found = set()
    for body, hash in stored.rows(sql, kind):
        record = read_record(body, hash)
        name = place_of(record.body.stream, registry.kinds[kind].fold(None, record.event), words)
        id = kept.get(record.id, record.id)
        known_as = (name, names.get(record.id, name), names.get(id, name))
        if id not in found and (text.strip() == record.id or any(wanted in search_key(one) for one in known_as)):
            found.add(id)
            yield Subject(registry.kinds[kind].stream(id), known_as[-1], record.body.server_time_ms)


def subject_named(kind: str, text: str, words: Words) -> str:
    found = list(subjects(kind, words, text))
    exact = [one for one in found if search_key(text) in map(search_key, (one.name, one.stream.partition(":")[2]))]
    found = exact or found
    if len(found) == 1:
        return found[0].stream
    choices = "; ".join(
        f"{one.stream.partition(':')[2]} ({one.name}, {words.time(one.began_ms, '%Y-%m-%d')})"
        for one in islice(found or subjects(kind, words), 10)
    )
    variant = "subject_unclear" if found else "subject_among" if choices else "subject"
    raise Refusal(f"not_found.{variant}", kind=kind, text=text, choices=choices)


def scope_of(
    subject: str | None, first_day: date | None, last_day: date | None, time_zone: str, day_ends_hour: int = 0
) -> Scope:
    """The days are gaming days."""
    words = Words(time_zone=time_zone, day_ends_hour=day_ends_hour)

    def begins_ms(day: date | None, days_later: int) -> int | None:
        if day is None:
            return None
        if day.year not in _YEARS:
            raise Refusal("bad_range.year", first=_YEARS[0], last=_YEARS[-1])
        return words.day_begins_ms(day + timedelta(days_later))

    return Scope(subject, begins_ms(first_day, 0), begins_ms(last_day, 1))
