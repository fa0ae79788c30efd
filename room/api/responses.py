"""JSON out, and refusals as responses."""

from typing import Any

import msgspec
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from rest_framework.exceptions import APIException
from rest_framework.renderers import BaseRenderer
from rest_framework.response import Response

from room import wire
from room.live.writer import DATABASE_FAULTS, unavailable
from room.rules.messages import Refusal

# Any other code is a rule's own refusal.
STATUS_OF_A_RULE = 422
STATUS = {
    "malformed": 400,
    "unknown_command": 400,
    "saw_missing": 400,
    "signed_out": 401,
    "wrong_secret": 401,
    "forbidden": 403,
    "not_your_table": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "stale": 409,
    "busy": 409,
    "too_large": 413,
    "too_many_guesses": 429,
    "server_error": 500,
    "unavailable": 503,
}


class StructRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


def refusal_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, APIException):
        return Response(wire.Refused(wire.Problem(error.default_code, str(error.detail))), error.status_code)
    if isinstance(error, DATABASE_FAULTS):
        error = unavailable()
    elif isinstance(error, RequestDataTooBig):
        error = Refusal("too_large", "That is more than this route takes.")
    elif isinstance(error, SuspiciousOperation):
        error = Refusal("malformed", "That request could not be read.")
    if not isinstance(error, Refusal):
        return None
    status = STATUS.get(error.code, STATUS_OF_A_RULE)
    return Response(wire.refused(error), status, headers={"WWW-Authenticate": "Bearer"} if status == 401 else None)
