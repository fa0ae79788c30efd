"""What a scoring would give, for its editor."""

from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Cents, Frozen, Refusal, Strict, message
from room.kernel.rules.words import Words
from room.kernel.work import Reader
from tournaments.rules.formula import read_formula
from tournaments.rules.league import FieldFacts, FormulaText, LeagueScoring, Played
from tournaments.rules.night_points import Finish, points_of
from tournaments.rules.points import FractionalPoints, Points
from tournaments.rules.prizes import PrizeRules, prize_table

FIELDS = (6, 9, 12, 18, 27, 45, 100)
PLACES = 12


class PointsToPreview(Strict):
    formula: FormulaText
    points_for_playing: Points = 0
    knockout_points: FractionalPoints = 0
    # Of the imagined night, on which nobody rebuys and the standard table pays.
    buy_in_cents: Cents = 2_000
    knockouts: Annotated[int, Meta(ge=0, le=1_000)] = 0


class FormulaFault(Frozen):
    message: str
    # From 1. None where the formula reads well, and fails for some player.
    line: int | None
    column: int | None


class PreviewedField(Frozen):
    players: int
    # From first place down. None where the formula fails.
    points: list[float | None]
    last: float | None


class PointsPreview(Frozen):
    fields: list[PreviewedField]
    fault: FormulaFault | None


def points_preview(reader: Reader, params: PointsToPreview) -> PointsPreview:
    try:
        read_formula(params.formula)
    except Refusal as refusal:
        return PointsPreview(
            [], FormulaFault(refusal.message, refusal.values.get("line"), refusal.values.get("column"))
        )
    words, fields = reader.words(), []
    faults: list[Refusal] = []
    for players in FIELDS:
        places = (*range(1, min(players, PLACES) + 1), players)
        *points, last = (_imagined(params, players, place, words, faults) for place in places)
        fields.append(PreviewedField(players, points, last))
    return PointsPreview(fields, FormulaFault(faults[0].message, None, None) if faults else None)


def _imagined(params: PointsToPreview, players: int, place: int, words: Words, faults: list[Refusal]) -> float | None:
    scoring = LeagueScoring((), params.points_for_playing, 0, False, params.formula, params.knockout_points)
    price, pool = params.buy_in_cents, params.buy_in_cents * players
    prize = sum(prize_table(PrizeRules(), players, pool)[place - 1 : place])
    played = Played(params.knockouts, 0, 0, price, price, prize)
    finish = Finish("", words.say(message("league.imagined_player", place=place)), place, played=played)
    night = words.say(message("league.imagined_night", players=players))
    try:
        return points_of(scoring, night, finish, FieldFacts(players, players, pool, 0, 0, pool))
    except Refusal as refusal:
        faults.append(refusal)
        return None
