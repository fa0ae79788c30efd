from datetime import date

from room.audit.rules.seals import fingerprint, seal_code
from room.audit.streams import AUDIT_TRAIL, BACKUPS
from room.kernel.features import NoParams
from room.kernel.rules.messages import Frozen
from room.kernel.streams import ROOM
from room.kernel.work import Reader


class PrintedSeal(Frozen):
    number: int
    sealed_ms: int
    code: str


class LatestSeal(Frozen):
    latest: PrintedSeal | None
    # A game has just ended, and the seal that covers it is on its way.
    pending: bool
    fingerprint: str | None


class TaxThreshold(Frozen):
    from_day: date
    threshold_cents: int | None


class RoomKey(Frozen):
    public_key: str
    fingerprint: str


class AuditSettings(Frozen):
    # Oldest first. The last one signs.
    keys: list[RoomKey]
    tax_thresholds: list[TaxThreshold]
    retention_years: int
    day_ends_hour: int


class BackupStatus(Frozen):
    folder: str | None
    keep: int
    # One is being made, or is about to be.
    under_way: bool
    last_good_ms: int | None
    last_good_file: str | None
    # Why the latest attempt failed, if it did.
    failure: str | None
    failed_ms: int | None


def backups(reader: Reader, params: NoParams) -> BackupStatus:
    state = reader.state(BACKUPS)
    good, failed = state.last_good, state.failure
    return BackupStatus(
        folder=state.folder,
        keep=state.keep,
        under_way=state.folder is not None and (state.running or state.requested),
        last_good_ms=good.at_ms if good else None,
        last_good_file=good.file if good else None,
        failure=reader.words().say(failed.cause) if failed else None,
        failed_ms=failed.at_ms if failed else None,
    )


def latest_seal(reader: Reader, params: NoParams) -> LatestSeal:
    audit = reader.state(AUDIT_TRAIL)
    seal = audit.latest
    return LatestSeal(
        PrintedSeal(seal.number, seal.sealed_ms, seal_code(seal.digest)) if seal else None,
        audit.requested is not None,
        fingerprint(audit.keys[-1]) if audit.keys else None,
    )


def audit_settings(reader: Reader, params: NoParams) -> AuditSettings:
    audit = reader.state(AUDIT_TRAIL)
    return AuditSettings(
        [RoomKey(key, fingerprint(key)) for key in audit.keys],
        [TaxThreshold(*dated) for dated in sorted(audit.tax_thresholds_cents.items())],
        audit.retention_years,
        reader.state(ROOM).day_ends_hour,
    )
