"""The queries behind the manager's figures."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from django.db.models import Sum

from jackpots.models import JackpotRow
from room.kernel.log import store
from room.manager.models import DealerHour
from room.players.people import merges

GAVE_UP = ("asked", "no_answer", "expired", "all_declined")
_DAYS_A_QUERY = 400

Kind = Literal["new", "returning", "lapsed"]


def by_day(table: str, sums: Sequence[str], edges_ms: Sequence[int], where: str = "TRUE") -> list[tuple[int, ...]]:
    """Each sum over the rows from one edge to the next. All that goes into the SQL is the program's own."""
    one = f"SELECT {{}}, {', '.join(sums)} FROM manager_{table} WHERE {where} AND at_ms >= {{}} AND at_ms < {{}}"
    days = [one.format(day, *edges) for day, edges in enumerate(pairwise(edges_ms))]
    batches = (days[at : at + _DAYS_A_QUERY] for at in range(0, len(days), _DAYS_A_QUERY))
    rows = sorted(row for batch in batches for row in store.query(" UNION ALL ".join(batch)))
    return [tuple(int(value or 0) for value in row[1:]) for row in rows]


def by_hour(from_ms: int, until_ms: int) -> list[tuple[int, ...]]:
    """The hour's start, and its table, seat and filled time."""
    rows = store.query(
        "SELECT at_ms, SUM(table_ms), SUM(seat_ms), SUM(filled_ms) FROM manager_tablehour"
        " WHERE at_ms >= %s AND at_ms < %s GROUP BY at_ms",
        *(from_ms, until_ms),
    )
    return [tuple(map(int, row)) for row in rows]


def by_dealer(staff: Sequence[str], from_ms: int, until_ms: int) -> dict[str, list[int]]:
    """Hands, timed hands, their time, and corrections."""
    rows = DealerHour.objects.filter(dealer__in=staff, at_ms__gte=from_ms, at_ms__lt=until_ms).values_list("dealer")
    summed = rows.annotate(Sum("hands"), Sum("timed"), Sum("timed_ms"), Sum("corrections"))
    return {dealer: list(map(int, sums)) for dealer, *sums in summed}


def liabilities(edges_ms: Sequence[int]) -> dict[str, list[int]]:
    """What each jackpot held just before each instant."""
    query = (
        f"WITH edges (at_ms) AS (VALUES {', '.join(f'({edge})' for edge in edges_ms)}) SELECT (SELECT held_cents"
        " FROM jackpots_jackpotline AS line WHERE jackpot = %s AND line.at_ms < edges.at_ms"
        " ORDER BY line.at_ms DESC, version DESC LIMIT 1) FROM edges ORDER BY at_ms"
    )
    ids = JackpotRow.objects.order_by("jackpot").values_list("jackpot", flat=True)
    return {id: [cents or 0 for (cents,) in store.query(query, id)] for id in ids}


class Seen(NamedTuple):
    kind: Kind
    last_ms: int


def players_seen(edges_ms: Sequence[int]) -> list[dict[str, Seen]]:
    """For each range between the edges but the first: who played in it, or only in the range before."""
    last_before = "(SELECT MAX(at_ms) FROM manager_visit AS it WHERE it.player = one.player AND at_ms < %s)"
    query = f"SELECT player, {', '.join([last_before] * (len(edges_ms) - 1))} FROM room_playerlisting AS one"
    kept, lasts = merges(), defaultdict[str, list[int]](lambda: [0] * (len(edges_ms) - 1))
    for record, *found in store.query(query, *edges_ms[1:]):
        if found[-1]:
            player = kept.get(record, record)
            lasts[player] = [max(one or 0, other) for one, other in zip(found, lasts[player], strict=True)]
    ranges: list[dict[str, Seen]] = [{} for _ in edges_ms[2:]]
    for at, seen in enumerate(ranges):
        for player, found in lasts.items():
            before_ms, last_ms = found[at : at + 2]
            if last_ms >= edges_ms[at + 1]:
                seen[player] = Seen("returning" if before_ms else "new", last_ms)
            elif last_ms >= edges_ms[at]:
                seen[player] = Seen("lapsed", last_ms)
    return ranges
