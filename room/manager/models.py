"""The manager's rows. Each index holds all that a sum reads, so that a year's sums never touch a table."""

from django.db import models

from room.kernel.models import Projection


class ShiftRake(Projection):
    """One table's rake in a shift that was counted."""

    table_name = models.CharField(max_length=100)
    shift = models.IntegerField()
    at_ms = models.BigIntegerField()
    cents = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["at_ms", "cents"], name="rake_by_time")]


class TournamentMoney(Projection):
    name = models.CharField(max_length=100)
    # When it started, or is to.
    at_ms = models.BigIntegerField(db_index=True)
    entries = models.IntegerField()
    fees_cents = models.BigIntegerField()
    # Both are known once it has finished.
    kept_cents = models.BigIntegerField()
    overlay_cents = models.BigIntegerField()


class Seating(Projection):
    """A cash table or a tournament, as it has been since its seats last changed."""

    since_ms = models.BigIntegerField()
    tables = models.IntegerField()
    seats = models.IntegerField()
    filled = models.IntegerField()


class TableHour(Projection):
    """A cash table's or a tournament's part of the hour that begins at `at_ms`."""

    name = models.CharField(max_length=100)
    at_ms = models.BigIntegerField()
    table_ms = models.BigIntegerField()
    seat_ms = models.BigIntegerField()
    filled_ms = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stream", "at_ms"], name="one_row_an_hour")]
        indexes = [models.Index(fields=["at_ms", "table_ms", "seat_ms", "filled_ms"], name="tables_by_time")]


class Wait(Projection):
    game_name = models.CharField(max_length=100)
    player = models.CharField(max_length=40)
    at_ms = models.BigIntegerField()
    # Why they came off the list. Empty while they are on it.
    outcome = models.CharField(max_length=12, blank=True)
    waited_ms = models.BigIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["outcome", "at_ms", "waited_ms"], name="waits_by_time"),
            models.Index(fields=["player", "stream", "at_ms"], name="waits_of_a_player"),
        ]


class Visit(Projection):
    """A seat taken in a cash game, or an entry."""

    key = models.CharField(max_length=90, primary_key=True)
    # Empty for an entry that was withdrawn.
    player = models.CharField(max_length=40)
    at_ms = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "at_ms"], name="visits_of_a_player")]


class DealerHour(Projection):
    """The hands that one person started at one table, in the hour that begins at `at_ms`."""

    dealer = models.CharField(max_length=40)
    at_ms = models.BigIntegerField()
    last_ms = models.BigIntegerField()
    hands = models.IntegerField()
    # The hands that another followed without a pause, and the time from their starts to the next.
    timed = models.IntegerField()
    timed_ms = models.BigIntegerField()
    corrections = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stream", "at_ms", "dealer"], name="one_row_a_dealer_an_hour")]
        indexes = [
            models.Index(
                fields=["dealer", "at_ms", "hands", "timed", "timed_ms", "corrections"], name="hands_by_dealer"
            )
        ]
