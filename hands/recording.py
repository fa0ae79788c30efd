"""Appends a table's events, and tells its host and its observers what became of the hand."""

from collections.abc import Sequence

from hands.hosting import host_of, observers
from hands.rules.table import penalties
from hands.rules.table.changes import hand_change, paid
from hands.rules.table.results import HandResult
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.kernel.rules.messages import Event
from room.kernel.work import Work


def record(work: Work, id: str, events: Sequence[Event]) -> None:
    before = work.state(TABLE, id)
    work.append(TABLE, id, *events)
    table = work.state(TABLE, id)
    host, change = host_of(table), hand_change(before, table)
    if change is None:
        if before.deal and table.deal and before.deal.result != table.deal.result:
            tell_observers(work, id, paid(before.deal), paid(table.deal))
        _disqualify(work, id)
        return

    if change.reopened:
        tell_observers(work, id, change.reopened, None)
    if change.started:
        host.hand_started(work, id)
    elif change.cancelled is not None:
        host.hand_cancelled(work, id, change.cancelled)
    work.append(TABLE, id, *penalties.starting_now(table, work.moment()))
    if change.settled:
        # Before the host, which may move or unseat the players whom they concern.
        tell_observers(work, id, None, change.settled)
        _disqualify(work, id, with_chips_only=True)
        host.hand_settled(work, id, change.settled)
    _disqualify(work, id)


def reopen(work: Work, table: Table, *, by_ruling: bool) -> Table:
    """Has the host put back whoever the last hand put out. Returns the table as that leaves it."""
    if result := paid(table.deal):
        host_of(table).hand_reopening(work, table.id, result, by_ruling=by_ruling)
    return work.state(TABLE, table.id)


def tell_observers(work: Work, id: str, before: HandResult | None, after: HandResult | None) -> None:
    for observer in observers():
        observer.result_changed(work, id, before, after)


def _disqualify(work: Work, id: str, *, with_chips_only: bool = False) -> None:
    """A disqualified player leaves as soon as they are in no hand."""
    for seat, was in work.state(TABLE, id).seats.items():
        if reason := was.standing.disqualified_for:
            # The host may have moved others while it dealt with the last one.
            table = work.state(TABLE, id)
            if table.seat_of(was.entry) == seat and not table.in_hand(seat) and (was.stack or not with_chips_only):
                host_of(table).disqualify(work, id, seat, reason)
