"""One hand, event by event: the felt after each, who tapped it, and what was undone or corrected."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from hands.history import decode_result, finished_deal, hand_row
from hands.models import HandRow, RulingRow
from hands.rules.hand.actions import HandAction
from hands.rules.table import events as e
from hands.rules.table import rulings, undo
from hands.rules.table.felt import Felt, felt_of
from hands.rules.table.floor import OpenFloorCall, open_call, open_calls
from hands.rules.table.mending import actions_of, why_not_mend
from hands.rules.table.occupant import Occupant
from hands.rules.table.results import HandResult
from hands.rules.table.state import Table
from hands.streams import TABLE
from hands.views.lists import HandLine, hand_line
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.rules.record import Record, Source
from room.kernel.rules.words import Words
from room.kernel.work import Reader

# With ten long names on each felt, this many stay under a socket's megabyte.
MAX_FRAMES = 120
MAX_EVENTS = 10_000


class ReplayQuery(Strict):
    table: Id
    # By default, the latest.
    hand: Count | None = None
    # For a very long hand: the frames before this version.
    before: Count | None = None


class ReplayLine(Frozen):
    version: int
    at_ms: int
    device_time_ms: int | None
    by: str
    role: str
    device: str | None
    source: Source
    sentence: str
    # It followed from the same tap as the line before it.
    same_tap: bool
    undone: bool
    is_correction: bool
    # Its version names an incident report.
    is_ruling: bool


class ReplayFrame(Frozen):
    line: ReplayLine
    felt: Felt


class HandReplay(Frozen):
    table: str
    table_name: str
    # What a ruling says that it saw.
    version: int
    house_name: str
    unit: Literal["chips", "cents"]
    hand: HandLine
    latest_hand: int
    frames: tuple[ReplayFrame, ...]
    has_earlier_frames: bool
    # As it stands after every correction; None while the hand is under way.
    result: HandResult | None
    # A ruling needs the floor's override.
    disputes_closed: bool
    # The first version of each tap that play can go back to.
    rewind_to: tuple[int, ...]
    floor_call: OpenFloorCall | None
    floor_calls: tuple[OpenFloorCall, ...] = ()
    # As they stand; None if they cannot be mended.
    actions: tuple[HandAction, ...] | None = None
    street_names: tuple[str, ...] = ()


def replay(reader: Reader, params: ReplayQuery) -> HandReplay:
    table = reader.state(TABLE, params.table)
    row = hand_row(table, params.hand or max(table.hands_begun, 1))
    steps = [step for step in hand_steps(reader, table, row) if step[0].version < (params.before or table.version + 1)]
    deal = table.deal
    taps = undo.taps(deal) if deal and deal.number == row.number and not deal.corrected else []
    played = (
        finished_deal(reader, table, row.number) if row.result else deal if deal and deal.number == row.number else None
    )
    return HandReplay(
        table=table.id,
        table_name=table.name,
        version=table.version,
        house_name=table.rules.name,
        unit=table.unit,
        hand=hand_line(row),
        latest_hand=table.hands_begun,
        frames=tuple(ReplayFrame(line, felt_of(after, line.at_ms)) for line, after in steps[-MAX_FRAMES:]),
        has_earlier_frames=len(steps) > MAX_FRAMES,
        result=reader.words().said(decode_result(row.result)) if row.result else None,
        disputes_closed=rulings.is_late(table, row.number),
        rewind_to=tuple(tap[0] for tap in taps[:-1]),
        floor_call=open_call(table),
        floor_calls=open_calls(table),
        actions=actions_of(played) if played and not why_not_mend(played) else None,
        street_names=tuple(street.name for street in played.hand.game.streets) if played else (),
    )


def hand_steps(reader: Reader, table: Table, row: HandRow) -> list[tuple[ReplayLine, Table]]:
    """Each event from the hand's start to the next hand's, and then each later ruling on it, with the table after."""
    words = reader.words()
    found = list(_during(reader, table, row))
    undone = {
        version
        for record, _, _ in found
        if isinstance(record.event, e.TapUndone | e.PlayRetracted | e.HandMended)
        for version in record.event.retracts
    }
    steps, command = [], ""
    for record, before, after in found:
        # The button's move stands or falls with the start that follows it.
        version = record.body.version + isinstance(record.event, e.ButtonMoved)
        steps.append((line_of(record, before, words, record.body.command == command, version in undone), after))
        command = record.body.command
    last = found[-1][2]
    later = RulingRow.objects.filter(table=table.id, hand=row.number, version__gt=last.version).order_by("version")
    for version in later.values_list("version", flat=True)[:MAX_FRAMES]:
        record = next(reader.records(TABLE, table.id, version, version))
        if last.deal and row.result:
            last = _as_ruled(last, decode_result(row.result))
        steps.append((line_of(record, last, words), last))
    return steps


def _as_ruled(table: Table, result: HandResult) -> Table:
    """The table at that hand's end, had it come out so."""
    assert table.deal is not None and table.deal.result is not None
    seats = dict(table.seats)
    for was, now in zip(table.deal.result.seats, result.seats, strict=True):
        who = seats.get(now.seat)
        if who and who.entry == now.entry:
            seats[now.seat] = replace(who, stack=max(who.stack + now.stack - was.stack, 0))
        elif who is None and now.stack != was.stack:
            seats[now.seat] = Occupant(now.player, now.name, now.entry, now.stack)
    return replace(table, seats=dict(sorted(seats.items())), deal=replace(table.deal, result=result))


def _during(reader: Reader, table: Table, row: HandRow) -> Iterator[tuple[Record, Table, Table]]:
    first = row.first_version - 1
    following = HandRow.objects.filter(table=table.id, number=row.number + 1, withdrawn=False).first()
    last = following.start_version - 2 if following else table.version
    state = reader.state_at(TABLE, table.id, first - 1)
    assert state is not None
    for record in reader.records(TABLE, table.id, first, min(last, first + MAX_EVENTS)):
        before, state = state, TABLE.evolve(state, record.event)
        if isinstance(record.event, e.TappingSwitched | e.TableClosed) and state.version > row.start_version:
            return
        # Where a start was undone, the events of two hands lie between each other.
        if max(before.hands_begun + isinstance(record.event, e.ButtonMoved), state.hands_begun) == row.number:
            yield record, before, state


def line_of(record: Record, before: Table, words: Words, same_tap: bool = False, undone: bool = False) -> ReplayLine:
    body, event = record.body, record.event
    return ReplayLine(
        version=body.version,
        at_ms=body.server_time_ms,
        device_time_ms=body.device_time_ms,
        by=body.by.name,
        role=body.by.role,
        device=words.name("device", body.device) if body.device else None,
        source=body.source,
        sentence=TABLE.describe(before, event, words),
        same_tap=same_tap,
        undone=undone,
        is_correction=event.is_correction,
        is_ruling=isinstance(event, e.RulingMade),
    )
