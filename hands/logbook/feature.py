"""The floor's logbook."""

from pathlib import Path

from hands.logbook import commands, projections, views
from hands.logbook.reports import LOGBOOK_REPORTS
from hands.logbook.streams import LOGBOOK
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import DESK, FLOOR, OFFICE

feature = Feature(
    streams=[LOGBOOK],
    commands=[
        command(commands.write, roles=DESK, about=LOGBOOK),
        command(commands.close, roles=FLOOR, about=LOGBOOK),
        command(commands.strike, roles=FLOOR, about=LOGBOOK),
        command(commands.read, roles=FLOOR, about=LOGBOOK),
    ],
    reactions=[commands.call_floor_to_the_banned],
    projectors=[projections.keep_entry],
    views=[view("logbook", views.logbook, roles=OFFICE, every_ms=250)],
    reports=[LOGBOOK_REPORTS],
    messages=[Path(__file__).with_name("messages.toml")],
)
