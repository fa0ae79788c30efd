"""Backups that happen by themselves: where they go, when the next is due, and how the last ones went."""

from typing import Annotated, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Command, Event, Frozen, Text
from room.kernel.rules.words import Words, chips, counted

_HOUR_MS = 3_600_000
EVERY_MS = 24 * _HOUR_MS
RETRY_MS = _HOUR_MS
# One that has not reported back by then was cut off, as by a power cut.
GIVEN_UP_MS = 2 * _HOUR_MS


class PlanBackups(Command, tag="backup.plan"):
    # A folder on the server. None stops them.
    folder: Annotated[str, Meta(min_length=1, max_length=500, pattern=r"^[^\x00-\x1f]*$")] | None
    keep: Annotated[int, Meta(ge=1, le=1000)] = 14


class RequestBackup(Command, tag="backup.request"):
    pass


class BeginBackup(Command, tag="backup.begin"):
    pass


class EndBackup(Command, tag="backup.end"):
    file: str
    events: int = 0
    failure: Text | None = None


class BackupsPlanned(Event, tag="backup.planned"):
    folder: str | None
    keep: int


class BackupRequested(Event, tag="backup.requested"):
    pass


class BackupBegun(Event, tag="backup.begun"):
    at_ms: int


class BackupMade(Event, tag="backup.made"):
    at_ms: int
    file: str
    events: int


class BackupFailed(Event, tag="backup.failed"):
    at_ms: int
    cause: Text


class Backups(Frozen):
    folder: str | None = None
    keep: int = 14
    requested: bool = False
    begun_ms: int = 0
    running: bool = False
    last_good: BackupMade | None = None
    # Since the last good one.
    failure: BackupFailed | None = None

    @property
    def due_ms(self) -> int | None:
        if self.folder is None:
            return None
        if self.running:
            return self.begun_ms + GIVEN_UP_MS
        return 0 if self.requested else self.begun_ms + (RETRY_MS if self.failure else EVERY_MS)

    def is_due(self, now_ms: int) -> bool:
        """Also when the last seems to lie well ahead, as after the clock was put right."""
        return self.due_ms is not None and (self.due_ms <= now_ms or now_ms < self.begun_ms - RETRY_MS)


BackupEvent = BackupsPlanned | BackupRequested | BackupBegun | BackupMade | BackupFailed
EVENTS = get_args(BackupEvent)


def evolve(backups: Backups, event: BackupEvent) -> Backups:
    match event:
        case BackupsPlanned():
            return replace(backups, folder=event.folder, keep=event.keep, requested=True, failure=None)
        case BackupRequested():
            return replace(backups, requested=True)
        case BackupBegun():
            return replace(backups, requested=False, begun_ms=event.at_ms, running=True)
        case BackupMade():
            return replace(backups, running=False, last_good=event, failure=None)
        case BackupFailed():
            return replace(backups, running=False, failure=event)
    assert_never(event)


def describe(backups: Backups, event: BackupEvent, words: Words) -> str:
    match event:
        case BackupsPlanned():
            if event.folder is None:
                return phrase("Backups no longer happen by themselves.")
            return phrase(
                "Backups go to {folder}, which keeps the last {keep}.", folder=event.folder, keep=chips(event.keep)
            )
        case BackupRequested():
            return phrase("A backup is asked for.")
        case BackupBegun():
            return phrase("A backup begins.")
        case BackupMade():
            return phrase(
                "A backup of {events} is made and verified: {file}.",
                events=counted(event.events, "event"),
                file=event.file,
            )
        case BackupFailed():
            return phrase("A backup fails. {cause}", cause=words.say(event.cause))
    assert_never(event)
