from django.db import models

from room.kernel.models import Projection


class PlayerListing(Projection):
    """What the desk searches."""

    player = models.CharField(max_length=40, primary_key=True)
    name = models.CharField(max_length=100)
    league_id = models.CharField(max_length=40, blank=True)
    name_key = models.TextField(db_index=True)
    league_key = models.TextField(db_index=True)
    # The record that is kept, if this one is merged into another.
    merged_into = models.CharField(max_length=40, blank=True, default="", db_index=True)
    ever_banned = models.BooleanField(default=False, db_index=True)


class PlayerDetails(models.Model):
    """Outside the log, so that it can be erased. The log records only that it changed."""

    player = models.CharField(max_length=40, primary_key=True)
    birth_date = models.DateField(null=True)
    email = models.CharField(max_length=200, blank=True)
    phone = models.CharField(max_length=200, blank=True)
    address = models.CharField(max_length=200, blank=True)
    tax_number = models.CharField(max_length=200, blank=True)
    country = models.CharField(max_length=200, blank=True, default="")
