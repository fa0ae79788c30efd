"""Finding hands at every table, by player, time and size of pot."""

from typing import Literal

from django.db.models import Q

from hands.history import decode_result
from hands.models import HandRow
from hands.views.lists import HandLine, hand_line
from room.kernel.rules.messages import Chips, Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.people import records_of
from room.server.lookups.period import WallTime, period_ms

PAGE = 50
MOST_READ = 5_000


class HandSearch(Strict):
    player: Id | None = None
    since: WallTime = ""
    until: WallTime = ""
    # Cash games, whose pots are in cents, or tournaments.
    unit: Literal["chips", "cents"] | None = None
    least_pot: Chips = 0
    # The `next` of the page before.
    skip: Count = 0


class FoundHand(Frozen):
    table: str
    table_name: str
    unit: Literal["chips", "cents"]
    hand: HandLine
    # What the player who was asked about won or lost.
    net: int | None


class FoundHands(Frozen):
    # The latest first.
    hands: list[FoundHand]
    # None once there are no earlier hands to look through.
    next: int | None


def find_hands(reader: Reader, search: HandSearch) -> FoundHands:
    words, records = reader.words(), records_of(reader, search.player) if search.player else ()
    period = period_ms(search.since, search.until, words)
    rows = HandRow.objects.filter(started_ms__gte=period.start, started_ms__lt=period.stop, result__isnull=False)
    rows = rows.filter(Q(*(("result__contains", f'"player":"{id}"') for id in records), _connector="OR"))
    found, read = [], 0
    for row in rows.order_by("-started_ms", "table", "-number")[search.skip : search.skip + MOST_READ].iterator():
        read += 1
        result = decode_result(row.result or "")
        if search.unit in (None, result.stakes.unit) and sum(pot.amount for pot in result.pots) >= search.least_pot:
            net = next((who.net for who in result.seats if who.player in records), None)
            found.append(FoundHand(row.table, words.name("table", row.table), result.stakes.unit, hand_line(row), net))
            if len(found) == PAGE:
                break
    return FoundHands(found, search.skip + read if len(found) == PAGE or read == MOST_READ else None)
