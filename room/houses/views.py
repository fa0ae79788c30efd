"""House rules: the list to choose from, and one house with its differences and its history."""

from typing import Any, cast

from room.houses.files import SHIPPED, complete, outline, shipped_house
from room.houses.in_force import house_in_force
from room.houses.outline import Setting, translated
from room.houses.rules import HouseAdded, HouseChanged, HouseEdition, HouseEvent, Houses, SettingChange, evolve
from room.houses.streams import HOUSES
from room.houses.wording import as_toml, changes_in, differences
from room.kernel.features import NoParams
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader

MOST_CHANGES_LISTED = 1000


class OneHouse(Strict):
    house: Id


class HouseListing(Frozen):
    key: str
    name: str
    base_name: str | None
    shipped: bool
    retired: bool


class HouseList(Frozen):
    houses: list[HouseListing]


class HouseRevision(Frozen):
    decided_ms: int
    from_ms: int
    by: str
    first: bool
    changes: tuple[SettingChange, ...]


class HouseFile(Frozen):
    house: HouseListing
    settings: dict[str, Any]
    differences: tuple[SettingChange, ...]
    toml: str
    coming: HouseEdition | None
    # The latest first.
    history: list[HouseRevision]
    # For a change to name, so that it cannot undo one that its sender has not seen.
    revision: int


def houses(reader: Reader, params: NoParams) -> HouseList:
    return HouseList([_listing(reader, key) for key in (*reader.state(HOUSES).houses, *SHIPPED)])


def house_outline(reader: Reader, params: NoParams) -> Setting:
    return translated(outline())


def house_file(reader: Reader, params: OneHouse) -> HouseFile:
    house = house_in_force(reader, params.house, even_retired=True)
    own = reader.state(HOUSES).houses.get(params.house)
    settings = complete(house.settings)
    base = complete(shipped_house(house.extends).settings) if house.extends else settings
    return HouseFile(
        _listing(reader, params.house),
        settings,
        differences(base, settings, reader.words())[:MOST_CHANGES_LISTED],
        as_toml(house),
        own.coming_after(reader.now_ms) if own else None,
        _history(reader, params.house) if own else [],
        own.revision if own else 0,
    )


def _listing(reader: Reader, key: str) -> HouseListing:
    house, own = house_in_force(reader, key, even_retired=True), reader.state(HOUSES).houses.get(key)
    base_name = shipped_house(house.extends).name if house.extends else None
    return HouseListing(key, house.name, base_name, own is None, bool(own and own.retired))


def _history(reader: Reader, key: str) -> list[HouseRevision]:
    steps, state = [], Houses()
    for record in reader.records(HOUSES, ""):
        steps.append((record, state))
        state = evolve(state, cast(HouseEvent, record.event))
    history, room_left = [], MOST_CHANGES_LISTED
    for record, before in reversed(steps):
        event = record.event
        if isinstance(event, HouseAdded | HouseChanged) and event.house == key and room_left > 0:
            first = isinstance(event, HouseAdded)
            changes = changes_in(before, event, reader.words())[:room_left] if isinstance(event, HouseChanged) else ()
            room_left -= len(changes) or 1
            history.append(
                HouseRevision(record.body.server_time_ms, event.edition.from_ms, record.body.by.name, first, changes)
            )
    return history
