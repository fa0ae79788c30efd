"""A club's history, from files of The Tournament Director and from spreadsheets."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import FLOOR, OFFICE
from tournaments.imports import commands, projections, views
from tournaments.imports.reports import HISTORY_REPORTS
from tournaments.imports.streams import IMPORTED

feature = Feature(
    streams=[IMPORTED],
    commands=[
        command(commands.import_tournament, roles=FLOOR, about=IMPORTED, on_the_wire=False),
        command(commands.withdraw_import, roles=FLOOR, about=IMPORTED),
    ],
    projectors=[projections.list_import],
    views=[
        view("imported-tournaments", views.imported_tournaments, roles=OFFICE, every_ms=1000),
        view("imported-tournament", views.imported_tournament, roles=OFFICE, every_ms=500),
    ],
    reports=[HISTORY_REPORTS],
    routes="tournaments.imports.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
