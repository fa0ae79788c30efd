"""The people who play here: their records, bans and imports."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import AUDIT, DESK, FLOOR
from room.players import commands, projections, views
from room.players.streams import PLAYER

feature = Feature(
    streams=[PLAYER],
    commands=[
        command(commands.add_player, roles=DESK, about=PLAYER),
        command(commands.import_players, roles=DESK, about=PLAYER, on_the_wire=False),
        command(commands.change_player, roles=DESK, about=PLAYER),
        command(commands.erase_details, roles=FLOOR, about=PLAYER),
        command(commands.ban_player, roles=FLOOR, about=PLAYER),
        command(commands.lift_ban, roles=FLOOR, about=PLAYER),
    ],
    projectors=[projections.list_player],
    views=[
        view("players", views.players, roles=DESK, every_ms=500),
        view("player", views.player_file, roles=DESK),
        view("player-tax-number", views.player_tax_number, roles=AUDIT),
    ],
    routes="room.players.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
