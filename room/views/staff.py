from room.registry import KINDS, NoParams, view
from room.rules.messages import Frozen
from room.rules.roles import AUDIT, DESK, StaffRole
from room.streams.room import ROOM
from room.work import Reader


class StaffRow(Frozen):
    staff: str
    name: str
    login: str
    role: StaffRole
    active: bool
    has_password: bool
    has_pin: bool


class DeviceRow(Frozen):
    device: str
    name: str
    table: str
    table_name: str


class StaffView(Frozen):
    staff: list[StaffRow]
    devices: list[DeviceRow]


class Countersigner(Frozen):
    staff: str
    name: str
    role: StaffRole


@view("staff", roles=AUDIT, every_ms=300)
def staff(reader: Reader, params: NoParams) -> StaffView:
    """Everyone on the staff, and every tablet that is paired."""
    room = reader.state(ROOM)
    people = [
        StaffRow(id, one.name, one.login, one.role, one.active, one.has_password, one.has_pin)
        for id, one in room.staff.items()
    ]
    paired = {id: device for id, device in room.devices.items() if not device.revoked}
    if paired:
        reader.preload(KINDS["table"], (device.table for device in paired.values()))
    name = reader.words().name
    return StaffView(
        sorted(people, key=lambda row: (not row.active, row.name.casefold())),
        [DeviceRow(id, device.name, device.table, name("table", device.table)) for id, device in paired.items()],
    )


@view("countersigners", roles=DESK)
def countersigners(reader: Reader, params: NoParams) -> list[Countersigner]:
    """Who can give a second signature."""
    able = [
        Countersigner(id, one.name, one.role)
        for id, one in reader.state(ROOM).staff.items()
        if one.active and one.role != "auditor" and (one.has_pin or one.has_password)
    ]
    return sorted(able, key=lambda one: one.name.casefold())
