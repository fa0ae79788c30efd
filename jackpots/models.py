from django.db import models

from room.kernel.models import Projection


class JackpotRow(Projection):
    jackpot = models.CharField(max_length=40, primary_key=True)
    house = models.CharField(max_length=40)


class JackpotLine(Projection):
    """One line of a jackpot's ledger: an event that moved money, and what it left."""

    jackpot = models.CharField(max_length=40)
    version = models.BigIntegerField()
    at_ms = models.BigIntegerField()
    # Of a drop.
    table = models.CharField(max_length=40, blank=True)
    hand = models.IntegerField(null=True)
    pool_cents = models.BigIntegerField()
    # With the reserve, and awards that are not yet paid.
    held_cents = models.BigIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["jackpot", "at_ms", "version"], name="lines_by_time")]
        constraints = [models.UniqueConstraint(fields=["jackpot", "version"], name="one_line_an_event")]
