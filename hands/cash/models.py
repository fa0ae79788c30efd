"""The cash room's history, for screens and reports. What is going on now is read from the streams' states."""

from django.db import models

from hands.cash.rules.books import ShiftBooks
from hands.cash.rules.shifts import ShiftCounted
from room.kernel.models import Projection


class CashMovement(Projection):
    """Money that a player paid or was paid, or a stack carried over the end of a shift."""

    key = models.CharField(max_length=120, primary_key=True)
    shift = models.IntegerField(db_index=True)
    table = models.CharField(max_length=40)
    table_name = models.CharField(max_length=100)
    # 0 for a carried stack.
    receipt = models.IntegerField()
    # buy_in, cash_out, pick_up, carried_in or carried_out.
    kind = models.CharField(max_length=12)
    player = models.CharField(max_length=40, db_index=True)
    name = models.CharField(max_length=100)
    amount_cents = models.BigIntegerField()
    at_ms = models.BigIntegerField()
    by = models.CharField(max_length=100)
    voided = models.BooleanField(default=False)
    # Why it was voided or corrected.
    reason = models.TextField(blank=True)
    # The cashier's drawer that it went through.
    drawer = models.IntegerField(null=True)
    # For a carried stack that nobody counted.
    unknown = models.BooleanField(default=False)


class CashSession(Projection):
    """Time and comps up to the last time that the player's clock stopped."""

    key = models.CharField(max_length=60, primary_key=True)
    player = models.CharField(max_length=40, db_index=True)
    number = models.IntegerField()
    started_ms = models.BigIntegerField(db_index=True)
    ended_ms = models.BigIntegerField(null=True)
    played_ms = models.BigIntegerField()
    comps_cents = models.BigIntegerField()


class CashHeld(Projection):
    """Picked-up money that its player has yet to collect."""

    player = models.CharField(max_length=40, primary_key=True)
    amount_cents = models.BigIntegerField()


class CashShift(Projection):
    """A shift that has been counted. `count` is its ShiftCounted as JSON, with any recount applied."""

    number = models.IntegerField(primary_key=True)
    count = models.TextField()
    second_signer = models.CharField(max_length=100, blank=True)
    closed_ms = models.BigIntegerField(null=True)

    values_in = {"count": ShiftCounted}


class CashTableShift(Projection):
    """One table's ShiftBooks, as JSON, for a shift that has been counted."""

    key = models.CharField(max_length=60, primary_key=True)
    shift = models.IntegerField(db_index=True)
    table = models.CharField(max_length=40)
    name = models.CharField(max_length=100)
    books = models.TextField()

    values_in = {"books": ShiftBooks}
