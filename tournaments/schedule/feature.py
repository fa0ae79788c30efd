"""The room's calendar, its series, and results to publish."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import EVERYONE, FLOOR, OFFICE, SYSTEM_ONLY
from tournaments.schedule import commands, listing, series
from tournaments.schedule.streams import SCHEDULE

feature = Feature(
    streams=[SCHEDULE],
    commands=[
        command(commands.save, roles=FLOOR, about=SCHEDULE),
        command(commands.remove, roles=FLOOR, about=SCHEDULE),
        command(commands.skip, roles=FLOOR, about=SCHEDULE),
        command(commands.open_due, roles=SYSTEM_ONLY, about=SCHEDULE),
        command(commands.save_series, roles=FLOOR, about=SCHEDULE),
        command(commands.remove_series, roles=FLOOR, about=SCHEDULE),
        command(commands.set_event, roles=FLOOR, about=SCHEDULE),
    ],
    reactions=[commands.keep_booked_template],
    views=[
        view("schedule", listing.schedule, roles=EVERYONE, every_ms=1000),
        view("bookings", listing.bookings, roles=OFFICE),
        view("series", series.series, roles=EVERYONE, every_ms=2000),
        view("results-file", series.results_file, roles=OFFICE, every_ms=5000),
    ],
    routes="tournaments.schedule.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
