"""Slows the guessing of passwords, PINs and codes."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.response import Response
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


def count_guess(secret: str, place: str, now_ms: int) -> QuerySet[FailedGuess]:
    """Counts it as wrong from the start, so that guesses sent together count too. Delete the rows if it is right."""
    limits = {
        f"{secret} {place}": GUESSES_AT_ONE_SECRET_FROM_ONE_PLACE,
        secret: GUESSES_AT_ONE_SECRET,
        place: GUESSES_FROM_ONE_PLACE,
    }
    with transaction.atomic():
        FailedGuess.objects.exclude(at_ms__range=(now_ms - WINDOW_MS, now_ms + WINDOW_MS)).delete()
        mine = [FailedGuess.objects.create(subject=subject, at_ms=now_ms).pk for subject in limits]
    counted = FailedGuess.objects.filter(pk__in=mine)
    if any(FailedGuess.objects.filter(subject=subject).count() > limit for subject, limit in limits.items()):
        counted.delete()
        raise Refusal("too_many_guesses", minutes=WINDOW_MS // 60_000)
    return counted


class GuessThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method == "POST":
            sender = visitor(request)
            view.counted = count_guess(view.secret_guessed(), sender.device or sender.address, wall_clock_ms())
        return True


class GuessedRoute(OpenRoute):
    """A route whose POST tries a secret."""

    throttle_classes = [GuessThrottle]
    counted: QuerySet[FailedGuess] | None = None

    def secret_guessed(self) -> str:
        raise NotImplementedError

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        if self.counted is not None and response.status_code < 400:
            self.counted.delete()
        return super().finalize_response(request, response, *args, **kwargs)
