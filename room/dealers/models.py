from django.db import models

from room.dealers.rules.downs import Down
from room.kernel.models import Projection


class DownRow(Projection):
    number = models.IntegerField(primary_key=True)
    dealer = models.CharField(max_length=40)
    table = models.CharField(max_length=40)
    tournament = models.CharField(max_length=40, null=True, db_index=True)
    source = models.CharField(max_length=10)
    began_ms = models.BigIntegerField(db_index=True)
    push_minutes = models.IntegerField()
    device = models.CharField(max_length=40, null=True)
    ended_ms = models.BigIntegerField(null=True)
    counts_as = models.IntegerField()

    def down(self) -> Down:
        return Down(*(getattr(self, field) for field in Down.__struct_fields__))

    @classmethod
    def by_dealer(cls, tournament: str) -> dict[str, int]:
        """In the order in which they first dealt."""
        rows = cls.objects.filter(tournament=tournament, counts_as__gt=0).values_list("dealer")
        summed = rows.annotate(downs=models.Sum("counts_as"), first=models.Min("number")).order_by("first")
        return {dealer: int(downs) for dealer, downs, _ in summed}


class TipShareRow(Projection):
    tournament = models.CharField(max_length=40, db_index=True)
    dealer = models.CharField(max_length=40)
    downs = models.IntegerField()
    cents = models.BigIntegerField()
    # When the pool was last shared.
    at_ms = models.BigIntegerField(db_index=True)
    # What this sharing added to the dealer's share is on payroll for that day. Only the latest is in force.
    change_cents = models.BigIntegerField()
    in_force = models.BooleanField(default=True)
