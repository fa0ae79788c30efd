"""League points: what a place is worth in a field of a given size."""

from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Refusal, Strict
from tournaments.rules.prizes import MAX_ENTRIES

Points = Annotated[int, Meta(ge=0, le=1_000_000)]


class PointsColumn(Strict):
    up_to_entries: Annotated[int, Meta(ge=1, le=MAX_ENTRIES, title="Up to this many players")]
    points: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=500, title="Points for each place")]


PointsChart = Annotated[
    tuple[PointsColumn, ...],
    Meta(
        max_length=100,
        title="League points",
        description="A column for each size of field; the last also serves larger ones.",
    ),
]


def check_chart(chart: PointsChart) -> None:
    smaller = 0
    for column in chart:
        if column.up_to_entries <= smaller:
            raise Refusal("bad_points.order", entries=column.up_to_entries, smaller=smaller)
        smaller = column.up_to_entries


def points_for(chart: PointsChart, entries: int, place: int, tied: int = 1) -> int:
    """Players tied for a place share the points that they span, rounded up."""
    if not chart:
        return 0
    column = next((column for column in chart if entries <= column.up_to_entries), chart[-1])
    return -(-sum(column.points[place - 1 : place - 1 + tied]) // tied)
