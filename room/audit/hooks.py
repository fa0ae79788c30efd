"""What the audit asks of each app about its own events and states. Apps answer from their `reports` packages."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from room.kernel.rules.messages import Event, Frozen
from room.kernel.rules.record import Record
from room.kernel.rules.streams import split_stream
from room.kernel.rules.words import Words

F = TypeVar("F", bound=Callable[..., Any])


class Variance(NamedTuple):
    """What a count found over (positive) or short. Those of one stream and `of` add up, and may cancel out."""

    of: str
    amount: int
    unit: Literal["chips", "cents"]


class Glance(Frozen):
    """One game or jackpot at one moment."""

    title: str
    status: str
    facts: list[tuple[str, str]]


class LeadHand(Frozen):
    table: str
    place: str
    hand: int
    at_ms: int
    note: str


class Lead(Frozen):
    """Something for the floor to look at. It is never a finding against anyone."""

    kind: Literal["chip_flow", "check_downs", "corrections"]
    # Players' ids; for corrections, a staff member's and then a player's.
    people: tuple[str, str]
    sentence: str
    hands: list[LeadHand]


# By type of event, given (event, the state before it, words).
BEFORE_AND_AFTER: dict[type[Event], Callable[[Any, Any, Words], tuple[str, str]]] = {}
VARIANCES: dict[type[Event], Callable[[Any, Any, Words], Variance]] = {}
# For a correction whose `reason` is not why it was made, or that has none. Given the event.
REASONS: dict[type[Event], Callable[[Any], str]] = {}

# By kind of stream.
GLANCES: dict[str, Callable[[Any, Words, int], Glance | None]] = {}
PLACES: dict[str, Callable[[Any, Words], str]] = {}
# Given (the state before, event): the player in the seat that it is about; and the hand whose replay shows it,
# or with no event the latest hand.
ACTING_PLAYERS: dict[str, Callable[[Any, Any], str | None]] = {}
HANDS: dict[str, Callable[[Any, Any], int | None]] = {}
# Given each stream's records, in order, with the state after each.
LEAD_FINDERS: dict[str, Callable[[Iterable[tuple[Record, Any]], Words], list[Lead]]] = {}


def answers(hook: dict[Any, Any], *keys: str | type[Event]) -> Callable[[F], F]:
    def declare(answer: F) -> F:
        hook.update(dict.fromkeys(keys, answer))
        return answer

    return declare


def place_of(stream: str, state: Any, words: Words) -> str:
    kind, id = split_stream(stream)
    if kind in PLACES:
        return PLACES[kind](state, words)
    return str(getattr(state, "name", "The room")) if id else "The room"
