"""The room's terms for comps: when they expire, and the hours that qualify a player for a freeroll."""

from datetime import date, timedelta
from typing import Annotated, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Command, Event, Frozen, Id, Reason, Refusal
from room.kernel.rules.words import Words, counted

MOST_QUALIFYING_DAYS = 366


class SetCompExpiry(Command, tag="comps.set_expiry"):
    # None: they never expire.
    days: Annotated[int, Meta(ge=1, le=3650)] | None


class SetQualifyingHours(Command, tag="comps.set_qualifying_hours"):
    tournament: Id
    hours: Annotated[int, Meta(ge=1, le=5000)]
    # Gaming days, both included.
    first_day: date
    last_day: date


class DropQualifyingHours(Command, tag="comps.drop_qualifying_hours"):
    tournament: Id


class WaiveQualifyingHours(Command, tag="comps.waive_qualifying_hours"):
    tournament: Id
    player: Id
    reason: Reason


class Freeroll(Frozen):
    hours: int
    first_day: date
    last_day: date
    waived: tuple[str, ...] = ()


class CompExpirySet(Event, tag="comps.expiry_set"):
    days: int | None
    at_ms: int


class CompSlipNumbered(Event, tag="comps.slip_numbered"):
    number: int


class QualifyingHoursSet(Event, tag="comps.qualifying_hours_set"):
    tournament: str
    # None once anyone may enter again.
    freeroll: Freeroll | None


class QualifyingHoursWaived(Event, tag="comps.qualifying_hours_waived"):
    is_correction = True

    tournament: str
    player: str
    reason: str


class CompScheme(Frozen):
    # Each holds for what is earned until the next, so that no change takes a balance away.
    expiries: tuple[CompExpirySet, ...] = ()
    slips: int = 0
    freerolls: dict[str, Freeroll] = {}

    @property
    def expiry_days(self) -> int | None:
        return self.expiries[-1].days if self.expiries else None

    def expires_ms(self, earned_ms: int, words: Words) -> int | None:
        """At the end of a gaming day."""
        days = next((one.days for one in reversed(self.expiries) if one.at_ms <= earned_ms), None)
        return days and words.day_begins_ms(words.gaming_day(earned_ms) + timedelta(days + 1))


SchemeEvent = CompExpirySet | CompSlipNumbered | QualifyingHoursSet | QualifyingHoursWaived
EVENTS = get_args(SchemeEvent)


def set_expiry(scheme: CompScheme, command: SetCompExpiry, now_ms: int) -> CompExpirySet:
    if command.days == scheme.expiry_days:
        raise Refusal("no_change.comp_expiry")
    return CompExpirySet(command.days, now_ms)


def set_hours(scheme: CompScheme, command: SetQualifyingHours) -> QualifyingHoursSet:
    first, last = command.first_day, command.last_day
    if not (0 <= (last - first).days < MOST_QUALIFYING_DAYS and first.year >= 2000 and last.year < 2100):
        raise Refusal("bad_days.range", most=MOST_QUALIFYING_DAYS)
    was = scheme.freerolls.get(command.tournament)
    return QualifyingHoursSet(command.tournament, Freeroll(command.hours, first, last, was.waived if was else ()))


def freeroll_of(scheme: CompScheme, tournament: str) -> Freeroll:
    if tournament not in scheme.freerolls:
        raise Refusal("not_found.freeroll")
    return scheme.freerolls[tournament]


def evolve(scheme: CompScheme, event: SchemeEvent) -> CompScheme:
    match event:
        case CompExpirySet():
            return replace(scheme, expiries=(*scheme.expiries, event))
        case CompSlipNumbered():
            return replace(scheme, slips=event.number)
        case QualifyingHoursSet():
            freerolls = {**scheme.freerolls, event.tournament: event.freeroll}
            return replace(scheme, freerolls={id: one for id, one in freerolls.items() if one})
        case QualifyingHoursWaived():
            was = scheme.freerolls[event.tournament]
            waived = replace(was, waived=(*was.waived, event.player))
            return replace(scheme, freerolls={**scheme.freerolls, event.tournament: waived})
    assert_never(event)


def describe(scheme: CompScheme, event: SchemeEvent, words: Words) -> str:
    match event:
        case CompExpirySet():
            when = (
                phrase("expire after {days}", days=counted(event.days, "day")) if event.days else phrase("never expire")
            )
            return phrase("Comps earned from now on {when}.", when=when)
        case CompSlipNumbered():
            return phrase("Comp slip {number} is issued.", number=event.number)
        case QualifyingHoursSet():
            name, terms = words.name("tournament", event.tournament), event.freeroll
            if terms is None:
                return phrase("{name} no longer takes qualifying hours.", name=name)
            return phrase(
                "{name} takes {hours} of play from {first_day} to {last_day}.",
                name=name,
                hours=counted(terms.hours, "hour"),
                first_day=terms.first_day,
                last_day=terms.last_day,
            )
        case QualifyingHoursWaived():
            player, name = words.name("player", event.player), words.name("tournament", event.tournament)
            return phrase(
                "{player} may enter {name} without the hours: “{reason}”", player=player, name=name, reason=event.reason
            )
    assert_never(event)
