"""Dealers: the rotation, downs for payroll, and tip pools."""

from pathlib import Path

from room.dealers import commands, projections, views
from room.dealers.reports import DEALER_REPORTS
from room.dealers.streams import DOWNS, ROTATION
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import AUDIT, FLOOR, STAFF

feature = Feature(
    streams=[ROTATION, DOWNS],
    commands=[
        command(commands.set_rotation, roles=FLOOR, about=ROTATION),
        command(commands.push, roles=FLOOR, about=ROTATION),
        command(commands.add_down, roles=FLOOR, about=DOWNS),
        command(commands.correct_down, roles=FLOOR, about=DOWNS),
        command(commands.share_tips, roles=FLOOR, about=DOWNS),
    ],
    reactions=[
        commands.follow_sign_in,
        commands.follow_tablet,
        commands.follow_rotation,
        commands.follow_end_of_play,
        commands.follow_staff,
    ],
    projectors=[projections.list_down, projections.list_shares],
    views=[
        view("rotation", views.rotation, roles=STAFF, every_ms=500),
        view("payroll", views.payroll, roles=AUDIT, every_ms=1000),
        view("down-tables", views.down_tables, roles=FLOOR, every_ms=10_000),
        view("tip-pool", views.tip_pool, roles=AUDIT, every_ms=500),
    ],
    reports=[DEALER_REPORTS],
    routes="room.dealers.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
