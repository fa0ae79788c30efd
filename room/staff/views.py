from room.kernel.features import NoParams
from room.kernel.registry import registry
from room.kernel.rules.messages import Frozen
from room.kernel.rules.roles import StaffRole
from room.kernel.streams import ROOM
from room.kernel.work import Reader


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


def staff(reader: Reader, params: NoParams) -> StaffView:
    """Everyone on the staff, and every tablet that is paired."""
    room = reader.state(ROOM)
    people = [
        StaffRow(id, one.name, one.login, one.role, one.active, one.has_password, one.has_pin)
        for id, one in room.staff.items()
    ]
    paired = {id: device for id, device in room.devices.items() if not device.revoked}
    if paired:
        reader.preload(registry.kinds["table"], (device.table for device in paired.values()))
    name = reader.words().name
    return StaffView(
        sorted(people, key=lambda row: (not row.active, row.name.casefold())),
        [DeviceRow(id, device.name, device.table, name("table", device.table)) for id, device in paired.items()],
    )


def countersigners(reader: Reader, params: NoParams) -> list[Countersigner]:
    """Who can give a second signature."""
    able = [
        Countersigner(id, one.name, one.role)
        for id, one in reader.state(ROOM).staff.items()
        if one.active and one.role != "auditor" and (one.has_pin or one.has_password)
    ]
    return sorted(able, key=lambda one: one.name.casefold())
