"""What a REST request must pass before its route sees it."""

from typing import Any
from urllib.parse import urlsplit

from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import admit


def same_origin(origin: str | None, host: str) -> bool:
    """A browser names the page that is asking, which must be one of ours. A program names none."""
    if origin is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower() != ""
    except ValueError:
        return False


class SameOrigin(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if not same_origin(request.headers.get("Origin"), request.get_host()):
            raise Refusal("foreign_origin")
        return True


class HasRole(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if request.user is None:
            raise Refusal("signed_out")
        admit(view.actor, view.roles, None, writing=False)
        return True
