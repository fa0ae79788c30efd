"""Pictures are too large for the socket, so they have routes of their own."""

from base64 import b64decode

from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from room.displays import pictures
from room.displays.models import Picture
from room.displays.streams import DISPLAYS
from room.kernel.routes import Route, documented
from room.kernel.rules.messages import Frozen, Refusal, Strict
from room.kernel.rules.roles import EVERYONE, FLOOR
from room.kernel.work import Reader, wall_clock_ms


class PictureToKeep(Strict):
    file: bytes


class PictureKept(Frozen):
    digest: str


class Pictures(Route):
    roles = FLOOR

    @documented("upload_picture", takes=PictureToKeep, gives=PictureKept)
    def post(self, request: Request) -> Response:
        """Keeps a picture for `display.style` to name."""
        displays = Reader(wall_clock_ms()).state(DISPLAYS)
        return Response(PictureKept(pictures.keep(self.read(PictureToKeep).file, displays)))


class OnePicture(Route):
    roles = EVERYONE

    @documented("picture", gives=bytes)
    def get(self, request: Request, digest: str) -> HttpResponse:
        picture = Picture.objects.filter(digest=digest).first()
        if picture is None:
            raise Refusal("not_found.picture")
        # Its name is its hash, so it never changes.
        self.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return HttpResponse(b64decode(picture.content), "image/webp")


urlpatterns = [
    path("api/pictures/", Pictures.as_view()),
    path("api/pictures/<slug:digest>/", OnePicture.as_view()),
]
