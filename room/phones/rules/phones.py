"""One player's phones: the codes that claim their record, who holds it, and which games the phones follow."""

from typing import Annotated, Literal, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Event, Frozen, Id, Refusal, message
from room.kernel.rules.words import Words

MOST_PHONES = 5
MOST_FOLLOWED = 100
ASKS_AN_HOUR = 10
HOUR_MS = 3_600_000

CodePlace = Literal["desk", "receipt"]
ClaimWay = Literal["desk", "receipt", "sign_up"]
RevokedFor = Literal["desk", "signed_out", "merged", "too_many"]
GameKind = Literal["cash_game", "tournament"]


class ClaimedPhone(Frozen):
    phone: str
    way: ClaimWay
    at_ms: int


class PlayerPhones(Frozen):
    player: str
    # The oldest first, as is all else here.
    phones: tuple[ClaimedPhone, ...] = ()
    followed: tuple[tuple[GameKind, str], ...] = ()
    # When the player last joined a list, or reserved a place, from a phone.
    asked_ms: tuple[int, ...] = ()

    def following(self, kind: GameKind) -> list[str]:
        return [id for each, id in self.followed if each == kind]


class RevokePhones(Command, tag="phone.revoke"):
    """Also ends every code that is still unused."""

    player: Id


class JoinListByPhone(Command, tag="phone.join_list"):
    player: Id
    game: Id


class LeaveListByPhone(Command, tag="phone.leave_list"):
    player: Id
    game: Id


class AnswerCall(Command, tag="phone.answer_call"):
    player: Id
    game: Id
    answer: Literal["coming", "pass"]


class ExcludeMyself(Command, tag="phone.exclude_myself"):
    player: Id
    # None is for good.
    days: Annotated[int, Meta(ge=1, le=3650)] | None


class PhoneCodeIssued(Event, tag="phone.code_issued"):
    player: str
    place: CodePlace
    expires_at_ms: int


class PhoneCodesEnded(Event, tag="phone.codes_ended"):
    player: str


class PhoneClaimed(Event, tag="phone.claimed"):
    player: str
    phone: str
    way: ClaimWay
    at_ms: int


class PhoneRevoked(Event, tag="phone.revoked"):
    player: str
    phone: str
    why: RevokedFor


class PhoneAsked(Event, tag="phone.asked"):
    player: str
    at_ms: int


class GameFollowed(Event, tag="phone.game_followed"):
    """A phone reads only the games that its player is in, so that a change elsewhere costs it nothing."""

    player: str
    kind: GameKind
    id: str
    # Games that have ended, and are followed no more.
    over: tuple[str, ...] = ()


PhoneEvent = PhoneCodeIssued | PhoneCodesEnded | PhoneClaimed | PhoneRevoked | PhoneAsked | GameFollowed
EVENTS = get_args(PhoneEvent)


def begin(event: PhoneEvent) -> PlayerPhones:
    return evolve(PlayerPhones(event.player), event)


def evolve(state: PlayerPhones, event: PhoneEvent) -> PlayerPhones:
    match event:
        case PhoneCodeIssued() | PhoneCodesEnded():
            return state
        case PhoneClaimed():
            return replace(state, phones=(*state.phones, ClaimedPhone(event.phone, event.way, event.at_ms)))
        case PhoneRevoked():
            return replace(state, phones=tuple(one for one in state.phones if one.phone != event.phone))
        case PhoneAsked():
            return replace(state, asked_ms=(*state.asked_ms, event.at_ms)[-ASKS_AN_HOUR:])
        case GameFollowed():
            still = (each for each in state.followed if each[1] not in event.over)
            return replace(state, followed=(*still, (event.kind, event.id))[-MOST_FOLLOWED:])
    assert_never(event)


def ask(state: PlayerPhones, now_ms: int) -> PhoneAsked:
    if len(state.asked_ms) == ASKS_AN_HOUR and now_ms < state.asked_ms[0] + HOUR_MS:
        raise Refusal("too_often.asks", most=ASKS_AN_HOUR)
    return PhoneAsked(state.player, now_ms)


def describe(state: PlayerPhones, event: PhoneEvent, words: Words) -> str:
    name = words.name("player", event.player)
    match event:
        case PhoneCodeIssued():
            return words.say(message(f"phone.code.{event.place}", name=name, until_ms=event.expires_at_ms))
        case PhoneCodesEnded():
            return words.say(message("phone.codes_ended", name=name))
        case PhoneClaimed():
            return words.say(message(f"phone.claimed.{event.way}", name=name))
        case PhoneRevoked():
            return words.say(message(f"phone.revoked.{event.why}", name=name))
        case PhoneAsked():
            return words.say(message("phone.asked", name=name))
        case GameFollowed():
            return words.say(message("phone.followed", name=name, game=words.name(event.kind, event.id)))
    assert_never(event)
