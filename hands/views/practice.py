from typing import Annotated, Any, Union

import msgspec
from msgspec import Meta

from hands.hosting import rules_at_table
from hands.rules.table.practice import LESSONS, TAPS, TERMS, practise
from hands.rules.table.view import TableView
from hands.views.table import shown
from room.houses.in_force import house_in_force
from room.kernel.rules.messages import Frozen, Id, Moment, Refusal, Strict
from room.kernel.work import Reader

MAX_TAPS = 300

_any_tap: Any = Union[*TAPS]
_read_taps = msgspec.json.Decoder(list[_any_tap]).decode


class PracticeQuery(Strict):
    # The dealer's commands so far, as a JSON list, each for the table "practice".
    taps: Annotated[str, Meta(max_length=30_000)] = "[]"
    house: Id = "tda"


class PracticeTable(Frozen):
    table: TableView
    # What to try next; None once every lesson is learnt.
    lesson: str | None
    lessons_learnt: int
    lessons: int
    # Why the last tap was refused; None if it was taken.
    refusal: str | None


def practice_table(reader: Reader, params: PracticeQuery) -> PracticeTable:
    """A table that teaches the dealer's pad, and leaves nothing in the room's record."""
    try:
        taps = _read_taps(params.taps)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("malformed.practice", detail=str(error)) from None
    if len(taps) > MAX_TAPS:
        raise Refusal("too_many.practice", most=MAX_TAPS)
    practice = practise(rules_at_table(house_in_force(reader, params.house)), taps, Moment(reader.now_ms))
    table = shown(reader, practice.table, TERMS)
    return PracticeTable(table, practice.lesson, practice.learnt, len(LESSONS), practice.refusal)
