"""House rules: the files, their editor and their sheet."""

from pathlib import Path

from room.houses import commands, views
from room.houses.streams import HOUSES
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import OFFICE, OWNER

feature = Feature(
    streams=[HOUSES],
    commands=[
        command(commands.copy_house, roles=OWNER, about=HOUSES),
        command(commands.change_house, roles=OWNER, about=HOUSES),
        command(commands.upload_house, roles=OWNER, about=HOUSES, prepare=commands.read_upload),
        command(commands.retire_or_restore_house, roles=OWNER, about=HOUSES),
    ],
    views=[
        view("houses", views.houses, roles=OFFICE),
        view("house-outline", views.house_outline, roles=OFFICE),
        view("house", views.house_file, roles=OFFICE),
    ],
    messages=[Path(__file__).with_name("messages.toml")],
)
