"""A screen's end of the socket, for tests and benchmarks that need no browser."""

import json
import time
from uuid import uuid4

from websockets.sync.client import connect

from tests.sentences import heard


class Socket:
    def __init__(self, client, server=None, path="/ws/", **options):
        url = f"ws://127.0.0.1:{(server or client.server).port}{path}"
        self._opening = connect(url, additional_headers=client.headers, proxy=None, open_timeout=60, **options)
        self.views, self.answers, self.heard = {}, {}, []

    def __enter__(self):
        self.connection = self._opening.__enter__()
        return self

    def __exit__(self, *error):
        self._opening.__exit__(None, None, None)

    def say(self, **message):
        self.connection.send(json.dumps(message))

    def hear(self, patience_s=60):
        message = json.loads(self.connection.recv(patience_s))
        self.heard.append(message)
        if message["type"] == "refused":
            heard(message["error"]["message"])
        if message["type"] == "view":
            self.views[message["watch"]] = message["data"]
        elif message.get("id"):
            self.answers[message["id"]] = message
        return message

    def until(self, check, patience_s=60):
        deadline = time.monotonic() + patience_s
        while not (found := check()):
            assert time.monotonic() < deadline, f"Never came. The last message: {self.heard[-1:]}"
            self.hear(patience_s)
        return found

    def next(self, *types):
        while (message := self.hear())["type"] not in types:
            pass
        return message

    def watch(self, view, /, **params):
        self.say(type="watch", watch=view, view=view, params=params)
        return self.until(lambda: self.views.get(view))

    def send(self, command, saw=None, id=None, **envelope):
        id = id or uuid4().hex
        self.answers.pop(id, None)
        self.say(type="command", id=id, command=command, saw=saw, **envelope)
        return id

    def answer(self, id):
        return self.until(lambda: self.answers.get(id))

    def do(self, command, saw=None, id=None):
        return self.answer(self.send(command, saw, id))
