from django.db import models

from room.kernel.models import Projection


class CompSlipRow(Projection):
    number = models.IntegerField(primary_key=True)
    player = models.CharField(max_length=40)
    at_ms = models.BigIntegerField()
    # Below zero for comps that were spent.
    cents = models.BigIntegerField()
    note = models.TextField()
    by = models.CharField(max_length=100)
    voided_ms = models.BigIntegerField(null=True)
