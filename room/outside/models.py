"""Outside the log: each webhook's address and secret, and the outbox."""

from django.db import models


class WebhookAddress(models.Model):
    webhook = models.CharField(max_length=40, primary_key=True)
    url = models.TextField()
    secret = models.CharField(max_length=100)


class Delivery(models.Model):
    """Written in the commit that it tells of. A webhook's waiting row with the lowest id goes next."""

    webhook = models.CharField(max_length=40)
    # The same at every attempt, so that a receiver can tell a repeat.
    key = models.CharField(max_length=40)
    type = models.CharField(max_length=40)
    body = models.TextField()
    at_ms = models.BigIntegerField(db_index=True)
    # waiting, delivered or skipped.
    status = models.CharField(max_length=10, default="waiting")
    attempts = models.IntegerField(default=0)
    due_ms = models.BigIntegerField(default=0)
    # Of the latest attempt: its HTTP status, or else why there was none.
    tried_ms = models.BigIntegerField(null=True)
    answer = models.IntegerField(null=True)
    failure = models.CharField(max_length=20, blank=True)

    class Meta:
        indexes = [models.Index(fields=["webhook", "status", "id"], name="next_delivery")]

    @classmethod
    def next_for(cls, webhook: str) -> "Delivery | None":
        return cls.objects.filter(webhook=webhook, status="waiting").order_by("id").first()
