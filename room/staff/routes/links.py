"""Links with QR codes: one that pairs a tablet, and ones that open a TV or a player's page."""

from typing import Annotated
from urllib.parse import urlencode

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Frozen, Id, Refusal, Strict
from room.kernel.rules.roles import DESK, FLOOR
from room.staff import signing_in, tokens
from room.staff.routes.session import set_cookie


class Link(Frozen):
    url: str
    # An SVG picture of the link, as a data URI.
    qr: str


class PairingCode(Link):
    code: str
    expires_at_ms: int


class PairingRequest(Strict):
    table: Id


class ViewerLinkRequest(Strict):
    path: Annotated[str, Meta(max_length=200, pattern=r"^/[A-Za-z0-9][A-Za-z0-9/?=&_-]*$")]


def opening_path(key: str, path: str) -> str:
    return f"/open/{key}/?{urlencode({'next': path}, safe='/')}"


def link_to(request: HttpRequest, path: str, origin: str = "") -> tuple[str, str]:
    url = (origin or settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}") + path
    return url, segno.make_qr(url).svg_data_uri(light="#fff", border=4, omitsize=True)


class PairingCodes(Route):
    roles = FLOOR

    @documented("issue_pairing_code", takes=PairingRequest, gives=PairingCode)
    def post(self, request: Request) -> Response:
        """A code that pairs one tablet to the table, within ten minutes."""
        code, expires_at_ms = signing_in.issue_pairing_code(self.actor, self.read(PairingRequest).table)
        return Response(PairingCode(*link_to(request, f"/pair#{code}"), code, expires_at_ms))


class ViewerLinks(Route):
    # A TV shows the code for players' phones, which opens no more than the TV's own link did.
    roles = DESK | {"viewer"}

    @documented("make_viewer_link", takes=ViewerLinkRequest, gives=Link)
    def post(self, request: Request) -> Response:
        """A link that opens a read-only screen with no sign-in."""
        key = tokens.viewer_key(signing_in.current_room())
        return Response(Link(*link_to(request, opening_path(key, self.read(ViewerLinkRequest).path))))


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    """Moves a link's key into a cookie. Only the demo room signs staff in by a link."""
    path = request.GET.get("next", "/")
    local = path.startswith("/") and path.isprintable() and url_has_allowed_host_and_scheme(path, None)
    response = HttpResponseRedirect(path if local else "/")
    if tokens.is_viewer_key(signing_in.current_room(), key):
        set_cookie(request, response, tokens.VIEWER_COOKIE, key)
    elif settings.DEMO:
        set_cookie(request, response, tokens.SESSION_COOKIE, key)
    else:
        message = Refusal("link_expired").message
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=404)
    return response
