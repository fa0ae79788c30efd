"""An owner's changes to house rules. A game copies its rules when it is created, so none of these touches one."""

from datetime import date, datetime, time
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from msgspec import Meta

from room.houses.files import MAX_FILE_BYTES, SHIPPED, House, complete, house_from_file, shipped_house
from room.houses.in_force import house_in_force
from room.houses.rules import (
    HouseAdded,
    HouseChanged,
    HouseEdition,
    HouseRestored,
    HouseRetired,
    OwnHouse,
    SettingChange,
)
from room.houses.streams import HOUSES
from room.houses.wording import differences
from room.kernel.rules.messages import Command, Frozen, Id, Name, Refusal
from room.kernel.work import Work

MAX_HOUSES = 100
LATEST_DATE = date(2099, 12, 31)


class CopyHouse(Command, tag="house.copy"):
    house: Id
    name: Name


class ChangeHouse(Command, tag="house.change"):
    house: Id
    name: Name
    # Every setting, as the `house` view gives them.
    settings: dict[str, Any]
    # In force from the start of this day in the room; by default, at once.
    from_date: date | None = None


class UploadHouse(Command, tag="house.upload"):
    file: Annotated[bytes, Meta(max_length=MAX_FILE_BYTES)]
    # The house whose rules the file replaces; by default it is a new one.
    house: Id | None = None


class RetireHouse(Command, tag="house.retire"):
    house: Id


class RestoreHouse(Command, tag="house.restore"):
    house: Id


class SavedHouse(Frozen):
    house: str
    changes: tuple[SettingChange, ...]


def copy_house(work: Work, command: CopyHouse) -> SavedHouse:
    original = house_in_force(work, command.house, even_retired=True)
    base = command.house if command.house in SHIPPED else original.extends
    return add_house(work, House("", command.name.strip(), complete(original.settings), base))


def change_house(work: Work, command: ChangeHouse) -> SavedHouse:
    base = _own(work, command.house).edition_at(work.now_ms).extends
    from_ms = work.now_ms
    if command.from_date:
        if command.from_date > LATEST_DATE:
            raise Refusal("bad_date.latest", latest=str(LATEST_DATE))
        from_ms = int(datetime.combine(command.from_date, time(), ZoneInfo(work.words().time_zone)).timestamp() * 1000)
        if from_ms <= work.now_ms:
            raise Refusal("bad_date.past")
    return _change(work, command.house, HouseEdition(command.name.strip(), base, complete(command.settings), from_ms))


def upload_house(work: Work, command: UploadHouse) -> SavedHouse:
    if command.house is None:
        return add_house(work, house_from_file(command.file, "Uploaded rules"))
    house = house_from_file(command.file, _own(work, command.house).edition_at(work.now_ms).name)
    return _change(work, command.house, _edition(work, house))


def retire_or_restore_house(work: Work, command: RetireHouse | RestoreHouse) -> None:
    retiring = isinstance(command, RetireHouse)
    if _own(work, command.house).retired == retiring:
        raise Refusal("no_change.nothing")
    work.append(HOUSES, "", HouseRetired(command.house) if retiring else HouseRestored(command.house))


def add_house(work: Work, house: House) -> SavedHouse:
    if len(work.state(HOUSES).houses) >= MAX_HOUSES:
        raise Refusal("too_many.houses", most=MAX_HOUSES)
    key = work.new_id()
    _check_name_is_free(work, house.name, key)
    work.append(HOUSES, "", HouseAdded(key, _edition(work, house)))
    return SavedHouse(key, ())


def _edition(work: Work, house: House) -> HouseEdition:
    assert house.extends
    return HouseEdition(house.name, house.extends, house.settings, work.now_ms)


def _change(work: Work, key: str, edition: HouseEdition) -> SavedHouse:
    own = _own(work, key)
    was = own.edition_at(work.now_ms)
    _check_name_is_free(work, edition.name, key)
    changes = differences(complete(was.settings), edition.settings, work.words())
    if edition.extends != was.extends:
        old, new = shipped_house(was.extends).name, shipped_house(edition.extends).name
        changes = (SettingChange("extends", "Base", old, new), *changes)
    if edition.name != was.name:
        changes = (SettingChange("name", "Name", was.name, edition.name), *changes)
    calls_off = own.coming is not None and own.coming is not was and edition.from_ms == work.now_ms
    if not (changes or calls_off):
        raise Refusal("no_change.nothing")
    work.append(HOUSES, "", HouseChanged(key, edition, work.now_ms, changes))
    return SavedHouse(key, changes)


def _own(work: Work, key: str) -> OwnHouse:
    if key in SHIPPED:
        raise Refusal("shipped_house", house=shipped_house(key).name)
    if key not in work.state(HOUSES).houses:
        raise Refusal("unknown_house.own")
    return work.state(HOUSES).houses[key]


def _check_name_is_free(work: Work, name: str, key: str) -> None:
    taken = [own.edition_at(work.now_ms).name for other, own in work.state(HOUSES).houses.items() if other != key]
    if name.casefold() in map(str.casefold, taken + [shipped_house(shipped).name for shipped in SHIPPED]):
        raise Refusal("name_taken.house", name=name)
