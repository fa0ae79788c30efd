"""What every REST route stands on: the origin check and the role check."""

from typing import Any, ClassVar, TypeVar

from rest_framework.request import Request
from rest_framework.views import APIView

from room import wire
from room.access import doors, tokens
from room.access.origin import same_origin
from room.dispatch import Envelope
from room.live.writer import writer
from room.rules.messages import Command, Refusal
from room.rules.roles import Actor, Roles, admit
from room.work import Reader, wall_clock_ms

T = TypeVar("T")


class OpenRoute(APIView):
    """A route that a stranger may reach, such as signing in."""

    credentials: tokens.Credentials

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.format_kwarg = None
        request.accepted_renderer, request.accepted_media_type = self.perform_content_negotiation(request, force=True)
        self.headers["Cache-Control"] = "no-store"
        if not same_origin(request.headers.get("Origin"), request.get_host()):
            raise Refusal("foreign_origin", "This request came from another site's page.")
        self.credentials = tokens.presented(request.COOKIES, request.headers.get("Authorization", ""))

    def read(self, into: type[T]) -> T:
        """The request's JSON body."""
        return wire.decode(self.request.body, into)

    def read_query(self, into: type[T]) -> T:
        return wire.read_params(self.request.query_params.dict(), into)

    def visitor(self) -> doors.Visitor:
        address = str(self.request.META.get("REMOTE_ADDR", ""))[:64] or "an unknown address"
        return doors.Visitor(address, doors.paired_device(self.request.COOKIES.get(tokens.DEVICE_COOKIE, "")))


class Route(OpenRoute):
    """A route for the given roles alone."""

    roles: ClassVar[Roles]
    actor: Actor

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.actor = self.credentials(Reader(wall_clock_ms()))
        admit(self.actor, self.roles, None, writing=False)

    def send(self, command: Command) -> Any:
        """Sends a command down the one command path, as this route's actor, and returns its answer."""
        return writer.send(Envelope(command), self.credentials).answer
