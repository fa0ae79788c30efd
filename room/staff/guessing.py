"""Slows the guessing of passwords, PINs and codes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from room.kernel.rules.messages import Refusal
from room.staff.models import FailedGuess

WINDOW_MS = 5 * 60_000
GUESSES_AT_ONE_SECRET_FROM_ONE_PLACE = 5
# Higher, so that a stranger's five guesses do not lock the real person out elsewhere.
GUESSES_AT_ONE_SECRET = 30
GUESSES_FROM_ONE_PLACE = 50


@contextmanager
def guess(secret: str, place: str, now_ms: int) -> Iterator[None]:
    """Counts as a failure from the start, so that guesses sent together count too, unless the block succeeds."""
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
        raise Refusal("too_many_guesses", f"Too many wrong tries. Wait {WINDOW_MS // 60_000} minutes, then try again.")
    yield
    counted.delete()
