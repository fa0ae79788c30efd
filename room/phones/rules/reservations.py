"""Places held in one tournament for players who will pay at the desk. They hold until it starts."""

from typing import Literal, assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Command, Event, Frozen, Id, Refusal, message
from room.kernel.rules.words import Words

MOST_RESERVED = 5_000

WhyEnded = Literal["entered", "given_up"]


class Reservations(Frozen):
    tournament: str
    # When each player reserved, in that order.
    held: dict[str, int] = {}


class ReservePlace(Command, tag="phone.reserve_place"):
    player: Id
    tournament: Id


class GiveUpPlace(Command, tag="phone.give_up_place"):
    player: Id
    tournament: Id


class PlaceReserved(Event, tag="reservation.made"):
    tournament: str
    player: str
    at_ms: int


class ReservationEnded(Event, tag="reservation.ended"):
    tournament: str
    player: str
    why: WhyEnded


ReservationEvent = PlaceReserved | ReservationEnded
EVENTS = get_args(ReservationEvent)


def begin(event: ReservationEvent) -> Reservations:
    return evolve(Reservations(event.tournament), event)


def evolve(state: Reservations, event: ReservationEvent) -> Reservations:
    match event:
        case PlaceReserved():
            return replace(state, held={**state.held, event.player: event.at_ms})
        case ReservationEnded():
            return replace(state, held={player: at for player, at in state.held.items() if player != event.player})
    assert_never(event)


def places_left(state: Reservations, field: int, max_entries: int) -> int | None:
    """None where the field has no limit. Negative where more are promised than it holds."""
    return max_entries - field - len(state.held) if max_entries else None


def reserve(state: Reservations, player: str, field: int, max_entries: int, now_ms: int) -> PlaceReserved:
    if player in state.held:
        raise Refusal("no_change.reserved")
    left = places_left(state, field, max_entries)
    if len(state.held) >= MOST_RESERVED or (left is not None and left <= 0):
        raise Refusal("no_place_left")
    return PlaceReserved(state.tournament, player, now_ms)


def describe(state: Reservations, event: ReservationEvent, words: Words) -> str:
    what = "made" if isinstance(event, PlaceReserved) else event.why
    name, tournament = words.name("player", event.player), words.name("tournament", event.tournament)
    return words.say(message(f"reservation.{what}", name=name, tournament=tournament))
