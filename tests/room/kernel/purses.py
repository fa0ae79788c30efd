"""A toy kind of stream, so that the log is tested apart from poker."""

from msgspec.structs import replace

from room.kernel.features import Handler
from room.kernel.rules.messages import BrokenInvariant, Command, Event, Frozen, Refusal
from room.kernel.rules.roles import FLOOR
from room.kernel.rules.streams import Deadline, StreamKind


class Purse(Frozen):
    chips: int
    received: int = 0
    rings_at_ms: int | None = None
    id: str = ""


class Opened(Event, tag="purse.opened"):
    id: str
    chips: int


class Changed(Event, tag="purse.changed"):
    by: int


class Noted(Event, tag="purse.noted"):
    changes_play = False
    text: str


class AlarmSet(Event, tag="purse.alarm_set"):
    at_ms: int | None


class Open(Command, tag="purse.open"):
    purses: list[str]


class Pay(Command, tag="purse.pay"):
    purse: str
    to: str
    chips: int
    arriving: int | None = None


class Note(Command, tag="purse.note"):
    purse: str
    text: str = ""
    reading: str | None = None


class SetAlarm(Command, tag="purse.set_alarm"):
    purse: str
    at_ms: int | None


def evolve(purse, event):
    if isinstance(event, Changed):
        return replace(purse, chips=purse.chips + event.by, received=purse.received + event.by)
    return replace(purse, rings_at_ms=event.at_ms) if isinstance(event, AlarmSet) else purse


def check(purse):
    if purse.chips < 0:
        raise BrokenInvariant("A purse is below zero.")


PURSE = StreamKind(
    name="purse",
    state_type=Purse,
    events=(Opened, Changed, Noted, AlarmSet),
    begin=lambda event: Purse(event.chips, id=event.id),
    evolve=evolve,
    describe=lambda purse, event, words: "A purse changes.",
    check=check,
    received=lambda purse: purse.received,
    deadlines=lambda purse: [Deadline(purse.rings_at_ms, SetAlarm(purse.id, None))] if purse.rings_at_ms else [],
)


def open_purses(work, command):
    for id in command.purses:
        work.append(PURSE, id, Opened(id, 100))


def pay(work, command):
    work.append(PURSE, command.purse, Changed(-command.chips))
    work.state(PURSE, command.to)
    work.append(PURSE, command.to, Changed(command.chips if command.arriving is None else command.arriving))
    if command.chips == 13:
        raise Refusal("unlucky", "Not thirteen.")
    return work.state(PURSE, command.purse).chips


def note(work, command):
    if command.reading:
        work.peek(PURSE, command.reading)
    work.append(PURSE, command.purse, Noted(command.text))


def set_alarm(work, command):
    work.append(PURSE, command.purse, AlarmSet(command.at_ms))


HANDLERS = [
    Handler(Open, open_purses, FLOOR, None, None, True),
    Handler(Pay, pay, FLOOR, PURSE, int, True),
    Handler(Note, note, FLOOR, None, None, True),
    Handler(SetAlarm, set_alarm, FLOOR, None, None, True),
]
