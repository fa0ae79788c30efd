"""JSON out, and refusals as responses."""

from typing import Any

import msgspec
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from rest_framework.exceptions import APIException
from rest_framework.renderers import BaseRenderer
from rest_framework.response import Response

from room.kernel import wire
from room.kernel.rules.messages import Refusal
from room.kernel.wire import STATUS, STATUS_OF_A_RULE
from room.kernel.writer import DATABASE_FAULTS, unavailable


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
        error = Refusal("too_large.body")
    elif isinstance(error, SuspiciousOperation):
        error = Refusal("malformed.request")
    if not isinstance(error, Refusal):
        return None
    status = STATUS.get(error.code, STATUS_OF_A_RULE)
    return Response(wire.refused(error), status, headers={"WWW-Authenticate": "Bearer"} if status == 401 else None)
