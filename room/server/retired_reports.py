"""Version 0.1.0's ways to declare a report, for programs that reach them through `room/aliases.toml`."""

from collections.abc import Callable
from typing import Any

from room.audit.documents import REPORT, WORKBOOK
from room.audit.hooks import hooks
from room.kernel.rules.messages import Event
from room.kernel.rules.streams import StreamKind
from room.server.retired import F, _declaring

listed = hooks()


def reports(*events: type[Event]) -> Callable[[F], F]:
    def add(report: F) -> None:
        for each in events:
            listed.on_events.setdefault(each, []).append(report)

    return _declaring(add)


def reports_last_state(kind: StreamKind[Any]) -> Callable[[F], F]:
    return _declaring(lambda close: listed.on_last_state.setdefault(kind.name, []).append(close))


def reports_at_end(finisher: F) -> F:
    listed.at_end.append(finisher)
    return finisher


def is_document(name: str) -> bool:
    return name in (REPORT, WORKBOOK) or name.startswith("tables/")


def answers(hook: dict[Any, Any], *keys: str | type[Event]) -> Callable[[F], F]:
    return _declaring(lambda answer: hook.update(dict.fromkeys(keys, answer)))
