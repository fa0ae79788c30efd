"""The record about the record: signing keys, seals, exports, tax thresholds and retention."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.audit.rules.seals import SealedAt, fingerprint, seal_code
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Cents, Command, Count, Event, Frozen, Reason, Strict, Text, TimeMs
from room.kernel.rules.record import NO_HASH
from room.kernel.rules.streams import Deadline, split_stream
from room.kernel.rules.words import Words, chips, counted

ExportFormat = Literal["pack", "report", "phh", "ohh", "stars", "results"]
StreamName = Annotated[str, Meta(max_length=64, pattern=r"^[a-z_]+(:[!-~]+)?$")]

FORMAT_NAMES: dict[ExportFormat, str] = {
    "pack": "An audit pack",
    "report": "The audit report",
    "phh": "A PHH file of the hands",
    "ohh": "An Open Hand History file",
    "stars": "A PokerStars-style file of the hands",
    "results": "A table of the results",
}


class Scope(Strict):
    """What an export is about. With nothing set, the whole room."""

    # The stream of one tournament, table or jackpot.
    subject: StreamName | None = None
    from_ms: TimeMs | None = None
    # The first instant that is no longer in the range.
    until_ms: TimeMs | None = None
    # With either, those times are one gaming day's or one cash shift's, and a pack is an excerpt.
    day: date | None = None
    shift: Count | None = None

    @property
    def is_excerpt(self) -> bool:
        return self.day is not None or self.shift is not None

    def covers(self, at_ms: int) -> bool:
        return (self.from_ms or 0) <= at_ms and (self.until_ms is None or at_ms < self.until_ms)

    def in_words(self, words: Words) -> str:
        if self.is_excerpt:
            begins, ends = (words.time(at, "%Y-%m-%d %H:%M") if at else "" for at in (self.from_ms, self.until_ms))
            what = (
                phrase("the gaming day of {day}", day=self.day)
                if self.day
                else phrase("cash shift {shift}", shift=self.shift)
            )
            return phrase("{what}, from {begins}", what=what, begins=begins) + (
                phrase(" until {ends}", ends=ends) if ends else phrase(", which is not closed yet")
            )
        parts = [words.name(*split_stream(self.subject)) if self.subject else phrase("the whole room")]
        if self.from_ms is not None:
            parts.append(phrase("from {gaming_day}", gaming_day=words.gaming_day(self.from_ms)))
        if self.until_ms is not None:
            parts.append(phrase("through {gaming_day}", gaming_day=words.gaming_day(self.until_ms - 1)))
        return " ".join(parts)


class Seal(Frozen):
    number: int
    sealed_ms: int
    digest: str


class Audit(Frozen):
    # Public keys, oldest first. The last one signs.
    keys: tuple[str, ...] = ()
    latest: Seal | None = None
    requested: "SealRequested | None" = None
    # By the day from which each holds. None ends flagging.
    tax_thresholds_cents: dict[date, int | None] = {}
    retention_years: int = 5

    @property
    def next_seal(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def last_digest(self) -> str:
        return self.latest.digest if self.latest else NO_HASH

    def tax_threshold_cents(self, day: date) -> int | None:
        begun = [from_day for from_day in self.tax_thresholds_cents if from_day <= day]
        return self.tax_thresholds_cents[max(begun)] if begun else None


class StartKeys(Command, tag="key.start"):
    pass


class RotateKey(Command, tag="key.rotate"):
    reason: Reason
    # Goes ahead although the old key's file is gone, so that it cannot sign for the new one.
    old_key_lost: bool = False


class MakeSeal(Command, tag="seal.make"):
    pass


class MakeRequestedSeal(Command, tag="seal.make_requested"):
    number: Count


class RecordExport(Command, tag="export.record"):
    format: ExportFormat = "pack"
    scope: Scope = Scope()
    with_details: bool = False


class SetTaxThreshold(Command, tag="tax.set_threshold"):
    from_day: date
    threshold_cents: Cents | None


class SetRetention(Command, tag="retention.set"):
    years: Annotated[int, Meta(ge=1, le=100)]


class SetDayEnd(Command, tag="room.set_day_end"):
    hour: Annotated[int, Meta(ge=0, le=12)]


class KeyAdded(Event, tag="key.added"):
    schema = 2

    public_key: str
    # The key before it signs for it. None for the first key, and after a lost one.
    endorsement: str | None
    reason: Text


class SealRequested(Event, tag="seal.requested"):
    schema = 2

    occasion: Text
    requested_ms: int


class SealMade(Event, tag="seal.made"):
    schema = 2

    number: int
    sealed_ms: int
    occasion: Text
    previous: str
    # The streams that moved since the previous seal. That seal vouches for all the others.
    heads: dict[str, SealedAt]
    digest: str
    signature: str


class ExportRecorded(Event, tag="export.recorded"):
    format: ExportFormat
    scope: Scope
    with_details: bool


class TaxThresholdSet(Event, tag="tax.threshold_set"):
    from_day: date
    threshold_cents: int | None


class RetentionChanged(Event, tag="retention.changed"):
    years: int


AuditEvent = KeyAdded | SealRequested | SealMade | ExportRecorded | TaxThresholdSet | RetentionChanged
EVENTS = get_args(AuditEvent)


def evolve(audit: Audit, event: AuditEvent) -> Audit:
    match event:
        case KeyAdded():
            return replace(audit, keys=(*audit.keys, event.public_key))
        case SealRequested():
            return replace(audit, requested=event)
        case SealMade():
            return replace(audit, latest=Seal(event.number, event.sealed_ms, event.digest), requested=None)
        case ExportRecorded():
            return audit
        case TaxThresholdSet():
            thresholds = {**audit.tax_thresholds_cents, event.from_day: event.threshold_cents}
            return replace(audit, tax_thresholds_cents=thresholds)
        case RetentionChanged():
            return replace(audit, retention_years=event.years)
    assert_never(event)


def deadlines(audit: Audit) -> Iterator[Deadline]:
    if audit.requested:
        yield Deadline(audit.requested.requested_ms, MakeRequestedSeal(audit.next_seal))


def describe(audit: Audit, event: AuditEvent, words: Words) -> str:
    match event:
        case KeyAdded():
            key = fingerprint(event.public_key)
            if not audit.keys:
                return phrase("The room signs with the key {key}.", key=key)
            old = phrase("The old key signs for it") if event.endorsement else phrase("The old key was lost")
            return phrase(
                "The room's key is now {key}. {old}. The reason: “{reason}”",
                key=key,
                old=old,
                reason=words.say(event.reason),
            )
        case SealRequested():
            return phrase("A seal is asked for: {occasion}.", occasion=words.say(event.occasion))
        case SealMade():
            return phrase(
                "Seal {number} ({seal_code}) is made: {occasion}.",
                number=chips(event.number),
                seal_code=seal_code(event.digest),
                occasion=words.say(event.occasion),
            )
        case ExportRecorded():
            details = phrase(", with contact and tax details") * event.with_details
            return phrase(
                "{format_names} is exported for {in_words}{details}.",
                format_names=phrase(FORMAT_NAMES[event.format]),
                in_words=event.scope.in_words(words),
                details=details,
            )
        case TaxThresholdSet():
            if event.threshold_cents is None:
                return phrase("From {from_day}, no prize is flagged for tax.", from_day=event.from_day)
            amount = words.money(event.threshold_cents)
            return phrase(
                "From {from_day}, a prize less its buy-in of {amount} or more is flagged for tax.",
                from_day=event.from_day,
                amount=amount,
            )
        case RetentionChanged():
            return phrase("Records are kept for at least {years}.", years=counted(event.years, "year"))
    assert_never(event)
