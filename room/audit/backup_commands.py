"""The owner's plan for backups, and the record of each. `room/server/due_backups.py` makes them."""

import os
from pathlib import Path

from room.audit.out_files import is_the_rooms
from room.audit.rules import backups
from room.audit.rules.audit import SealRequested
from room.audit.streams import BACKUPS
from room.kernel.features import on
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work


def plan_backups(work: Work, command: backups.PlanBackups) -> None:
    folder = None
    if command.folder is not None:
        folder = os.path.expanduser(command.folder.strip())
        if not (os.path.isabs(folder) and os.path.isdir(folder) and os.access(folder, os.W_OK | os.X_OK)):
            raise Refusal("bad_path.backups", folder=command.folder)
        if is_the_rooms(Path(folder).resolve()):
            raise Refusal("room_file.own", path=folder)
    work.append(BACKUPS, "", backups.BackupsPlanned(folder, command.keep))


def request_backup(work: Work, command: backups.RequestBackup) -> None:
    if work.state(BACKUPS).folder is None:
        raise Refusal("not_found.backup_folder")
    work.append(BACKUPS, "", backups.BackupRequested())


def begin_backup(work: Work, command: backups.BeginBackup) -> None:
    if not work.state(BACKUPS).is_due(work.now_ms):
        raise Refusal("not_due.backup")
    work.append(BACKUPS, "", backups.BackupBegun(work.now_ms))


def end_backup(work: Work, command: backups.EndBackup) -> None:
    if command.failure:
        work.append(BACKUPS, "", backups.BackupFailed(work.now_ms, command.failure))
    else:
        work.append(BACKUPS, "", backups.BackupMade(work.state(BACKUPS).begun_ms, command.file, command.events))


@on(SealRequested)
def back_up_after_a_night(work: Work, id: str, event: SealRequested) -> None:
    """A seal is asked for when a tournament ends or a shift is signed."""
    if work.peek(BACKUPS).folder:
        work.append(BACKUPS, "", backups.BackupRequested())
