"""Readies a room's database for use."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from room.audit.keys import ensure_key
from room.kernel.data_folder import data_folder
from room.kernel.dispatch import Envelope, execute
from room.kernel.log import store
from room.kernel.log.rebuild import rebuild
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import SYSTEM
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from room.staff.rules.staff import FoundRoom

_MIGRATION_LOCK = 0x43415244


def migrate() -> None:
    with _one_process_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.loader.applied_migrations.keys() - executor.loader.graph.nodes.keys():
            raise Refusal("newer_room")
        # Left behind if the process dies between the two steps, so that the next start finishes them.
        unfinished = data_folder() / "upgrading"
        if executor.migration_plan(executor.loader.graph.leaf_nodes()) or unfinished.exists():
            unfinished.touch()
            call_command("migrate", verbosity=0, interactive=False)
            # A new projection starts empty, and must catch up with the log.
            rebuild()
            unfinished.unlink()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(data_folder() / "opening.lock"):
            yield
        return
    store.query("SELECT pg_advisory_lock(%s)", _MIGRATION_LOCK)
    try:
        yield
    finally:
        store.query("SELECT pg_advisory_unlock(%s)", _MIGRATION_LOCK)


def prepare() -> None:
    """On a first start, also begins the record and makes the signing key."""
    migrate()
    with _one_process_at_a_time():
        if not Reader(0).state(ROOM).id:
            execute(Envelope(FoundRoom()), SYSTEM)
        ensure_key()
