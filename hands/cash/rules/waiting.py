"""Waiting lists: joining, phoning in, calling, rolling and declining (JACK General 18 to 20, Seating 1)."""

from typing import Annotated, Literal

from msgspec import Meta

from hands.cash.rules.game import (
    CallAnswered,
    CashGame,
    CashGameEvent,
    ListJoined,
    ListLeft,
    NameCalled,
    NamePutBack,
    NameRolled,
    OffersEnded,
    PhoneInChanged,
    SeatDeclined,
    Waiting,
)
from hands.cash.rules.overrides import Override
from hands.cash.rules.settings import MINUTE_MS
from room.kernel.rules.messages import Command, Id, Reason, Refusal
from room.kernel.rules.streams import Deadline

MAX_WAITING = 200


class JoinList(Command, tag="waiting_list.join"):
    game: Id
    player: Id
    phoned: bool = False


class CheckInPhoneIn(Command, tag="waiting_list.check_in"):
    game: Id
    player: Id


class ExtendPhoneIn(Command, tag="waiting_list.extend"):
    game: Id
    player: Id
    # From now.
    minutes: Annotated[int, Meta(ge=1, le=24 * 60)]


class ExpirePhoneIn(Command, tag="waiting_list.expire"):
    game: Id
    player: Id


class CallName(Command, tag="waiting_list.call"):
    game: Id
    player: Id


class RollName(Command, tag="waiting_list.roll"):
    game: Id
    player: Id
    reason: Reason


class DeclineSeat(Command, tag="waiting_list.decline"):
    game: Id
    player: Id


class LeaveList(Command, tag="waiting_list.leave"):
    game: Id
    player: Id
    why: Literal["asked", "no_answer"] = "asked"


class PutNameBack(Command, tag="waiting_list.put_back"):
    game: Id
    player: Id


ListCommand = CheckInPhoneIn | ExtendPhoneIn | ExpirePhoneIn | CallName | RollName | DeclineSeat | LeaveList


def join(game: CashGame, command: JoinList, name: str, open_seats: int, now_ms: int) -> ListJoined:
    if any(entry.player == command.player for entry in game.waiting):
        raise Refusal("already_listed.game", name=name, game=game.name)
    if open_seats > len(in_line(game)):
        raise Refusal("seat_open", game=game.name, name=name)
    if len(game.waiting) >= MAX_WAITING:
        raise Refusal("list_full.game", most=MAX_WAITING)
    if command.phoned and not game.rules.phone_in_minutes:
        raise Refusal("no_phone_ins")
    arrive_by_ms = now_ms + game.rules.phone_in_minutes * MINUTE_MS if command.phoned else None
    return ListJoined(command.player, name, now_ms, arrive_by_ms)


def decide(game: CashGame, command: ListCommand, open_seats: int, now_ms: int) -> list[CashGameEvent]:
    entry = next((entry for entry in game.waiting if entry.player == command.player), None)
    if entry is None:
        raise Refusal("not_listed.game", game=game.name)
    if isinstance(command, CheckInPhoneIn | ExtendPhoneIn | ExpirePhoneIn) and entry.arrive_by_ms is None:
        raise Refusal("already_here", name=entry.name)
    if isinstance(command, CallName | DeclineSeat) and not open_seats:
        raise Refusal("no_open_seat.offer", game=game.name)
    match command:
        case CheckInPhoneIn():
            return [PhoneInChanged(entry.player, None)]
        case ExtendPhoneIn():
            return [PhoneInChanged(entry.player, now_ms + command.minutes * MINUTE_MS)]
        case ExpirePhoneIn():
            if now_ms < (entry.arrive_by_ms or 0):
                raise Refusal("not_due.phone_in", name=entry.name)
            return [ListLeft(entry.player, "expired")]
        case CallName():
            return [NameCalled(entry.player, now_ms)]
        case RollName():
            return [NameRolled(entry.player, command.reason)]
        case DeclineSeat():
            return [SeatDeclined(entry.player), *_cleared_if_all_declined(game, entry, game.waiting)]
        case LeaveList():
            rest = tuple(other for other in game.waiting if other is not entry)
            cleared = _cleared_if_all_declined(game, entry, rest) if open_seats else []
            return [ListLeft(entry.player, command.why), *cleared]


def say_coming(entry: Waiting) -> CallAnswered:
    if entry.coming:
        raise Refusal("no_change.coming")
    return CallAnswered(entry.player)


def put_back(game: CashGame, command: PutNameBack, seated: bool, now_ms: int) -> list[CashGameEvent]:
    """Also for a name that was added again at the bottom. A phone-in whose time has run out is taken to be here."""
    entry = next((entry for entry in game.taken_off if entry.player == command.player), None)
    if entry is None or seated:
        raise Refusal("too_late.put_back")
    if len(game.waiting) >= MAX_WAITING:
        raise Refusal("list_full.game", most=MAX_WAITING)
    overdue = entry.arrive_by_ms is not None and now_ms >= entry.arrive_by_ms
    return [NamePutBack(entry.player), *([PhoneInChanged(entry.player, None)] if overdue else [])]


def _cleared_if_all_declined(game: CashGame, last: Waiting, names: tuple[Waiting, ...]) -> list[ListLeft]:
    if all(entry.declined or entry is last for entry in game.waiting):
        return [ListLeft(entry.player, "all_declined") for entry in names]
    return []


def take_seat(game: CashGame, player: str, open_seats: int | None, override: Override) -> list[CashGameEvent]:
    """The open seats belong to the top of the list, leaving out those who declined or have not arrived.

    `open_seats` is None for a player whose seat was held for them.
    """
    listed = [entry.player for entry in game.waiting]
    place = listed.index(player) if player in listed else len(listed)
    ahead = [entry for entry in in_line(game) if listed.index(entry.player) < place]
    if ahead and open_seats is not None and len(ahead) >= open_seats:
        override.broken("not_next.list", name=ahead[0].name)
    events: list[CashGameEvent] = [ListLeft(player, "seated")] if player in listed else []
    if open_seats == 1 and any(entry.declined for entry in game.waiting):
        events.append(OffersEnded())
    return events


def in_line(game: CashGame) -> list[Waiting]:
    return [entry for entry in game.waiting if entry.arrive_by_ms is None and not entry.declined]


def deadlines(game: CashGame) -> list[Deadline]:
    return [
        Deadline(entry.arrive_by_ms, ExpirePhoneIn(game.id, entry.player))
        for entry in game.waiting
        if entry.arrive_by_ms is not None
    ]
