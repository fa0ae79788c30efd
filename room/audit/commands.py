from room.audit.keys import SigningKey, current_key, next_key
from room.audit.rules import audit
from room.audit.rules.seals import SealedAt, handover, seal_digest
from room.audit.streams import AUDIT_TRAIL
from room.kernel.log import store
from room.kernel.registry import kind_of, registry
from room.kernel.rules.messages import Refusal, Text, message
from room.kernel.rules.roles import FLOOR
from room.kernel.rules.room import DayEndSet
from room.kernel.rules.streams import split_stream
from room.kernel.streams import ROOM
from room.kernel.work import Work

# Keeps a seal's event near 2 MB. More streams than this, all moved at once, take several seals.
MAX_HEADS_A_SEAL = 20_000
MAY_EXPORT_DETAILS = FLOOR | {"system"}


def seal_soon(work: Work, occasion: Text) -> None:
    """Has a seal made as soon as this command has committed, so that the seal covers its events too."""
    work.append(AUDIT_TRAIL, "", audit.SealRequested(occasion, work.now_ms))


def start_keys(work: Work, command: audit.StartKeys) -> None:
    _signing_key(work)


def rotate_key(work: Work, command: audit.RotateKey) -> None:
    room = work.peek(ROOM).id
    try:
        old = _signing_key(work)
    except Refusal:
        if not command.old_key_lost:
            raise
        old = None
    new = next_key(room, work.state(AUDIT_TRAIL))
    endorsement = old.sign("key", handover(room, new.public_key)) if old else None
    work.append(AUDIT_TRAIL, "", audit.KeyAdded(new.public_key, endorsement, command.reason))
    _seal(work, message("occasion.key_changed"))


def make_seal(work: Work, command: audit.MakeSeal) -> None:
    _seal(work, message("occasion.request"))


def make_requested_seal(work: Work, command: audit.MakeRequestedSeal) -> None:
    if requested := work.state(AUDIT_TRAIL).requested:
        _seal(work, requested.occasion)


def record_export(work: Work, command: audit.RecordExport) -> None:
    scope = command.scope
    if command.with_details and work.actor.role not in MAY_EXPORT_DETAILS:
        raise Refusal("forbidden.export_details")
    if scope.until_ms is not None and scope.until_ms <= (scope.from_ms or 0):
        raise Refusal("bad_range.export_days")
    if scope.subject:
        kind, id = split_stream(scope.subject)
        if kind not in registry.kinds or not id:
            raise Refusal("not_found.export_subject")
        work.peek(registry.kinds[kind], id)
    _signing_key(work)
    work.append(AUDIT_TRAIL, "", audit.ExportRecorded(command.format, scope, command.with_details))
    _seal(work, message("occasion.export"))


def set_tax_threshold(work: Work, command: audit.SetTaxThreshold) -> None:
    work.append(AUDIT_TRAIL, "", audit.TaxThresholdSet(command.from_day, command.threshold_cents))


def set_retention(work: Work, command: audit.SetRetention) -> None:
    work.append(AUDIT_TRAIL, "", audit.RetentionChanged(command.years))


def set_day_end(work: Work, command: audit.SetDayEnd) -> None:
    work.append(ROOM, "", DayEndSet(command.hour))


def _signing_key(work: Work) -> SigningKey:
    room, state = work.peek(ROOM).id, work.state(AUDIT_TRAIL)
    if state.keys:
        return current_key(room, state)
    key = next_key(room, state)
    work.append(AUDIT_TRAIL, "", audit.KeyAdded(key.public_key, None, message("occasion.first_start")))
    return key


def _seal(work: Work, occasion: Text) -> None:
    key, room = _signing_key(work), work.peek(ROOM).id
    # One statement sees whole commits only, so no stream need be locked.
    moved = store.query(
        "SELECT now.name, now.version, now.hash, now.logical_time FROM log_stream now"
        " LEFT JOIN room_sealedhead was ON was.name = now.name"
        " WHERE now.version > 0 AND (was.hash IS NULL OR was.hash <> now.hash) ORDER BY now.name"
    )
    if moved:
        # Reading the stream that moved last puts the seal after all that it lists, in logical time.
        latest = max(moved, key=lambda row: row[3])[0]
        work.watch(kind_of(latest), split_stream(latest)[1])
    for start in range(0, len(moved) or 1, MAX_HEADS_A_SEAL):
        heads = {name: SealedAt(version, hash) for name, version, hash, _ in moved[start : start + MAX_HEADS_A_SEAL]}
        state = work.state(AUDIT_TRAIL)
        number, previous = state.next_seal, state.last_digest
        digest = seal_digest(room, number, work.now_ms, previous, heads)
        signature = key.sign("seal", digest.encode())
        work.append(AUDIT_TRAIL, "", audit.SealMade(number, work.now_ms, occasion, previous, heads, digest, signature))
