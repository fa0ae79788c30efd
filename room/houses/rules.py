"""The houses that a room has made its own, and the dated changes to each."""

from typing import Any, assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Event, Frozen


class HouseEdition(Frozen):
    name: str
    extends: str
    # Every setting, so that a new release of the base changes nothing here.
    settings: dict[str, Any]
    from_ms: int


class OwnHouse(Frozen):
    current: HouseEdition
    # A change that was dated ahead. It is in force from its own time on.
    coming: HouseEdition | None = None
    retired: bool = False
    # How many changes it has had.
    revision: int = 0

    def edition_at(self, now_ms: int) -> HouseEdition:
        return self.coming if self.coming and self.coming.from_ms <= now_ms else self.current

    def coming_after(self, now_ms: int) -> HouseEdition | None:
        return self.coming if self.coming and self.coming.from_ms > now_ms else None


class Houses(Frozen):
    houses: dict[str, OwnHouse] = {}


class SettingChange(Frozen):
    """Both values are in words for people."""

    setting: str
    title: str
    before: str
    after: str


class HouseAdded(Event, tag="house.added"):
    house: str
    edition: HouseEdition


class HouseChanged(Event, tag="house.changed"):
    house: str
    edition: HouseEdition
    decided_ms: int
    # Only 0.1.0 stored these. They follow from this edition and the one before: see `wording.changes_in`.
    changes: tuple[SettingChange, ...] = ()


class HouseRetired(Event, tag="house.retired"):
    house: str


class HouseRestored(Event, tag="house.restored"):
    house: str


HouseEvent = HouseAdded | HouseChanged | HouseRetired | HouseRestored
EVENTS = get_args(HouseEvent)


def evolve(state: Houses, event: HouseEvent) -> Houses:
    match event:
        case HouseAdded():
            house = OwnHouse(event.edition)
        case HouseChanged() if event.edition.from_ms > event.decided_ms:
            was = state.houses[event.house]
            house = replace(
                was, current=was.edition_at(event.decided_ms), coming=event.edition, revision=was.revision + 1
            )
        case HouseChanged():
            was = state.houses[event.house]
            house = replace(was, current=event.edition, coming=None, revision=was.revision + 1)
        case HouseRetired() | HouseRestored():
            house = replace(state.houses[event.house], retired=isinstance(event, HouseRetired))
        case _:
            assert_never(event)
    return Houses({**state.houses, event.house: house})
