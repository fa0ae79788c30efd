"""The hands that a player was dealt into, as anyone at that table saw them."""

from collections.abc import Iterator
from typing import Literal

from django.db.models import Q
from msgspec.structs import replace

from hands.cash.views.board import in_public
from hands.history import decode_result
from hands.models import HandRow, TableRow
from hands.rules.hand import events as e
from hands.rules.hand.cards import Cards
from hands.rules.hand.sentences import describe
from hands.rules.table.felt import Felt, felt_of
from hands.rules.table.results import HandResult, SeatResult
from hands.streams import TABLE
from hands.views.replay import MAX_FRAMES, ReplayFrame, hand_steps
from room.kernel.rules.messages import Count, Frozen, Id, Refusal, Strict, TimeMs
from room.kernel.rules.words import Words
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from room.phones.models import Sitting
from room.players.people import records_of

PAGE = 30
SITTINGS_AT_ONCE = 50

# What the whole table saw and heard. Anything else may hold a note, a reason or a card that only staff saw.
_IN_THE_OPEN = (
    *(e.HandStarted, e.Folded, e.Checked, e.Called, e.Raised, e.BetReturned, e.StreetBegan, e.OpenerNamed, e.Drew),
    *(e.ShowdownReached, e.RunsAgreed, e.BlindsChopped, e.BoardEntered, e.UpCardsEntered, e.CardsShown, e.Mucked),
    *(e.BettingNotRecorded, e.HandSettled, e.MisdealDeclared),
)


class MyHandsQuery(Strict):
    before_ms: TimeMs | None = None


class MyHandQuery(Strict):
    table: Id
    hand: Count


class MyHand(Frozen):
    table: str
    table_name: str
    hand: int
    at_ms: int
    game_name: str
    unit: Literal["chips", "cents"]
    seat: int
    # Only if they were shown.
    cards: Cards
    # What the player won or lost, after every correction.
    net: int
    void: bool
    corrected: bool


class MyHands(Frozen):
    hands: list[MyHand]
    # Asks for the page after this one.
    earlier_ms: int | None


class MyReplay(Frozen):
    hand: MyHand
    frames: list[ReplayFrame]


def my_hands(reader: Reader, player: str, asked: MyHandsQuery, page: int = PAGE) -> MyHands:
    """The latest first."""
    records = records_of(reader, player)
    sittings = Sitting.objects.filter(player__in=records).order_by("-at_ms", "id")
    rows = HandRow.objects.order_by("-started_ms", "-number")
    if asked.before_ms is not None:
        sittings, rows = sittings.filter(at_ms__lt=asked.before_ms), rows.filter(started_ms__lt=asked.before_ms)
    sat = list(sittings[:SITTINGS_AT_ONCE])
    if not sat:
        return MyHands([], None)
    dealt_in = Q(*(Q(result__contains=f'"player":"{record}"') for record in records), _connector=Q.OR)
    found = list(rows.filter(Q(*map(_during, sat), _connector=Q.OR), dealt_in)[:page])
    earlier_ms = found[-1].started_ms if len(found) == page else sat[-1].at_ms if len(sat) == SITTINGS_AT_ONCE else None
    names = dict(TableRow.objects.filter(table__in={row.table for row in found}).values_list("table", "name"))
    lines = [
        _line(row, names[row.table], result, mine)
        for row in found
        if (mine := _my_seat(result := decode_result(row.result or ""), records))
    ]
    return MyHands(lines, earlier_ms)


def all_my_hands(reader: Reader, player: str) -> Iterator[MyHand]:
    page = my_hands(reader, player, MyHandsQuery(), 1000)
    yield from page.hands
    while page.earlier_ms is not None:
        page = my_hands(reader, player, MyHandsQuery(page.earlier_ms), 1000)
        yield from page.hands


def _during(sitting: Sitting) -> Q:
    since = Q(table=sitting.table, number__gte=sitting.first_hand)
    return since if sitting.last_hand is None else since & Q(number__lte=sitting.last_hand)


def _my_seat(result: HandResult, records: tuple[str, ...]) -> SeatResult | None:
    return next((seat for seat in result.seats if seat.player in records), None)


def _line(row: HandRow, table_name: str, result: HandResult, mine: SeatResult) -> MyHand:
    where = row.table, table_name, row.number, row.started_ms, result.stakes.game_name, result.stakes.unit
    return MyHand(*where, mine.seat, mine.cards, mine.net, result.void, row.corrected)


def my_replay(reader: Reader, player: str, asked: MyHandQuery) -> MyReplay:
    """A hand that is over. One that the player was not in is refused just as one that was never dealt."""
    row = HandRow.objects.filter(table=asked.table, number=asked.hand).first()
    result = decode_result(row.result) if row and row.result else None
    mine = _my_seat(result, records_of(reader, player)) if result else None
    if not (row and result and mine):
        raise Refusal("not_found.my_hand")
    table = reader.peek(TABLE, row.table)
    events = {it.body.version: it.event for it in reader.records(TABLE, table.id, row.first_version, row.ended_version)}
    shown = {seat.seat: seat.cards for seat in result.seats}
    names, room = {seat.player: in_public(seat.name) for seat in result.seats}, reader.peek(ROOM)
    words = Words(room.currency, room.time_zone, lambda kind, id: names.get(id, ""))
    frames, before = [], None
    for line, after in hand_steps(reader, table, row):
        event = events.get(line.version)
        deal = after.deal if isinstance(event, e.HandStarted) else before
        before = after.deal
        # Cards that were entered for the wrong seat, and then put right, were never that player's to show.
        mistaken = line.undone or (isinstance(event, e.CardsShown) and event.cards != shown.get(event.seat))
        if deal and isinstance(event, _IN_THE_OPEN) and not mistaken:
            told = replace(line, sentence=describe(deal.hand, event, words), source="live")
            told = replace(told, by="", role="", device=None, device_time_ms=None)
            frames.append(ReplayFrame(told, _as_seen(felt_of(after, line.at_ms), shown)))
    return MyReplay(_line(row, table.name, result, mine), frames[-MAX_FRAMES:])


def _as_seen(felt: Felt, shown: dict[int, Cards]) -> Felt:
    seats = tuple(
        replace(
            seat,
            player="",
            name=in_public(seat.name),
            cards=seat.cards if seat.cards == shown.get(seat.seat) else (),
            away_since_ms=None,
            penalty="",
            penalty_ends_at_ms=None,
        )
        for seat in felt.seats
        if seat.status != "waiting"
    )
    return replace(felt, seats=seats)
