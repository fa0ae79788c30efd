"""The people who work here: roles, sessions and tablets."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import AUDIT, DESK, FLOOR, OFFICE, OWNER, SYSTEM_ONLY
from room.kernel.streams import ROOM
from room.staff import views
from room.staff.commands import access, staff
from room.staff.streams import ACCESS

feature = Feature(
    streams=[ACCESS],
    commands=[
        command(access.sign_in, roles=SYSTEM_ONLY, about=ACCESS),
        command(access.fail_sign_in, roles=SYSTEM_ONLY, about=ACCESS),
        command(access.sign_out, roles=SYSTEM_ONLY, about=ACCESS),
        command(access.create_owner, roles=SYSTEM_ONLY, about=ROOM),
        command(access.issue_pairing_code, roles=FLOOR, about=ACCESS, on_the_wire=False),
        command(access.pair_device, roles=SYSTEM_ONLY, about=ROOM),
        command(access.move_device, roles=FLOOR, about=ROOM),
        command(access.revoke_device, roles=FLOOR, about=ROOM),
        command(staff.found_room, roles=SYSTEM_ONLY, about=ROOM),
        command(staff.configure_room, roles=OWNER, about=ROOM),
        command(staff.renew_viewer_links, roles=FLOOR, about=ROOM),
        command(staff.add_staff, roles=FLOOR, about=ROOM),
        command(staff.change_staff, roles=FLOOR, about=ROOM),
        command(staff.set_secret, roles=DESK, about=ROOM),
        command(staff.change_own_secret, roles=OFFICE, about=ROOM, on_the_wire=False),
    ],
    views=[
        view("staff", views.staff, roles=AUDIT, every_ms=300),
        view("countersigners", views.countersigners, roles=DESK),
    ],
    routes="room.staff.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
