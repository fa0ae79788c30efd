"""League points: what a place is worth in a field of a given size."""

from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Refusal, Strict
from tournaments.rules.prizes import MAX_ENTRIES

MAX_POINTS = 1_000_000
DECIMALS = 4

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
FractionalPoints = Annotated[float, Meta(ge=0, le=MAX_POINTS)]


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


def kept(points: float) -> int | float:
    """Points as they are recorded and compared, so that 0.1 + 0.2 is level with 0.3."""
    rounded = round(float(points), DECIMALS)
    return int(rounded) if rounded.is_integer() else rounded


def points_for(chart: PointsChart, entries: int, place: int, tied: int = 1, *, exactly: bool = False) -> int | float:
    """Players tied for a place share the points that they span: exactly, or else rounded up."""
    if not chart:
        return 0
    column = next((column for column in chart if entries <= column.up_to_entries), chart[-1])
    spanned = sum(column.points[place - 1 : place - 1 + tied])
    return kept(spanned / tied) if exactly else -(-spanned // tied)
