"""Counting cash, the desk's drawers, adjustments and money owed."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import DESK, FLOOR, OFFICE, OWNER
from room.money import adjusting, commands, views
from room.money.streams import ADJUSTMENTS, DRAWER

feature = Feature(
    streams=[DRAWER, ADJUSTMENTS],
    commands=[
        command(commands.open_drawer, roles=DESK, about=DRAWER),
        command(commands.change_float, roles=DESK, about=DRAWER),
        command(commands.move_cash, roles=DESK, about=DRAWER),
        command(adjusting.correct_method, roles=DESK, about=DRAWER),
        command(commands.close_drawer, roles=DESK, about=DRAWER),
        command(commands.set_counting_rules, roles=OWNER, about=DRAWER),
        command(adjusting.recount_drawer, roles=FLOOR, about=DRAWER),
        command(adjusting.book, roles=FLOOR, about=ADJUSTMENTS),
        command(adjusting.settle, roles=DESK, about=ADJUSTMENTS),
        command(adjusting.write_off, roles=FLOOR, about=ADJUSTMENTS),
        command(adjusting.take_back, roles=FLOOR, about=ADJUSTMENTS),
    ],
    views=[
        view("owed", views.owed, roles=OFFICE, every_ms=250),
        view("adjustment-lines", views.adjustment_lines, roles=OFFICE, every_ms=250),
        view("drawers", views.drawers, roles=OFFICE, every_ms=250),
        view("drawer-lines", views.drawer_lines, roles=OFFICE, every_ms=250),
    ],
    messages=[Path(__file__).with_name("messages.toml")],
)
