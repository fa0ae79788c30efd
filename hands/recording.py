"""Appends a table's events, and tells its host and its observers what became of the hand."""

from collections.abc import Sequence

from hands.hosting import host_of, observers
from hands.rules.table import penalties
from hands.rules.table.results import HandResult
from hands.rules.table.state import Deal, Table
from hands.streams import TABLE
from room.kernel.rules.messages import Event
from room.kernel.work import Work


def record(work: Work, id: str, events: Sequence[Event]) -> None:
    before = work.state(TABLE, id)
    work.append(TABLE, id, *events)
    table = work.state(TABLE, id)
    host, was, now = host_of(table), before.deal, table.deal
    if table.hands_begun > before.hands_begun:
        was = None
    elif table.hands_begun < before.hands_begun:
        now = None
    elif was is None or now is None or was.ended_at == now.ended_at:
        if was and now and was.result != now.result:
            tell_observers(work, id, _paid(was), _paid(now))
        _disqualify(work, id)
        return

    if paid := _paid(was):
        tell_observers(work, id, paid, None)
    if _stands(now) and not _stands(was):
        host.hand_started(work, id)
    elif was and _stands(was) and not _stands(now):
        host.hand_cancelled(work, id, was.number)
    work.append(TABLE, id, *penalties.starting_now(table, work.moment()))
    if paid := _paid(now):
        # Before the host, which may move or unseat the players whom they concern.
        tell_observers(work, id, None, paid)
        _disqualify(work, id, with_chips_only=True)
        host.hand_settled(work, id, paid)
    _disqualify(work, id)


def reopen(work: Work, table: Table, *, by_ruling: bool) -> Table:
    """Has the host put back whoever the last hand put out. Returns the table as that leaves it."""
    if paid := _paid(table.deal):
        host_of(table).hand_reopening(work, table.id, paid, by_ruling=by_ruling)
    return work.state(TABLE, table.id)


def tell_observers(work: Work, id: str, before: HandResult | None, after: HandResult | None) -> None:
    for observer in observers():
        observer.result_changed(work, id, before, after)


def _stands(deal: Deal | None) -> bool:
    return deal is not None and (deal.result is None or not deal.result.void)


def _paid(deal: Deal | None) -> HandResult | None:
    return deal.result if deal and _stands(deal) else None


def _disqualify(work: Work, id: str, *, with_chips_only: bool = False) -> None:
    """A disqualified player leaves as soon as they are in no hand."""
    for seat, was in work.state(TABLE, id).seats.items():
        if reason := was.standing.disqualified_for:
            # The host may have moved others while it dealt with the last one.
            table = work.state(TABLE, id)
            if table.seat_of(was.entry) == seat and not table.in_hand(seat) and (was.stack or not with_chips_only):
                host_of(table).disqualify(work, id, seat, reason)
