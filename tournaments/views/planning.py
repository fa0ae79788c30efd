"""What a set-up form shows before there is a tournament."""

from typing import Annotated

from msgspec import Meta

from room.houses.files import SHIPPED
from room.houses.in_force import house_in_force
from room.houses.outline import Setting, outline_of
from room.houses.streams import HOUSES
from room.houses.views import OneHouse
from room.kernel.features import NoParams
from room.kernel.rules.messages import Cents, Frozen, Strict
from room.kernel.work import Reader
from tournaments.rules.points import PointsColumn
from tournaments.rules.prizes import MAX_ENTRIES, PrizeRules, check_prize_rules, prize_pool, prize_table
from tournaments.rules.settings import TournamentRules
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.structures import Level, StructureWish, generate


class PayoutPreviewParams(Strict):
    rules: PrizeRules
    entries: Annotated[int, Meta(ge=1, le=MAX_ENTRIES)]
    revenue_cents: Cents


class PayoutPreview(Frozen):
    pool_cents: int
    prizes_cents: tuple[int, ...]


class HouseEvents(Frozen):
    events: tuple[TournamentSetup, ...]
    prizes: PrizeRules


class HouseChart(Frozen):
    house: str
    name: str
    chart: tuple[PointsColumn, ...]


def house_events(reader: Reader, params: OneHouse) -> HouseEvents:
    rules = house_in_force(reader, params.house).section(TournamentRules)
    return HouseEvents(rules.events, rules.prizes)


def points_charts(reader: Reader, params: NoParams) -> list[HouseChart]:
    own = [key for key, house in reader.state(HOUSES).houses.items() if not house.retired]
    houses = [house_in_force(reader, key) for key in (*own, *SHIPPED)]
    return [
        HouseChart(house.key, house.name, chart) for house in houses if (chart := house.section(TournamentRules).points)
    ]


def setup_outline(reader: Reader, params: NoParams) -> Setting:
    return outline_of("setup", TournamentSetup)


def generated_structure(reader: Reader, params: StructureWish) -> tuple[Level, ...]:
    return generate(params)


def payout_preview(reader: Reader, params: PayoutPreviewParams) -> PayoutPreview:
    check_prize_rules(params.rules)
    pool = prize_pool(params.rules, params.revenue_cents)
    return PayoutPreview(pool, prize_table(params.rules, params.entries, pool))
