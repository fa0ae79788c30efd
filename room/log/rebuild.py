"""Throws away every projection and snapshot and folds them again from the events."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import msgspec
from django.apps import apps
from django.db import connection, models, transaction

from room.log import folding, states, store
from room.models import Projection, Snapshot
from room.registry import kind_of


def rebuild(*, check: bool = False, progress: Callable[[int, int], None] | None = None) -> list[str]:
    """Returns a sentence for each table and stream whose rows differed. With `check`, changes nothing."""
    differences: list[str] = []
    heads = store.all_heads()
    strays = {
        stream for model in _projections() for stream in model.objects.values_list("stream", flat=True).distinct()
    }
    streams = sorted(strays | heads.keys())
    for done, stream in enumerate(streams, 1):
        # A transaction for each stream, so that the room can keep playing meanwhile.
        with transaction.atomic():
            differences += _refold(stream)
            transaction.set_rollback(check)
        if progress:
            progress(done, len(streams))
    states.forget_all()
    return differences


def _refold(stream: str) -> list[str]:
    if connection.vendor != "sqlite":
        store.query("SELECT 1 FROM log_stream WHERE name = %s FOR UPDATE", stream)
    before = _rows(stream)
    snapshots = _snapshots(stream)
    for model in (*_projections(), Snapshot):
        model.objects.filter(stream=stream).delete()

    if version := store.heads([stream])[stream].version:
        kind = kind_of(stream)
        state = kind.initial
        for record in store.records(stream, 1, version):
            state = kind.fold(state, record.event)
            folding.project(kind, record, state)
        folding.project_timers(kind, stream, None, state)

    differing = [name for name, rows in _rows(stream).items() if rows != before[name]]
    # A missing snapshot only costs time. A wrong one would give a wrong state.
    if snapshots.items() - _snapshots(stream).items() and _wrong(stream, snapshots):
        differing.append("Snapshot")
    return [f"{name} rows of {stream} differ from its events." for name in differing]


def _projections() -> list[Any]:
    return [model for model in apps.get_models() if issubclass(model, Projection)]


def _rows(stream: str) -> dict[str, Counter[bytes]]:
    found = {}
    for model in _projections():
        columns = [field.name for field in model._meta.fields if not isinstance(field, models.AutoField)]
        rows = model.objects.filter(stream=stream).values_list(*columns)
        found[model.__name__] = Counter(msgspec.json.encode(row, order="sorted") for row in rows)
    return found


def _snapshots(stream: str) -> dict[int, str]:
    rows = Snapshot.objects.filter(stream=stream)
    if not rows.exists():
        return {}
    return dict(rows.filter(shape=states.shape_of(kind_of(stream))).values_list("version", "state"))


def _wrong(stream: str, snapshots: dict[int, str]) -> bool:
    """Compares values, since equal sets can be written in different orders."""
    state_type = kind_of(stream).state_type
    try:
        return any(
            msgspec.json.decode(text, type=state_type) != states.state_at(stream, version)
            for version, text in snapshots.items()
        )
    except msgspec.DecodeError:
        return True
