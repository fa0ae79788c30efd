from django.db import models

from room.kernel.models import Projection


class SealedHead(Projection):
    """Where the seals so far leave a stream. The next seal lists only the streams that have moved on."""

    name = models.CharField(max_length=64, primary_key=True)
    version = models.BigIntegerField()
    hash = models.CharField(max_length=64)
