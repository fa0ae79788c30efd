"""A blind structure: its levels and breaks, and a generator that fits one to a night."""

from collections.abc import Sequence
from math import log
from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Chips, Refusal, Strict

MAX_LEVELS = 200
# A tournament is about over once this many big blinds are left in play.
LAST_BIG_BLINDS = 20
MINUTES_BETWEEN_BREAKS = 90
SPARE_LEVELS = 2
_GENTLE_GROWTH = 1.3
_ROUND_FIGURES = (10, 12, 15, 16, 20, 24, 25, 30, 40, 50, 60, 80)

Minutes = Annotated[int, Meta(ge=1, le=1440)]


class Level(Strict, omit_defaults=True):
    """One row of a structure: a level of play, or a break."""

    minutes: Annotated[Minutes, Meta(title="Minutes")]
    small_blind: Annotated[Chips, Meta(title="Small blind")] = 0
    big_blind: Annotated[Chips, Meta(title="Big blind", description="In a limit game, the small bet.")] = 0
    ante: Annotated[Chips, Meta(title="Ante")] = 0
    is_break: Annotated[bool, Meta(title="Break")] = False
    colour_up_to: Annotated[
        Chips, Meta(title="Colour up to", description="Smaller chips leave play as this row begins. 0 for none.")
    ] = 0


Levels = Annotated[tuple[Level, ...], Meta(min_length=1, max_length=MAX_LEVELS)]


class StructureWish(Strict):
    """What a director knows before there is a structure."""

    players: Annotated[int, Meta(ge=2, le=10_000)]
    starting_stack: Annotated[int, Meta(ge=20, le=10**9)]
    minutes: Annotated[int, Meta(ge=30, le=100 * 60)]
    denominations: Annotated[tuple[Annotated[int, Meta(ge=1, le=10**9)], ...], Meta(min_length=1, max_length=20)]
    # Rebuys, re-entries and add-ons expected, in starting stacks.
    extra_stacks: Annotated[int, Meta(ge=0, le=100_000)] = 0
    # 0 lets the generator choose.
    level_minutes: Annotated[int, Meta(ge=0, le=240)] = 0
    break_minutes: Annotated[int, Meta(ge=0, le=120)] = 10
    big_blind_ante: bool = False


def level_number(levels: Sequence[Level], index: int) -> int:
    """Breaks have no number: on one, this is the number of the level before it."""
    return sum(not level.is_break for level in levels[: index + 1])


def without_outer_breaks(levels: Sequence[Level]) -> tuple[Level, ...]:
    played = [row for row, level in enumerate(levels) if not level.is_break]
    return tuple(levels[played[0] : played[-1] + 1]) if played else ()


def check_levels(levels: Sequence[Level]) -> None:
    if not levels or levels[0].is_break or levels[-1].is_break:
        raise Refusal("bad_structure.ends")
    for index, level in enumerate(levels):
        number = level_number(levels, index)
        if level.is_break:
            if level.small_blind or level.big_blind or level.ante:
                raise Refusal("bad_structure.break", level=number)
        elif not level.big_blind:
            raise Refusal("bad_structure.big_blind", level=number)
        elif level.small_blind > level.big_blind:
            raise Refusal("bad_structure.small_blind", level=number, big_blind=level.big_blind)


def generate(wish: StructureWish) -> tuple[Level, ...]:
    """Blinds grow at one rate, from about 100 big blinds a stack to the size that ends the night on time."""
    denominations = sorted(set(wish.denominations))
    smallest = denominations[0]
    if wish.starting_stack < 20 * smallest:
        raise Refusal("bad_structure.stack", smallest=smallest, least=20 * smallest)
    first = max(wish.starting_stack / 100, 2 * smallest)
    last = max((wish.players + wish.extra_stacks) * wish.starting_stack / LAST_BIG_BLINDS, 2 * first)
    worthwhile = min(1 + log(last / first, _GENTLE_GROWTH), 16)
    level_minutes = wish.level_minutes or min(max(round(wish.minutes / worthwhile / 5) * 5, 10), 240)
    between_breaks = max(round(MINUTES_BETWEEN_BREAKS / level_minutes), 1)
    planned = max(round(wish.minutes / (level_minutes + wish.break_minutes / between_breaks)), 2)
    if 2 * (planned + SPARE_LEVELS) > MAX_LEVELS:
        raise Refusal("bad_structure.levels", planned=planned)

    growth = (last / first) ** (1 / (planned - 1))
    levels: list[Level] = []
    big_blind, chip = 0, smallest
    for played in range(planned + SPARE_LEVELS):
        wanted = min(first * growth**played, 10**11)
        if played and played % between_breaks == 0 and wish.break_minutes:
            needed = max(value for value in denominations if value <= max(wanted / 4, chip))
            levels.append(Level(wish.break_minutes, is_break=True, colour_up_to=needed if needed > chip else 0))
            chip = needed
        big_blind = _round_blind(wanted, chip, big_blind)
        levels.append(Level(level_minutes, big_blind // 2, big_blind, big_blind if wish.big_blind_ante else 0))
    if big_blind > 10**12:
        raise Refusal("bad_structure.too_large")
    return tuple(levels)


def _round_blind(wanted: float, chip: int, previous: int) -> int:
    """The roundest figure near `wanted` whose half can be paid in the smallest chip in play.

    It rises by a step that players would notice, unless that would run well ahead of the night's plan.
    """
    step, least = 2 * chip, previous * 1.1
    tenths = (figure * 10**power for power in range(14) for figure in _ROUND_FIGURES)
    figures = [tenth // 10 for tenth in tenths if tenth % (10 * step) == 0 and tenth // 10 > least]
    figures = figures or [max(round(wanted / step), int(least // step) + 1) * step]
    nearest = min(figures, key=lambda figure: abs(log(figure / wanted)))
    return previous if previous and previous % step == 0 and nearest > 1.5 * wanted else nearest
