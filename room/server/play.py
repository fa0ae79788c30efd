"""Commands and views over REST: the same ones that the socket carries."""

from django.urls import URLPattern, path
from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel import wire
from room.kernel.dispatch import Outcome
from room.kernel.features import View
from room.kernel.rendering import render
from room.kernel.routes import Route, documented
from room.kernel.rules.roles import STAFF
from room.kernel.work import wall_clock_ms
from room.kernel.writer import writer
from room.staff.kept_taps import as_tapped


class Commands(Route):
    roles = STAFF

    @documented("send_command", takes=wire.SentCommand, gives=Outcome)
    def post(self, request: Request) -> Response:
        """Sends one command. Sending the same id again returns the first answer and records nothing."""
        sent = self.read(wire.SentCommand)
        return Response(writer.send(wire.read_envelope(sent), as_tapped(self.credentials, sent.tapped_by)))


def view_route(route: str, view: View, name: str = "") -> URLPattern:
    class Rendered(Route):
        roles = view.roles

        @documented(
            name or f"view_{view.name.replace('-', '_')}",
            query=view.params_type,
            gives=view.data_type,
            about=view.render.__doc__ or f"The {view.name} view.",
        )
        def get(self, request: Request) -> Response:
            _, params = wire.read_view(self.actor, view.name, request.query_params.dict())
            return Response(render(view, params, wall_clock_ms()).data)

    return path(route, Rendered.as_view())
