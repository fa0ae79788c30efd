"""The houses that a room has made its own, and the dated changes to each."""

from typing import Any, assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Event, Frozen
from room.kernel.rules.words import Words, counted, listed

MOST_CHANGES_TOLD = 3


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

    def edition_at(self, now_ms: int) -> HouseEdition:
        return self.coming if self.coming and self.coming.from_ms <= now_ms else self.current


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
    changes: tuple[SettingChange, ...]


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
            house = replace(was, current=was.edition_at(event.decided_ms), coming=event.edition)
        case HouseChanged():
            house = replace(state.houses[event.house], current=event.edition, coming=None)
        case HouseRetired() | HouseRestored():
            house = replace(state.houses[event.house], retired=isinstance(event, HouseRetired))
        case _:
            assert_never(event)
    return Houses({**state.houses, event.house: house})


def describe(state: Houses, event: HouseEvent, words: Words) -> str:
    match event:
        case HouseAdded():
            return f"{event.edition.name} is added to the room's house rules."
        case HouseChanged():
            name = state.houses[event.house].edition_at(event.decided_ms).name
            if not event.changes:
                return f"The coming change to {name} is called off."
            told = [f"{change.title} from “{change.before}” to “{change.after}”" for change in event.changes]
            if len(told) > MOST_CHANGES_TOLD:
                told[MOST_CHANGES_TOLD:] = [counted(len(told) - MOST_CHANGES_TOLD, "more setting")]
            return f"From {words.time(event.edition.from_ms, '%Y-%m-%d %H:%M')}, {name} changes {listed(told)}."
        case HouseRetired():
            return f"{state.houses[event.house].current.name} is no longer offered for new games."
        case HouseRestored():
            return f"{state.houses[event.house].current.name} is offered for new games again."
    assert_never(event)
