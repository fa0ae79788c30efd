"""Runs daphne in this process, with the limits that it lacks."""

import sys
from collections.abc import Callable
from typing import Any

from room.server.event_loop import loop

# isort: split
from daphne import http_protocol
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

from room.asgi import application
from room.kernel.rules.messages import Refusal
from room.server.services import services

MAX_PACK_UPLOAD_BYTES = 256 * 2**20
# Far above what `room.kernel.wire` reads, so that an oversized command is refused and its socket stays open.
MAX_SOCKET_MESSAGE_BYTES = 4 * 2**20
# A client that stops reading answers no ping, and is dropped before its pushes pile up.
PING_S = 10
PING_TIMEOUT_S = 20
PINGS_AT_ONCE = 10


def _hang_up(channel: Any, status: bytes) -> None:
    channel.transport.write(b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: 0\r\n\r\n" % status)
    channel.loseConnection()


class _LimitedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """daphne would take in a body of any size before the application saw its first byte."""

    def gotLength(self, length: int | None) -> None:
        pack = getattr(self.channel, "_path", b"").startswith(b"/api/audit/verify/")
        self._bytes_left = MAX_PACK_UPLOAD_BYTES if pack else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        super().gotLength(length)
        if (length or 0) > self._bytes_left:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if len(data) <= self._bytes_left:
            self._bytes_left -= len(data)
            super().handleContentChunk(data)
        elif self._bytes_left >= 0:
            self._refuse()

    def process(self) -> Any:
        return super().process() if self._bytes_left >= 0 else None

    def _refuse(self) -> None:
        self._bytes_left = -1
        _hang_up(self.channel, b"413 Content Too Large")


class _Socket(WebSocketProtocol):  # type: ignore[misc]
    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """autobahn would also dress a debug line for every frame, which costs as much as sending it."""
        self.transport.write(data)


class _Server(Server):  # type: ignore[misc]
    on_listening: Callable[[int], None]
    failure = ""

    def listen_success(self, port: Any) -> None:
        loop.call_soon(self._begin, port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        error = getattr(failure.value, "socketError", failure.value)
        self.failure = str(getattr(error, "strerror", error))
        self.stop()

    def timeout_checker(self) -> None:
        """daphne's own would ping a thousand sockets in one turn of the loop, with every tap waiting behind them."""
        self._check_timeouts(list(self.connections))

    def _check_timeouts(self, waiting: list[Any]) -> None:
        if waiting:
            loop.call_later(0.05, self._check_timeouts, waiting[PINGS_AT_ONCE:])
        else:
            loop.call_later(2, self.timeout_checker)
        for protocol in waiting[:PINGS_AT_ONCE]:
            if not self.connections.get(protocol, {"disconnected": True}).get("disconnected"):
                protocol.check_timeouts()

    def _begin(self, port: int) -> None:
        services.start(loop)
        self.on_listening(port)


def serve(host: str, port: int, on_listening: Callable[[int], None], *, behind_proxy: bool = False) -> None:
    """Returns when the process is told to stop."""
    http_protocol.WebRequest = _LimitedRequest
    WebSocketFactory.protocol = _Socket
    # Twisted would hang up on an address over 16 KiB with no answer.
    setattr(HTTPChannel, "lineLengthExceeded", lambda channel, line: _hang_up(channel, b"414 URI Too Long"))  # noqa: B010
    # A tap passes between threads several times, and should not wait five milliseconds for each turn. Much less
    # than two, and a busy server spends its time switching.
    sys.setswitchinterval(0.002)
    interface = host.replace(":", r"\:")
    server = _Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=2048"],
        websocket_timeout=-1,
        websocket_handshake_timeout=20,
        websocket_max_message_size=MAX_SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=MAX_SOCKET_MESSAGE_BYTES,
        request_buffer_size=2**16,
        ping_interval=PING_S,
        ping_timeout=PING_TIMEOUT_S,
        proxy_forwarded_address_header="X-Forwarded-For" if behind_proxy else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if behind_proxy else None,
    )
    server.on_listening = on_listening
    server.run()
    if server.failure:
        raise Refusal("cannot_listen", f"Cannot listen on {host} port {port}: {server.failure}. Try another --port.")
