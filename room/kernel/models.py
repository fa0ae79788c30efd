"""The event log's tables. `room.kernel.log.store` reads and writes them."""

from collections.abc import Mapping
from typing import ClassVar

from django.db import models


class StoredEvent(models.Model):
    """Triggers refuse every update and delete. The columns beside `body` only repeat it, for searching."""

    stream = models.CharField(max_length=64)
    version = models.BigIntegerField()
    type = models.CharField(max_length=64)
    server_time_ms = models.BigIntegerField()
    logical_time = models.BigIntegerField(db_index=True)
    command = models.CharField(max_length=64)
    position = models.IntegerField()
    staff = models.CharField(max_length=40, null=True)
    # Text, because jsonb would rewrite the bytes that the hash covers.
    body = models.TextField()
    hash = models.CharField(max_length=64)

    class Meta:
        db_table = "log_event"
        constraints = [models.UniqueConstraint(fields=["stream", "version"], name="one_event_a_version")]


class Stream(models.Model):
    """A stream's head. Updating this row is what locks the stream."""

    name = models.CharField(max_length=64, primary_key=True)
    kind = models.CharField(max_length=20, db_index=True)
    version = models.BigIntegerField()
    hash = models.CharField(max_length=64)
    logical_time = models.BigIntegerField()
    # The latest event that changed play: whoever saw less than this is stale.
    play_version = models.BigIntegerField()

    class Meta:
        db_table = "log_stream"


class Receipt(models.Model):
    """The answer a command got, for when it is sent again."""

    command = models.CharField(max_length=64, primary_key=True)
    type = models.CharField(max_length=64)
    staff = models.CharField(max_length=40, null=True)
    answer = models.TextField()
    versions = models.TextField()

    class Meta:
        db_table = "log_receipt"


class Snapshot(models.Model):
    stream = models.CharField(max_length=64)
    version = models.BigIntegerField()
    # A digest of the state's schema. A snapshot of another shape is passed over.
    shape = models.CharField(max_length=16)
    state = models.TextField()

    class Meta:
        db_table = "log_snapshot"
        constraints = [models.UniqueConstraint(fields=["stream", "version"], name="one_snapshot_a_version")]


class Projection(models.Model):
    """A row folded from one stream. `rebuild` throws it away, so nothing may have a foreign key to it."""

    stream = models.CharField(max_length=64, db_index=True)

    # The columns that hold a value as JSON, with its type. A field added to that type leaves older rows right.
    values_in: ClassVar[Mapping[str, type]] = {}

    class Meta:
        abstract = True


class Timer(Projection):
    """A deadline that a stream's state holds. `key` is the id of the command it sends."""

    key = models.CharField(max_length=64, primary_key=True)
    due_ms = models.BigIntegerField(db_index=True)
    command = models.TextField()
