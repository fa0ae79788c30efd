"""Comps: a balance, its expiry, the slips that spend it, and hours that qualify for a freeroll."""

from pathlib import Path

from room.comps import commands, projections, views
from room.comps.books import COMP_BOOKS
from room.comps.reports import COMP_REPORTS
from room.comps.streams import COMP_ACCOUNT, COMPS
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import DESK, FLOOR, OFFICE, OWNER

feature = Feature(
    streams=[COMPS, COMP_ACCOUNT],
    commands=[
        command(commands.spend, roles=DESK, about=COMP_ACCOUNT),
        command(commands.give, roles=FLOOR, about=COMP_ACCOUNT),
        command(commands.void, roles=FLOOR, about=COMP_ACCOUNT),
        command(commands.set_expiry, roles=OWNER, about=COMPS),
        command(commands.set_hours, roles=FLOOR, about=COMPS),
        command(commands.drop_hours, roles=FLOOR, about=COMPS),
        command(commands.waive_hours, roles=FLOOR, about=COMPS),
    ],
    reactions=[commands.admit_by_hours],
    projectors=[projections.list_slip],
    views=[
        view("comps", views.room_comps, roles=OFFICE, every_ms=5000),
        view("player-comps", views.player_comps, roles=OFFICE),
        view("freerolls", views.freerolls, roles=OFFICE, every_ms=500),
        view("freeroll-hours", views.freeroll_hours, roles=OFFICE, every_ms=2000),
    ],
    reports=[COMP_REPORTS],
    bookkeeping=[COMP_BOOKS],
    messages=[Path(__file__).with_name("messages.toml")],
)
