"""Slows the guessing of passwords, PINs and codes."""

from collections.abc import Sequence
from typing import Any, NoReturn

from django.db import transaction
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_429_TOO_MANY_REQUESTS
from rest_framework.throttling import BaseThrottle

from room.kernel.routes import OpenRoute
from room.kernel.rules.messages import Refusal
from room.kernel.work import wall_clock_ms
from room.staff.authentication import visitor
from room.staff.models import FailedGuess

WINDOW_MS = 5 * 60_000
GUESSES_AT_ONE_SECRET_FROM_ONE_PLACE = 5
# Higher, so that a stranger's five guesses do not lock the real person out elsewhere.
GUESSES_AT_ONE_SECRET = 30
GUESSES_FROM_ONE_PLACE = 50


class GuessThrottle(BaseThrottle):
    """Counts a request as a wrong guess from the start, so that guesses sent together count too."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method != "POST":
            return True
        secret, sender, now_ms = view.secret_guessed(), visitor(request), wall_clock_ms()
        place = sender.device or sender.address
        limits = {
            f"{secret} {place}": GUESSES_AT_ONE_SECRET_FROM_ONE_PLACE,
            secret: GUESSES_AT_ONE_SECRET,
            place: GUESSES_FROM_ONE_PLACE,
        }
        with transaction.atomic():
            FailedGuess.objects.exclude(at_ms__range=(now_ms - WINDOW_MS, now_ms + WINDOW_MS)).delete()
            view.counted = [FailedGuess.objects.create(subject=subject, at_ms=now_ms).pk for subject in limits]
        return all(FailedGuess.objects.filter(subject=subject).count() <= limit for subject, limit in limits.items())


class GuessedRoute(OpenRoute):
    """A route whose POST tries a secret."""

    throttle_classes = [GuessThrottle]
    counted: Sequence[int] = ()

    def secret_guessed(self) -> str:
        raise NotImplementedError

    def throttled(self, request: Request, wait: float) -> NoReturn:
        raise Refusal("too_many_guesses", minutes=WINDOW_MS // 60_000)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        """A right guess is not held against anyone, nor is one that was never tried."""
        if self.counted and (response.status_code < 400 or response.status_code == HTTP_429_TOO_MANY_REQUESTS):
            FailedGuess.objects.filter(pk__in=self.counted).delete()
        return super().finalize_response(request, response, *args, **kwargs)
