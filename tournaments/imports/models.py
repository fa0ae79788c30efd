from django.db import models

from room.kernel.models import Projection


class ImportedNight(Projection):
    """An imported tournament that has not been withdrawn."""

    id = models.CharField(max_length=40, primary_key=True)
    batch = models.CharField(max_length=40, db_index=True)
    imported_at_ms = models.BigIntegerField()
    imported_by = models.CharField(max_length=100)
    played_at_ms = models.BigIntegerField(db_index=True)
    saved_at_ms = models.BigIntegerField()
    digest = models.CharField(max_length=16)


class ImportedPlayer(Projection):
    """Who a file's player was taken to be, on one night. A withdrawn import takes its matches with it."""

    source_id = models.CharField(max_length=400)
    player = models.CharField(max_length=40)
    played_at_ms = models.BigIntegerField()
    logical_time = models.BigIntegerField()
