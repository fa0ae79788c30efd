"""Readies a room's database for use."""

from contextlib import suppress

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from room.dispatch import Envelope, execute
from room.log.rebuild import rebuild
from room.rules.messages import Refusal
from room.rules.roles import SYSTEM
from room.rules.staff import FoundRoom
from room.streams.room import ROOM
from room.work import Reader


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)
        # A new projection starts empty, and must catch up with the log.
        rebuild()


def prepare() -> None:
    migrate()
    if not Reader(0).state(ROOM).id:
        # Another process may be starting on the same room.
        with suppress(Refusal):
            execute(Envelope(FoundRoom()), SYSTEM)
