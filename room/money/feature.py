"""Counting cash, and the desk's drawers."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import DESK, OFFICE
from room.money import commands, views
from room.money.streams import DRAWER

feature = Feature(
    streams=[DRAWER],
    commands=[
        command(commands.open_drawer, roles=DESK, about=DRAWER),
        command(commands.change_float, roles=DESK, about=DRAWER),
        command(commands.move_cash, roles=DESK, about=DRAWER),
        command(commands.correct_method, roles=DESK, about=DRAWER),
        command(commands.close_drawer, roles=DESK, about=DRAWER),
    ],
    views=[
        view("drawers", views.drawers, roles=OFFICE, every_ms=250),
        view("drawer-lines", views.drawer_lines, roles=OFFICE, every_ms=250),
    ],
    messages=[Path(__file__).with_name("messages.toml")],
)
