"""Rows folded from the tables' streams: when a table opens, a hand starts or ends, and the floor acts."""

from django.db import models

from hands.rules.table.results import HandResult
from room.kernel.models import Projection


class TableRow(Projection):
    table = models.CharField(max_length=40, primary_key=True)
    name = models.CharField(max_length=200)
    host = models.CharField(max_length=40, db_index=True)
    host_kind = models.CharField(max_length=20)
    opened_ms = models.BigIntegerField()
    # Its place among the tables that one command opened.
    position = models.IntegerField()
    closed = models.BooleanField(default=False)
    # When the floor was called, for as long as that call is open.
    called_ms = models.BigIntegerField(null=True, db_index=True)


class HandRow(Projection):
    """Where a hand lies in its table's stream, and how it came out."""

    table = models.CharField(max_length=40)
    number = models.IntegerField()
    # Its first start and its latest: a start can be undone.
    first_version = models.BigIntegerField()
    start_version = models.BigIntegerField()
    started_ms = models.BigIntegerField(db_index=True)
    # The latest event that changed its play, once it is over.
    ended_version = models.BigIntegerField(null=True)
    # A HandResult as JSON, with every correction; None while the hand is under way.
    result = models.TextField(null=True)
    # A ruling changed the result without going back through the hand.
    corrected = models.BooleanField(default=False)
    rulings = models.IntegerField(default=0)
    # Its start was undone, and it has not been dealt again.
    withdrawn = models.BooleanField(default=False)

    values_in = {"result": HandResult}

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_hand_a_number")]


class RulingRow(Projection):
    table = models.CharField(max_length=40)
    hand = models.IntegerField()
    version = models.BigIntegerField()
    at_ms = models.BigIntegerField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["table", "hand"], name="rulings_of_a_hand")]


class PenaltyRow(Projection):
    """A penalty given; or, with the kind "lifted" or "withdrawn", what became of one."""

    player = models.CharField(max_length=40, db_index=True)
    table = models.CharField(max_length=40)
    # A withdrawal has the table and the version of the penalty that it withdraws.
    version = models.BigIntegerField()
    logical_time = models.BigIntegerField()
    at_ms = models.BigIntegerField()
    kind = models.CharField(max_length=20)
    count = models.IntegerField(default=0)
    hands = models.IntegerField(default=0)
    offence = models.CharField(max_length=20, default="other")
    reason = models.TextField()
    by = models.CharField(max_length=200)

    @classmethod
    def standing(cls) -> "models.QuerySet[PenaltyRow]":
        """The penalties that were given and not withdrawn."""
        rows = cls.objects.all()
        withdrawal = rows.filter(kind="withdrawn", **{it: models.OuterRef(it) for it in ("player", "table", "version")})
        return rows.exclude(kind__in=("lifted", "withdrawn")).exclude(models.Exists(withdrawal))


class LogbookRow(Projection):
    entry = models.IntegerField(primary_key=True)
    kind = models.CharField(max_length=20, db_index=True)
    at_ms = models.BigIntegerField()
    by = models.CharField(max_length=200)
    text = models.TextField()
    table = models.CharField(max_length=40, null=True)
    table_name = models.CharField(max_length=200)
    hand = models.IntegerField(null=True)
    # Ids, with spaces between them: of the players whom it names, and of the staff who have read it.
    players = models.TextField()
    read_by = models.TextField()
    # Empty while it is open.
    ruling = models.TextField(default="")
    ruled_by = models.CharField(max_length=200, default="")
    ruled_ms = models.BigIntegerField(null=True)
    struck_for = models.TextField(default="")

    @classmethod
    def naming(cls, players: tuple[str, ...]) -> "models.QuerySet[LogbookRow]":
        return cls.objects.filter(models.Q(*(("players__contains", id) for id in players), _connector="OR"))
