"""Signing in and out, countersigning, and pairing tablets."""

from datetime import datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from room.access import doors, tokens
from room.api.base import OpenRoute, Route
from room.api.schema import documented
from room.rules.messages import Frozen, Id, Name, Strict
from room.rules.roles import DESK, Actor
from room.rules.staff import AddStaff, ConfigureRoom, Currency, Secret, may_tap_in, needs_owner
from room.streams.room import ROOM
from room.work import Reader, wall_clock_ms

COOKIE_S = 400 * 86_400  # the longest that browsers keep one; the server decides when it ends

Code = Annotated[str, Meta(max_length=100)]


class RoomSettings(Frozen):
    id: str
    name: str
    time_zone: str
    currency: str
    # As of now. A device whose own zone data is out of date corrects its times by this.
    utc_offset_ms: int


class DealerOnTablet(Frozen):
    staff: str
    name: str


class PairedTablet(Frozen):
    name: str
    table: str
    table_name: str
    dealers: list[DealerOnTablet]


class SessionInfo(Frozen):
    room: RoomSettings
    actor: Actor | None
    device: PairedTablet | None
    needs_owner: bool


class SessionToken(Frozen):
    """A browser also gets the token as a cookie. A program sends it as `Authorization: Bearer`."""

    token: str


class Countersigned(Frozen):
    countersignature: str


class PasswordForm(Strict):
    login: Name
    password: Secret


class PinForm(Strict):
    staff: Id
    pin: Secret


class CountersignForm(Strict):
    staff: Id
    secret: Secret


class OwnerForm(Strict):
    code: Code
    name: Name
    password: Secret
    room_name: Name
    time_zone: Name
    currency: Currency
    login: Name | None = None


class PairingForm(Strict):
    code: Code
    name: Name | None = None


def set_cookie(request: HttpRequest, response: HttpResponse, name: str, token: str) -> None:
    response.set_cookie(name, token, COOKIE_S, secure=request.is_secure(), httponly=True, samesite="Lax")


def _signed_in(request: Request, token: str) -> Response:
    response = Response(SessionToken(token))
    set_cookie(request, response, tokens.SESSION_COOKIE, token)
    return response


class CurrentSession(OpenRoute):
    @documented("read_session", gives=SessionInfo)
    def get(self, request: Request) -> Response:
        """Who this browser is signed in as, and the table that it is paired to."""
        reader, tablet = Reader(wall_clock_ms()), None
        device_id = self.visitor().device
        room = reader.peek(ROOM)
        if device_id:
            device = room.devices[device_id]
            dealers = [DealerOnTablet(id, staff.name) for id, staff in room.staff.items() if may_tap_in(staff)]
            dealers.sort(key=lambda dealer: dealer.name.casefold())
            tablet = PairedTablet(device.name, device.table, reader.words().name("table", device.table), dealers)
        offset = datetime.fromtimestamp(reader.now_ms / 1000, ZoneInfo(room.time_zone)).utcoffset() or timedelta()
        settings = RoomSettings(room.id, room.name, room.time_zone, room.currency, offset // timedelta(milliseconds=1))
        return Response(SessionInfo(settings, self.credentials.actor(reader), tablet, needs_owner(room)))

    @documented("sign_in", takes=PasswordForm, gives=SessionToken)
    def post(self, request: Request) -> Response:
        """Signs in with a password."""
        form = self.read(PasswordForm)
        return _signed_in(request, doors.sign_in(self.visitor(), form.login, form.password))

    @documented("sign_out")
    def delete(self, request: Request) -> Response:
        """Signs out. A tablet stays paired."""
        actor = self.credentials.actor(Reader(wall_clock_ms()))
        if actor and actor.staff:
            doors.sign_out(self.visitor(), self.credentials.session_hash)
        response = Response(status=204)
        response.delete_cookie(tokens.SESSION_COOKIE)
        response.delete_cookie(tokens.VIEWER_COOKIE)
        return response


class TapIn(OpenRoute):
    @documented("tap_in", takes=PinForm, gives=SessionToken)
    def post(self, request: Request) -> Response:
        """Signs a dealer in at a paired tablet."""
        form = self.read(PinForm)
        return _signed_in(request, doors.tap_in(self.visitor(), form.staff, form.pin))


class FirstOwner(OpenRoute):
    @documented("create_owner", takes=OwnerForm, gives=SessionToken)
    def post(self, request: Request) -> Response:
        """Creates the owner, with the code from the link that the server printed."""
        form = self.read(OwnerForm)
        owner = AddStaff(form.name, "owner", form.login, form.password)
        room = ConfigureRoom(form.room_name, form.time_zone, form.currency)
        return _signed_in(request, doors.create_owner(self.visitor(), form.code, owner, room))


class Pairing(OpenRoute):
    @documented("pair_device", takes=PairingForm)
    def post(self, request: Request) -> Response:
        """Pairs this browser to the code's table."""
        form = self.read(PairingForm)
        response = Response(status=204)
        set_cookie(request, response, tokens.DEVICE_COOKIE, doors.pair(self.visitor(), form.code, form.name))
        return response


class Countersigning(Route):
    roles = DESK

    @documented("countersign", takes=CountersignForm, gives=Countersigned)
    def post(self, request: Request) -> Response:
        """A second person's PIN or password becomes a proof that the asker's next command can carry."""
        form = self.read(CountersignForm)
        return Response(Countersigned(doors.countersign(self.visitor(), self.actor, form.staff, form.secret)))
