"""What each player did on a night, and the points that a scoring gives for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from room.kernel.rules.messages import Frozen, Refusal
from tournaments.rules.formula import read_formula
from tournaments.rules.league import FieldFacts, LeagueResult, LeagueScoring, Played
from tournaments.rules.points import MAX_POINTS, check_chart, kept, points_for
from tournaments.rules.state import Placing, Sale, Tournament

# For one night: a formula's steps times its players. It is about a second's work.
MAX_FORMULA_STEPS = 3_000_000


class Finish(Frozen):
    player: str
    name: str
    # 0 where only the points were recorded.
    place: int
    tied: int = 1
    has_league_id: bool = True
    played: Played = Played()


def check_scoring(scoring: LeagueScoring) -> None:
    check_chart(scoring.chart)
    if scoring.formula.strip():
        read_formula(scoring.formula)
    elif not (scoring.points_for_playing or scoring.knockout_points or any(any(c.points) for c in scoring.chart)):
        raise Refusal("bad_points.nobody")
    if scoring.best_results and scoring.drop_worst:
        raise Refusal("bad_points.best_and_worst")


def best_finishes(placings: Iterable[Placing], played: dict[str, Played]) -> list[Finish]:
    """Whoever entered twice has their better finish."""
    best: dict[str, Finish] = {}
    for it in sorted(placings, key=lambda placing: placing.place):
        facts = played.get(it.player, Played())
        best.setdefault(it.player, Finish(it.player, it.name, it.place, it.tied, it.has_league_id, facts))
    return list(best.values())


def facts_of(t: Tournament) -> tuple[dict[str, Played], FieldFacts]:
    """Of a finished tournament, by player. Those who share a knockout have a part of it each."""
    assert t.result is not None
    sales: defaultdict[str, list[Sale]] = defaultdict(list)
    knockouts: defaultdict[str, float] = defaultdict(float)
    prizes, bounties = Counter[str](), Counter[str]()
    for placing in t.result.placings:
        entry = t.entries[placing.entry]
        sales[placing.player] += entry.sales
        prizes[placing.player] += placing.prize_cents
        bounties[placing.player] += placing.bounty_cents
        by = entry.bust.by if entry.bust else ()
        for number in by:
            knockouts[t.entries[number].player] += 1 / len(by)
    played = {
        player: Played(
            knockouts=kept(knockouts[player]),
            rebuys=sum(sale.item == "rebuy" for sale in bought),
            add_ons=sum(sale.item == "add_on" for sale in bought),
            buy_in_cents=_paid(bought[:1], "entry"),
            cost_cents=sum(sale.amount_cents for sale in bought),
            prize_cents=prizes[player],
            other_cents=bounties[player],
        )
        for player, bought in sales.items()
    }
    sold = [sale for bought in sales.values() for sale in bought]
    takings = (_paid(sold, "entry"), _paid(sold, "rebuy"), _paid(sold, "add_on"))
    return played, FieldFacts(len(played), len(t.result.placings), *takings, t.result.pool_cents)


def _paid(sales: Iterable[Sale], item: str) -> int:
    return sum(sale.price_cents + sale.fee_cents for sale in sales if sale.item == item)


def variables(finish: Finish, field: FieldFacts) -> dict[str, float | None]:
    played = finish.played
    cents = {
        "totalBuyInsAmount": field.buy_ins_cents,
        "totalRebuysAmount": field.rebuys_cents,
        "totalAddOnsAmount": field.add_ons_cents,
        "pp": field.pool_cents,
        "bc": played.buy_in_cents,
        "tc": played.cost_cents,
        "pw": played.prize_cents,
    }
    return {
        "n": field.players,
        "buyins": field.entries,
        "r": finish.place,
        "nh": played.knockouts,
        "nr": played.rebuys,
        "na": played.add_ons,
        **{name: None if amount is None else amount / 100 for name, amount in cents.items()},
    }


def points_of(scoring: LeagueScoring, night: str, finish: Finish, field: FieldFacts) -> int | float:
    if not finish.place:
        raise Refusal("no_places", night=night)
    if scoring.needs_league_id and not finish.has_league_id:
        return 0
    points: float
    if scoring.formula.strip():
        points = read_formula(scoring.formula).value(variables(finish, field), finish.name, night)
    else:
        points = points_for(scoring.chart, field.players, finish.place, finish.tied, exactly=scoring.exact_ties)
    points += scoring.points_for_playing + scoring.knockout_points * (finish.played.knockouts or 0)
    if abs(points) > MAX_POINTS and scoring.formula.strip():
        raise Refusal("formula_failed.too_many", player=finish.name, night=night, most=MAX_POINTS)
    return kept(points)


def results_of(
    scoring: LeagueScoring, night: str, finishes: Sequence[Finish], field: FieldFacts
) -> tuple[LeagueResult, ...]:
    if scoring.formula.strip() and read_formula(scoring.formula).steps * len(finishes) > MAX_FORMULA_STEPS:
        raise Refusal("formula_failed.slow", night=night, players=len(finishes))
    return tuple(result_of(finish, points_of(scoring, night, finish, field)) for finish in finishes)


def result_of(finish: Finish, points: int | float) -> LeagueResult:
    return LeagueResult(finish.player, finish.place, points, finish.has_league_id, finish.played)
