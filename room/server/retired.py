"""What version 0.1.0 offered to programs and Cardspeak no longer uses. They reach it through `room/aliases.toml`.

Its declarations add to a running room at once, where a feature's are listed in its `Feature`.
"""

import pkgutil
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from hands import hosting
from hands.cash.rules.game import Waiting
from hands.cash.rules.sitters import CashTable, MoneyReceipt
from hands.rules.hand.betting import bar_to_raising
from hands.rules.hand.state import Hand
from room.kernel import features
from room.kernel.registry import registry
from room.kernel.rules.messages import Command, Event, Frozen, Refusal, say, type_name
from room.kernel.rules.roles import Roles
from room.kernel.rules.streams import StreamKind
from room.server.bots import jackpots
from room.staff.guessing import count_guess

F = TypeVar("F", bound=Callable[..., Any])

SECTIONS = {name: f"{settings.__module__}:{settings.__name__}" for name, _, settings in registry.rule_sections.values()}
TITLES = {name: title for name, title, _ in registry.rule_sections.values()}


PARTS = ("streams", "commands", "views", "projections", "reports")
PINGS_AT_ONCE = 10
ENCODINGS = {
    "cp1252": "Windows, Western",
    "mac-roman": "Mac, Western",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp850": "DOS, Western",
}
AFTER_ENTRY, AFTER_GAME = [jackpots.opt_in], [jackpots.settle_claims]


def discover(app: str) -> None:
    for module in pkgutil.walk_packages(import_module(app).__path__, f"{app}."):
        if module.name.removeprefix(f"{app}.").partition(".")[0] in PARTS:
            import_module(module.name)


def plain_fields(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except ValueError:
        return None


def why_no_raise(hand: Hand, number: int) -> str:
    return say(bar_to_raising(hand, number) or "")


def _declaring(add: Callable[[F], object]) -> Callable[[F], F]:
    def declare(function: F) -> F:
        add(function)
        return function

    return declare


def register_stream(kind: StreamKind[Any]) -> StreamKind[Any]:
    registry.kinds[kind.name] = kind
    registry.events.update({type_name(event): event for event in kind.events})
    return kind


def handles(
    *commands: type[Command], roles: Roles, saw: StreamKind[Any] | None = None, on_the_wire: bool = True
) -> Callable[[F], F]:
    def add(run: F) -> None:
        answer, sent, table = get_type_hints(run)["return"], on_the_wire and bool(roles), registry.kinds["table"]
        for each in commands:
            registry.handlers[type_name(each)] = features.Handler(each, run, roles, saw, answer, sent, table)

    return _declaring(add)


def view(name: str, *, roles: Roles, every_ms: int = 0, from_states: bool = False) -> Callable[[F], F]:
    def add(render: F) -> None:
        table = registry.kinds["table"]
        registry.views[name] = features.view(
            name, render, roles=roles, about=table, every_ms=every_ms, from_states=from_states
        )

    return _declaring(add)


def _listening(listeners: dict[type[Event], list[Callable[..., None]]], *events: type[Event]) -> Callable[[F], F]:
    def add(listen: F) -> None:
        for event in events:
            listeners.setdefault(event, []).append(listen)

    return _declaring(add)


def reacts_to(*events: type[Event]) -> Callable[[F], F]:
    return _listening(registry.reactions, *events)


def projects(*events: type[Event]) -> Callable[[F], F]:
    return _listening(registry.projectors, *events)


def register_host(kind: str, host: hosting.Host) -> None:
    hosting.hosts()[kind] = host


def register_observer(observer: hosting.Observer) -> None:
    hosting.observers().append(observer)


@contextmanager
def guess(secret: str, place: str, now_ms: int) -> Iterator[None]:
    counted = count_guess(secret, place, now_ms)
    yield
    counted.delete()


SESSIONS_KEPT = 10


class Unlisted(Frozen):
    entry: Waiting
    place: int


def standing_receipt(cash: CashTable, number: int) -> MoneyReceipt:
    receipt = next((receipt for receipt in cash.receipts if receipt.number == number), None)
    if receipt is None:
        raise Refusal("no_such_receipt", table=cash.name, number=number)
    if receipt.voided:
        raise Refusal("already_voided")
    return receipt
