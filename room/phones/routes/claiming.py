"""How a phone comes to hold a player's record, and lets go of it."""

import secrets
from typing import Annotated, Any, cast

from django.conf import settings
from django.utils.crypto import salted_hmac
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.dispatch import Envelope
from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Command, Id, Name, Refusal, Strict
from room.kernel.rules.roles import DESK, SYSTEM, Actor
from room.kernel.streams import ROOM
from room.kernel.work import Reader, wall_clock_ms
from room.kernel.writer import writer
from room.phones import push, tokens
from room.phones.commands import claims
from room.phones.models import ClaimCode
from room.phones.routes.door import OpenPhoneRoute
from room.phones.rules.phones import CodePlace
from room.phones.rules.policy import require_sign_ups
from room.phones.streams import PHONE_POLICY
from room.staff.authentication import visitor
from room.staff.guessing import count_guess
from room.staff.routes.links import Link, link_to
from room.staff.routes.session import Code, SessionInfo, SessionToken, room_settings, set_cookie
from room.staff.tokens import hashed

# Random, and the same when a request is sent again: a phone whose answer was lost gets the same token.
Attempt = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,64}$")]


class ClaimCodeRequest(Strict):
    player: Id
    place: CodePlace = "desk"


class ClaimLink(Link):
    expires_at_ms: int


class ClaimForm(Strict):
    code: Code
    attempt: Attempt


class SignUpForm(Strict):
    name: Name
    attempt: Attempt


class PhoneSession(SessionInfo, kw_only=True):
    sign_ups: bool
    # The `applicationServerKey` for Web Push.
    push_key: str


class ClaimCodes(Route):
    roles = DESK

    @documented("issue_claim_code", takes=ClaimCodeRequest, gives=ClaimLink | None)
    def post(self, request: Request) -> Response:
        """A link with which one phone claims the player's record. For a receipt there may be none."""
        asked, code = self.read(ClaimCodeRequest), secrets.token_urlsafe(16)
        expires_at_ms = self.send(claims.IssueClaimCode(asked.player, asked.place, hashed(code)))
        if expires_at_ms is None:
            return Response(status=204)
        return Response(ClaimLink(*link_to(request, f"/phone/claim#{code}", settings.PLAYERS_URL), expires_at_ms))


class PhoneAddress(Route):
    roles = DESK

    @documented("read_phone_address", gives=Link)
    def get(self, request: Request) -> Response:
        """Where players' phones go, for a poster. It opens nothing by itself."""
        return Response(Link(*link_to(request, "/phone", settings.PLAYERS_URL)))


class CurrentPhone(OpenPhoneRoute):
    @documented("read_phone_session", gives=PhoneSession)
    def get(self, request: Request) -> Response:
        """Whose record this phone holds."""
        reader = Reader(wall_clock_ms())
        room, actor = room_settings(reader.peek(ROOM), reader.now_ms), cast(Actor | None, request.user)
        sign_ups = reader.peek(PHONE_POLICY).sign_ups
        return Response(PhoneSession(room, actor, None, False, sign_ups=sign_ups, push_key=push.public_key()))

    @documented("sign_phone_out")
    def delete(self, request: Request) -> Response:
        """The phone forgets its player, and needs a new code."""
        _sign_out(request)
        response = Response(status=204)
        response.delete_cookie(tokens.PHONE_COOKIE)
        return response


class Claims(OpenPhoneRoute):
    @documented("claim_record", takes=ClaimForm, gives=SessionToken)
    def post(self, request: Request) -> Response:
        """Uses a code up. It is too long to guess, so a wrong one costs no try."""
        form = self.read(ClaimForm)
        token = _token(form.code, form.attempt)
        if not tokens.holders([hashed(token)]):
            # So that a stranger's wrong codes never reach the writer, where taps would wait behind them.
            if not ClaimCode.objects.filter(code_hash=hashed(form.code)).exists():
                raise Refusal("wrong_code.phone")
            _send(claims.ClaimRecord(hashed(form.code), hashed(token)))
        return _holding(request, token)


class SignUps(OpenPhoneRoute):
    @documented("sign_up", takes=SignUpForm, gives=SessionToken)
    def post(self, request: Request) -> Response:
        """Adds a player whose ID nobody has seen, where the room allows it."""
        form, now_ms = self.read(SignUpForm), wall_clock_ms()
        token = _token(form.name, form.attempt)
        if not tokens.holders([hashed(token)]):
            require_sign_ups(Reader(now_ms).peek(PHONE_POLICY), now_ms)
            try:
                count_guess("sign-up", visitor(request).address, now_ms)
            except Refusal:
                raise Refusal("too_often.sign_ups") from None
            _send(claims.SignUp(form.name, hashed(token)))
        return _holding(request, token)


def _token(asked: str, attempt: str) -> str:
    return salted_hmac("phone", f"{hashed(asked)}/{attempt}", algorithm="sha256").hexdigest()


def _holding(request: Request, token: str) -> Response:
    """A phone holds one record: the one that it held before is let go, with its notifications."""
    if request.auth != tokens.PhoneCredentials(hashed(token)):
        _sign_out(request)
    response = Response(SessionToken(token))
    set_cookie(request, response, tokens.PHONE_COOKIE, token)
    return response


def _sign_out(request: Request) -> None:
    if request.auth:
        _send(claims.SignPhoneOut(cast(tokens.PhoneCredentials, request.auth).token_hash))


def _send(command: Command) -> Any:
    return writer.send(Envelope(command), SYSTEM).answer
