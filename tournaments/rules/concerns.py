"""Which tables could tell one state of their tournament from another. It spares the rest a second look."""

from typing import get_args, get_type_hints

from msgspec.structs import replace

from tournaments.rules.state import Tournament

_LOCAL = [name for name, hint in get_type_hints(Tournament, include_extras=True).items() if "local" in get_args(hint)]


def tables_concerned(before: Tournament, after: Tournament) -> set[str] | None:
    """None when it could be any of them."""
    if replace(before, **{name: getattr(after, name) for name in _LOCAL}) != after:
        return None
    if after.setup.satellite and after.setup.satellite.milestone_stack and before.takings != after.takings:
        return None
    counts = len(before.tables), len(after.tables)
    if min(before.remaining, after.remaining) <= after.setup.seats or (min(counts) <= 2 and counts[0] != counts[1]):
        return None
    concerned: set[str | None] = set(before.tables.keys() ^ after.tables.keys())
    for old, new in ((before.tables, after.tables), (before.broken, after.broken)):
        concerned.update(id for id, table in new.items() if old.get(id) is not table)
    for order in set(before.orders) ^ set(after.orders):
        if order.table is None:
            return None
        # Where the player was before is among the entries that changed, or is where they still are.
        concerned |= {order.table, after.entries[order.entry].table if order.entry else None}
    for old_page, new_page in zip(before.entries.pages, after.entries.pages, strict=False):
        for was, now in zip(old_page, new_page, strict=False) if old_page is not new_page else ():
            if was.name != now.name:
                return None
            if was is not now:
                concerned |= {was.table, now.table}
    return {id for id in concerned if id}
