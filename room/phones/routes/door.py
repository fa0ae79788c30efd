"""What the routes under /api/phone/ stand on. They know a phone's token and no other, so they can face the internet."""

from typing import Any, cast

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from room.kernel.routes import OpenRoute, Route
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import A_PLAYER, Actor
from room.kernel.work import Reader, wall_clock_ms
from room.phones import tokens


class PhoneAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, tokens.PhoneCredentials] | None:
        credentials = tokens.presented(request.COOKIES, request.headers.get("Authorization", ""))
        actor = credentials.actor(Reader(wall_clock_ms()))
        return (actor, credentials) if actor else None


class PlayerThrottle(SimpleRateThrottle):
    """Counted by each process."""

    rate = "60/minute"

    def get_cache_key(self, request: Request, view: Any) -> str:
        return f"{type(self).__name__}/{view.player}"

    def throttle_failure(self) -> bool:
        raise Refusal("too_often.requests")


class DownloadThrottle(PlayerThrottle):
    rate = "3/hour"

    def throttle_failure(self) -> bool:
        raise Refusal("too_often.downloads")


class OpenPhoneRoute(OpenRoute):
    authentication_classes = [PhoneAuthentication]


class PhoneRoute(Route):
    """About the player who asks, and nobody else: none of these takes a player's id."""

    authentication_classes = [PhoneAuthentication]
    throttle_classes = [PlayerThrottle]
    roles = A_PLAYER

    @property
    def player(self) -> str:
        return cast(str, self.actor.player)

    @property
    def token_hash(self) -> str:
        return cast(tokens.PhoneCredentials, self.request.auth).token_hash
