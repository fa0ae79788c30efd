"""The real command path on a simulated clock and seeded luck: what bots and tests play in."""

from random import Random
from typing import Any, TypeVar

import msgspec

from room.kernel import timers
from room.kernel.dispatch import Envelope, Outcome, Saw, execute
from room.kernel.log import store
from room.kernel.registry import registry
from room.kernel.rules.messages import Command, type_name
from room.kernel.rules.roles import SYSTEM, Actor, StaffRole
from room.kernel.rules.streams import StreamKind
from room.kernel.streams import ROOM
from room.kernel.work import Reader, World
from room.staff.rules.staff import AddStaff, FoundRoom, staff_by_login

S = TypeVar("S")

FRIDAY_EVENING_MS = 1_767_384_000_000  # 2026-01-02 20:00 UTC


class Simulation:
    def __init__(self, seed: int = 0, start_ms: int = FRIDAY_EVENING_MS) -> None:
        self.now_ms = start_ms
        # Salted with the size of the record, so that a second run in one room draws other ids.
        self.random = Random(f"{seed}/{_events_so_far()}")
        self.world = World(lambda: self.now_ms, Random(self.random.getrandbits(64)))
        if not self.state(ROOM).id:
            self.send(Envelope(FoundRoom()))

    def reader(self) -> Reader:
        return Reader(self.now_ms)

    def state(self, kind: StreamKind[S], id: str = "") -> S:
        return self.reader().state(kind, id)

    def staff(self, role: StaffRole, *, name: str = "", table: str | None = None) -> Actor:
        """A member of staff, added on first use. A dealer needs the table that they sit at."""
        name = name or role.title()
        id = staff_by_login(self.state(ROOM), name) or self.do(AddStaff(name, role)).staff
        return Actor(role, name, id, table=table)

    def do(self, command: Command, by: Actor = SYSTEM) -> Any:
        """Sends the command as someone who has seen everything so far, and returns its answer."""
        kind = registry.handlers[type_name(type(command))].saw
        saw = Saw(self.reader().version(kind, getattr(command, kind.name))) if kind else None
        # As over the wire, so that a bot cannot send what a screen could not.
        command = msgspec.json.decode(msgspec.json.encode(command), type=type(command))
        return self.send(Envelope(command, saw=saw), by).answer

    def send(self, envelope: Envelope, by: Actor = SYSTEM) -> Outcome:
        return execute(envelope, by, self.world)

    def wait(self, *, seconds: float = 0, minutes: float = 0) -> None:
        """Lets time pass, and fires each deadline at its own moment."""
        until_ms = self.now_ms + round((seconds + minutes * 60) * 1000)
        while True:
            timers.fire_due(self.now_ms, self.send)
            next_ms = timers.next_due_ms(self.now_ms)
            if next_ms is None or next_ms > until_ms:
                break
            self.now_ms = next_ms
        self.now_ms = until_ms


def _events_so_far() -> int:
    return sum(head.version for head in store.all_heads().values())
