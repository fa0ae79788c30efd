"""Each house's logo, colours, layout and slides on the TV."""

from pathlib import Path

from room.displays import commands, views
from room.displays.streams import DISPLAYS
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import EVERYONE, FLOOR

feature = Feature(
    streams=[DISPLAYS],
    commands=[command(commands.style_display, roles=FLOOR, about=DISPLAYS)],
    views=[view("display-style", views.display_style, roles=EVERYONE)],
    routes="room.displays.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
