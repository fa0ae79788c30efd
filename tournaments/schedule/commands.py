"""Keeping the calendar, and opening each event when its day comes near."""

from hands.hosting import rules_at_table
from room.houses.in_force import house_in_force
from room.kernel.features import on
from room.kernel.rules.messages import Frozen, Refusal, Text, message
from room.kernel.streams import ROOM
from room.kernel.work import Work
from tournaments.loading import TournamentWriter
from tournaments.rules import night
from tournaments.rules.commands import CreateTournament
from tournaments.rules.events.stages import AdvanceEntrySet
from tournaments.rules.settings import TournamentRules
from tournaments.rules.stage import AdvanceEntry
from tournaments.rules.templates import TemplateRemoved
from tournaments.schedule.rules import calendar
from tournaments.schedule.streams import SCHEDULE
from tournaments.streams import LEAGUE, TEMPLATES, TOURNAMENT

# The rest open in the commands that follow at once, so that no tap waits long.
OPENED_AT_ONCE = 10


class BookedAs(Frozen):
    booking: str


class SeriesSavedAs(Frozen):
    series: str


def save(work: Work, command: calendar.SaveBooking) -> BookedAs:
    template = work.state(TEMPLATES).saved.get(command.plan.template)
    if template is None:
        raise Refusal("not_found.template")
    time_zone = work.peek(ROOM).time_zone
    saved = calendar.save(work.state(SCHEDULE), command, work.new_id(), template.setup.name, time_zone, work.now_ms)
    work.append(SCHEDULE, "", saved)
    _open_due(work)
    return BookedAs(saved.booking)


def remove(work: Work, command: calendar.RemoveBooking) -> None:
    calendar.booking_in(work.state(SCHEDULE), command.booking)
    work.append(SCHEDULE, "", calendar.BookingRemoved(command.booking))


def skip(work: Work, command: calendar.SkipDate) -> None:
    work.append(SCHEDULE, "", calendar.skip(work.state(SCHEDULE), command))


def open_due(work: Work, command: calendar.OpenDueEvents) -> None:
    _open_due(work)


def _open_due(work: Work) -> None:
    left = OPENED_AT_ONCE
    for id in work.state(SCHEDULE).bookings:
        while left and (due := calendar.next_to_open(work.state(SCHEDULE).bookings[id])):
            if due.opens_at_ms > work.now_ms:
                break
            _open(work, id, due)
            left -= 1


def _open(work: Work, id: str, due: calendar.Occurrence) -> None:
    def fail(why: Text) -> None:
        work.append(SCHEDULE, "", calendar.DateOpened(id, due.day, None, work.now_ms, why))

    if work.now_ms >= due.starts_at_ms + calendar.LATE_MS:
        fail(message("schedule.server_off"))
        return
    plan, tournament = work.state(SCHEDULE).bookings[id].plan, work.new_id()
    try:
        if (template := work.state(TEMPLATES).saved.get(plan.template)) is None:
            raise Refusal("not_found.template")
        house = house_in_force(work, template.house)
        asked = CreateTournament(template.house, template.setup, due.starts_at_ms, template.league, 1, plan.max_tables)
        rules = (house.section(TournamentRules), rules_at_table(house))
        created = night.create(tournament, asked, *rules, work.peek(ROOM).time_zone, work.now_ms)
    except Refusal as refusal:
        fail(refusal.text)
        return
    work.append(SCHEDULE, "", calendar.DateOpened(id, due.day, tournament, work.now_ms))
    work.append(TOURNAMENT, tournament, created)
    TournamentWriter(work, tournament).conclude([AdvanceEntrySet(AdvanceEntry(plan.tables, plan.tapped))])
    if plan.series and len(work.state(SCHEDULE).series[plan.series].tournaments) < calendar.MAX_EVENTS_A_SERIES:
        set_event(work, calendar.SetSeriesEvent(plan.series, tournament))


def save_series(work: Work, command: calendar.SaveSeries) -> SeriesSavedAs:
    if command.league:
        work.peek(LEAGUE, command.league)
    saved = calendar.save_series(work.state(SCHEDULE), command, work.new_id())
    work.append(SCHEDULE, "", saved)
    return SeriesSavedAs(saved.series)


def remove_series(work: Work, command: calendar.RemoveSeries) -> None:
    calendar.series_in(work.state(SCHEDULE), command.series)
    work.append(SCHEDULE, "", calendar.SeriesRemoved(command.series))


def set_event(work: Work, command: calendar.SetSeriesEvent) -> None:
    name = work.peek(TOURNAMENT, command.tournament).name
    work.append(SCHEDULE, "", calendar.set_event(work.state(SCHEDULE), command, name))


@on(TemplateRemoved)
def keep_booked_template(work: Work, id: str, event: TemplateRemoved) -> None:
    for booking in work.state(SCHEDULE).bookings.values():
        if booking.plan.template == event.template and calendar.next_to_open(booking):
            raise Refusal("bad_schedule.template", name=booking.name)
