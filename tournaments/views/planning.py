"""Sums that a set-up form shows before there is a tournament. They read nothing."""

from typing import Annotated

from msgspec import Meta

from room.registry import view
from room.rules.messages import Cents, Frozen, Strict
from room.rules.roles import DESK
from room.work import Reader
from tournaments.rules.prizes import MAX_ENTRIES, PrizeRules, check_prize_rules, prize_pool, prize_table
from tournaments.rules.structures import Level, StructureWish, generate


class PayoutPreviewParams(Strict):
    rules: PrizeRules
    entries: Annotated[int, Meta(ge=1, le=MAX_ENTRIES)]
    revenue_cents: Cents


class PayoutPreview(Frozen):
    prize_pool_cents: int
    prizes_cents: tuple[int, ...]


@view("generated-structure", roles=DESK)
def generated_structure(reader: Reader, params: StructureWish) -> tuple[Level, ...]:
    return generate(params)


@view("payout-preview", roles=DESK)
def payout_preview(reader: Reader, params: PayoutPreviewParams) -> PayoutPreview:
    check_prize_rules(params.rules)
    pool = prize_pool(params.rules, params.revenue_cents)
    return PayoutPreview(pool, prize_table(params.rules, params.entries, pool))
