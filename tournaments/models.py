from django.db import models

from room.kernel.models import Projection


class TournamentRow(Projection):
    """For finding tournaments. All else about one is in its state."""

    id = models.CharField(max_length=40, primary_key=True)
    name = models.CharField(max_length=100)
    phase = models.CharField(max_length=20, db_index=True)
    starts_at_ms = models.BigIntegerField(db_index=True)
    league = models.CharField(max_length=40, null=True)


class EntrantRow(Projection):
    """A player who has had an entry in a tournament, and when they first did."""

    key = models.CharField(max_length=81, primary_key=True)
    player = models.CharField(max_length=40, db_index=True)
    tournament = models.CharField(max_length=40)
    logical_time = models.BigIntegerField()


class HospitalityPaid(Projection):
    receipt = models.IntegerField()
    player = models.CharField(max_length=40, db_index=True)
    month = models.CharField(max_length=7)


class EnvelopeSalt(models.Model):
    """The secret of a shuffle. It stays out of the log until the envelopes have been drawn."""

    commitment = models.CharField(max_length=64, primary_key=True)
    salt = models.CharField(max_length=64)


class TableWithAbsence(Projection):
    """A table at which someone is marked away, or was given a timed penalty. Folded from the table's stream."""

    table = models.CharField(max_length=40, primary_key=True)
    tournament = models.CharField(max_length=40, db_index=True)


class StackSample(Projection):
    """An entry's stack, each time that it changed. Folded from the table's stream."""

    tournament = models.CharField(max_length=40)
    entry = models.IntegerField()
    at_ms = models.BigIntegerField()
    logical_time = models.BigIntegerField()
    stack = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["tournament", "entry", "logical_time"], name="stacks_of_an_entry")]
