"""What a house's jackpot would pay on a replayed hand, with no room and no database."""

from collections import Counter

from hands.rules.hand.state import Hand
from hands.rules.table.results import HandResult, SeatResult
from jackpots.rules import facts
from jackpots.rules.qualifying import judge
from jackpots.rules.settings import JackpotRules
from room.houses.files import House
from room.kernel.rules.words import Words


def payouts(house: House, hand: Hand, pool_cents: int) -> dict[int, int]:
    """Cents by seat, everyone taken as entered. A high hand is left out: it rests on the other hands of its window."""
    paid = Counter(dict.fromkeys(hand.seats, 0))
    settled = hand.result
    if settled is None or not settled.showdown:
        return dict(paid)
    seats = tuple(
        SeatResult(seat, str(seat), "", f"Seat {seat}", 0, 0, 0, settled.shown.get(seat, ())) for seat in hand.seats
    )
    result = HandResult(
        0, 0, hand.stakes, hand.lineup.button, seats, settled.pots, showdown=True, boards=settled.boards
    )
    rules = house.section(JackpotRules)
    for terms in (rules.royal_flush, rules.bad_beat):
        judged = terms and judge(
            terms, facts.of_result("", "", result, 0), pool_cents, list(map(str, hand.seats)), Words()
        )
        if judged and judged.verdict.qualifies:
            paid.update({int(award.player): award.amount_cents for award in judged.verdict.awards})
    return dict(paid)
