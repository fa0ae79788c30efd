"""Counting cash: drawers and their receipts."""

from pathlib import Path

from room.kernel.features import Feature, view
from room.kernel.rules.roles import OFFICE
from room.money import views
from room.money.streams import DRAWER

feature = Feature(
    streams=[DRAWER],
    views=[
        view("drawers", views.drawers, roles=OFFICE, every_ms=250),
        view("drawer-lines", views.drawer_lines, roles=OFFICE, every_ms=250),
    ],
    messages=[Path(__file__).with_name("messages.toml")],
)
