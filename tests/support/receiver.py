"""A webhook receiver on loopback, which can be stopped and started at the same address."""

import time
from contextlib import suppress
from http.client import HTTPMessage
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple


class Received(NamedTuple):
    path: str
    headers: HTTPMessage
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server.receiver
        receiver.got.append(Received(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if receiver.status is None:
            with suppress(OSError):
                for _ in range(100):
                    self.wfile.write(b"H")
                    time.sleep(0.05)
            return
        self.send_response(receiver.status)
        self.send_header("Location", f"{receiver.url}/elsewhere")
        self.end_headers()

    def log_message(self, *said):
        pass


class Receiver:
    def __init__(self):
        # With no status, it dribbles for five seconds.
        self.got, self.status, self.port = [], 200, 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.receiver, self.port = self, self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
