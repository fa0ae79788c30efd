"""What every REST route stands on. Settings name the classes that authenticate its requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

import msgspec
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from room.kernel import wire
from room.kernel.dispatch import Envelope
from room.kernel.permissions import HasRole, SameOrigin
from room.kernel.rules.messages import Command
from room.kernel.rules.roles import Actor, Roles
from room.kernel.work import Caller
from room.kernel.writer import writer

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

# For a route that takes a file, which grows by a third as base64.
MAX_BODY_WITH_A_FILE_BYTES = 12 * 2**20

STRUCT = "x-struct"
_REFUSALS = sorted({wire.STATUS_OF_A_RULE, *wire.STATUS.values()} - {500})
_FILE = {"type": "string", "format": "binary"}


class OpenRoute(APIView):
    """A route that a stranger may reach, such as signing in."""

    permission_classes: Sequence[type[BasePermission]] = [SameOrigin]
    most_body_bytes: ClassVar[int] = wire.MAX_MESSAGE_BYTES

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {**super().default_response_headers, "Cache-Control": "no-store"}

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """JSON, whatever a browser says that it accepts."""
        return super().perform_content_negotiation(request, force=True)

    def read(self, into: type[T]) -> T:
        """The request's JSON body."""
        return wire.decode(self.request.body, into, self.most_body_bytes)

    def read_query(self, into: type[T]) -> T:
        return wire.read_params(self.request.query_params.dict(), into)


class Route(OpenRoute):
    """A route for the given roles alone."""

    permission_classes = [SameOrigin, HasRole]
    roles: ClassVar[Roles]

    @property
    def actor(self) -> Actor:
        return cast(Actor, self.request.user)

    @property
    def credentials(self) -> Caller:
        """A command checks these again, against the room as it finds it."""
        return cast(Caller, self.request.auth)

    def send(self, command: Command) -> Any:
        """Sends a command down the one command path, as this route's actor, and returns its answer."""
        return writer.send(Envelope(command), self.credentials).answer


@dataclass(frozen=True)
class _Typed:
    type: Any


def schema_of(type_: Any) -> dict[str, Any]:
    """Stands in the OpenAPI document until the server fills in what msgspec says of the type."""
    return {STRUCT: _Typed(type_)}


def documented(
    name: str, *, takes: Any = None, query: Any = None, gives: Any = None, about: str = ""
) -> Callable[[F], F]:
    """Describes a route's method. `takes` and `gives` are types, or `bytes` for a file; `query` is a Struct."""
    request = None
    if takes is not None:
        request = {"application/octet-stream": _FILE} if takes is bytes else {"application/json": schema_of(takes)}
    responses: dict[Any, Any] = dict.fromkeys(_REFUSALS, schema_of(wire.Refused))
    if gives is None:
        responses[204] = None
    else:
        responses |= {(200, "*/*"): _FILE} if gives is bytes else {200: schema_of(gives)}
    parameters = [
        OpenApiParameter(field.encode_name, schema_of(field.type), required=field.required)
        for field in (msgspec.structs.fields(query) if query else ())
    ]
    return extend_schema(
        operation_id=name, description=about or None, request=request, responses=responses, parameters=parameters
    )
