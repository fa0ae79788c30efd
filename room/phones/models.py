"""Hashes of codes and tokens, and push addresses, stay outside the log. `Sitting` is folded from it."""

from django.db import models

from room.kernel.models import Projection


class ClaimCode(models.Model):
    code_hash = models.CharField(max_length=64, primary_key=True)
    player = models.CharField(max_length=40, db_index=True)
    place = models.CharField(max_length=10)
    expires_ms = models.BigIntegerField(db_index=True)


class PhoneToken(models.Model):
    token_hash = models.CharField(max_length=64, primary_key=True)
    player = models.CharField(max_length=40, db_index=True)
    phone = models.CharField(max_length=40)
    # Its Web Push subscription, if it has one.
    push_endpoint = models.TextField(blank=True, default="")
    push_key = models.CharField(max_length=100, blank=True, default="")
    push_secret = models.CharField(max_length=40, blank=True, default="")
    push_language = models.CharField(max_length=10, blank=True, default="")


class PushDue(models.Model):
    """Written in the commit of what it tells of, and sent after it."""

    token_hash = models.CharField(max_length=64)
    # A later one with the same tag takes its place on the phone.
    tag = models.CharField(max_length=60)
    text = models.TextField()
    due_ms = models.BigIntegerField(db_index=True)
    expires_ms = models.BigIntegerField()


class Sitting(Projection):
    """The hands of one table during which a player had a seat there. It costs a hand nothing to keep."""

    player = models.CharField(max_length=40, db_index=True)
    table = models.CharField(max_length=40, db_index=True)
    at_ms = models.BigIntegerField()
    first_hand = models.IntegerField()
    # None while they sit.
    last_hand = models.IntegerField(null=True)
