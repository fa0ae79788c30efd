"""People at Django's test client: the real routes, in this process and in the test's transaction."""

import json
from uuid import uuid4

from django.test import Client

from room.kernel.streams import ROOM
from room.phones.commands.claims import ClaimRecord, IssueClaimCode
from room.phones.tokens import PHONE_COOKIE
from room.players.rules.player import AddPlayer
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


def phone_of(room, player):
    """A browser that has claimed this player's record."""
    browser, code, token = Browser(), uuid4().hex, uuid4().hex
    room.do(IssueClaimCode(player, "desk", code))
    room.do(ClaimRecord(code, tokens.hashed(token)))
    browser.cookies[PHONE_COOKIE] = token
    return browser


def signed_in(room, role):
    """A browser of that role; "stranger" has no session."""
    browser = Browser()
    if role == "viewer":
        browser.cookies[tokens.VIEWER_COOKIE] = tokens.viewer_key(room.state(ROOM))
    elif role == "player":
        browser = phone_of(room, room.do(AddPlayer("Ana Adler")).player)
    elif role != "stranger":
        visitor = signing_in.Visitor("127.0.0.1")
        browser.cookies[tokens.SESSION_COOKIE] = signing_in.open_session(visitor, room.staff(role).staff, "password")
    return browser
