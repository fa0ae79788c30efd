"""The server's event loop, and Twisted's reactor on it. Import this before daphne, which would install its own."""

import asyncio
import sys
from typing import Any

from twisted.internet.asyncioreactor import AsyncioSelectorReactor
from twisted.internet.main import installReactor

if sys.platform == "win32":
    loop = asyncio.SelectorEventLoop()
else:
    import uvloop

    loop = uvloop.new_event_loop()


class _Reactor(AsyncioSelectorReactor):
    """Writes first, and waits for a socket only if it is full. Twisted would ask the system before every message."""

    def __init__(self) -> None:
        self._untried: set[Any] = set()
        super().__init__(loop)

    def addWriter(self, writer: Any) -> None:
        if writer not in self._untried:
            self._untried.add(writer)
            loop.call_soon(self._write, writer)

    def removeWriter(self, writer: Any) -> None:
        self._untried.discard(writer)
        super().removeWriter(writer)  # type: ignore[no-untyped-call]

    def _write(self, writer: Any) -> None:
        if writer in self._untried:
            self._readOrWrite(writer, read=False)  # type: ignore[no-untyped-call]
        # One that has written everything, or has closed, has removed itself.
        if writer in self._untried:
            self._untried.remove(writer)
            super().addWriter(writer)  # type: ignore[no-untyped-call]


installReactor(_Reactor())  # type: ignore[no-untyped-call]
