"""What each feature tells the safeguards and the month's journal about its own money."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from room.kernel.registry import registry
from room.kernel.rules.messages import Event, Text
from room.kernel.rules.streams import StreamKind
from room.kernel.work import Reader
from room.money.rules.accounts import Account, Postings, added, reversal
from room.money.rules.acts import Fact

# `(event, state_after)`
FactFinder = Callable[[Any, Any], Iterable[Fact]]
# `(reader, id, first, last)`, for the stream's events of those versions.
Poster = Callable[[Reader, str, int, int], Postings]


class Ledger(NamedTuple):
    kind: StreamKind[Any]
    post: Poster
    # Names the entry that all its streams share. Without it, each has an entry under its own name.
    source: Text | None = None


class Valuation(NamedTuple):
    """A liability that time alone changes. A month's entry is whatever brings it to its value at the month's end."""

    account: Account
    against: Account
    source: Text
    # `(reader, at_ms)`
    owed_cents: Callable[[Reader, int], int]


@dataclass(frozen=True, kw_only=True)
class Bookkeeping:
    # Each function, with the types of event that it is called for.
    facts: Mapping[FactFinder, Iterable[type[Event]]] = field(default_factory=dict)
    ledgers: Sequence[Ledger] = ()
    valuations: Sequence[Valuation] = ()


def by_events(kind: StreamKind[Any], post: Callable[[Any, Reader], Postings], source: Text | None = None) -> Ledger:
    """For a stream whose events each say what they move."""

    def posted(reader: Reader, id: str, first: int, last: int) -> Postings:
        return added(post(record.event, reader) for record in reader.records(kind, id, first, last))

    return Ledger(kind, posted, source)


def by_balances(kind: StreamKind[Any], balances: Callable[[Any], Postings], source: Text | None = None) -> Ledger:
    """For a stream whose state says all that it has moved so far."""

    def posted(reader: Reader, id: str, first: int, last: int) -> Postings:
        before = reader.state_at(kind, id, first - 1) if first > 1 else None
        return added([balances(reader.state_at(kind, id, last)), reversal(balances(before)) if before else {}])

    return Ledger(kind, posted, source)


def _listed() -> list[Bookkeeping]:
    return [each for feature in registry.features for each in feature.bookkeeping]


@cache
def fact_finders() -> dict[type[Event], FactFinder]:
    return {event: find for each in _listed() for find, events in each.facts.items() for event in events}


def ledgers() -> dict[str, Ledger]:
    return {ledger.kind.name: ledger for each in _listed() for ledger in each.ledgers}


def valuations() -> list[Valuation]:
    return [valuation for each in _listed() for valuation in each.valuations]
