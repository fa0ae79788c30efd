"""People at Django's test client: the real routes, in this process and in the test's transaction."""

import json
from uuid import uuid4

from django.test import Client

from room.kernel.streams import ROOM
from room.staff import signing_in, tokens


class Browser(Client):
    def send(self, path, body=None, **options):
        return self.post(path, json.dumps(body), "application/json", **options)

    def command(self, type, /, saw=None, **fields):
        return self.send("/api/commands/", {"id": uuid4().hex, "command": {"type": type, **fields}, "saw": saw})

    @property
    def actor(self):
        return self.get("/api/session/").json()["actor"]


def code_of(response):
    return response.json()["error"]["code"]


def signed_in(room, role):
    """A browser of that role; "stranger" has no session."""
    browser = Browser()
    if role == "viewer":
        browser.cookies[tokens.VIEWER_COOKIE] = tokens.viewer_key(room.state(ROOM))
    elif role != "stranger":
        visitor = signing_in.Visitor("127.0.0.1")
        browser.cookies[tokens.SESSION_COOKIE] = signing_in.open_session(visitor, room.staff(role).staff, "password")
    return browser
