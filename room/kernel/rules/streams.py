"""A kind of stream: its events, and how they fold into its state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from room.kernel.rules.messages import Command, Event, Frozen
from room.kernel.rules.words import Words

S = TypeVar("S")


class Deadline(Frozen):
    """A command that the server sends by itself, once, when the time comes."""

    due_ms: int
    command: Command


@dataclass(frozen=True, eq=False, kw_only=True)
class StreamKind(Generic[S]):
    name: str
    state_type: type[S]
    events: Sequence[type[Event]]
    evolve: Callable[[S, Any], S]
    # One plain sentence for an event, given the state before it (for a first event, the state after).
    describe: Callable[[S, Any, Words], str]
    # A kind with many streams builds each from its first event. A kind with one starts from `initial`.
    begin: Callable[[Any], S] | None = None
    initial: S | None = None
    # Raises BrokenInvariant. Asked after every commit, on write and again by `verify`.
    check: Callable[[S], None] | None = None
    # Chips or cents received from other streams, less those handed to them.
    # The changes to it sum to zero over the streams of any one commit.
    received: Callable[[S], int] | None = None
    deadlines: Callable[[S], Iterable[Deadline]] | None = None
    # What a glance would have to be about to tell these two states apart. None: it could be about anything.
    concerns: Callable[[S, S], set[str] | None] | None = None
    # Tablets are paired to streams of this kind, and a dealer keeps to their own.
    has_tablets: bool = False
    # Events to snapshot after. Every stream is also snapshotted every SNAPSHOT_EVERY events.
    snapshot_after: tuple[type[Event], ...] = ()

    def stream(self, id: str = "") -> str:
        return f"{self.name}:{id}" if id else self.name

    def fold(self, state: S | None, event: Event) -> S:
        if state is not None:
            return self.evolve(state, event)
        assert self.begin is not None
        return self.begin(event)

    def received_by(self, state: S | None) -> int:
        return self.received(state) if self.received and state is not None else 0


def split_stream(stream: str) -> tuple[str, str]:
    """ "table:k3" is ("table", "k3"), and "room" is ("room", "")."""
    kind, _, id = stream.partition(":")
    return kind, id
