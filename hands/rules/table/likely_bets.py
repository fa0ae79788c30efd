"""The amounts that a table is likely to bet next, from its own recent bets and the size of the pot."""

from typing import Literal

from hands.rules.hand.events import Raised
from hands.rules.hand.offers import SeatOptions
from hands.rules.hand.state import Hand
from room.kernel.rules.messages import Frozen

KEYS = 4
BETS_REMEMBERED = 60
# How much less a bet counts for each later one, and how much more if it was this player's own.
FADING = 0.98
OWN_WEIGHT = 3

Situation = Literal["open", "reraise", "bet", "raise"]
# Until the table has shown its habits: raises by a half, two thirds, three quarters and the whole of the pot.
_USUAL_SHARES = (1 / 2, 2 / 3, 3 / 4, 1)


class PastBet(Frozen, array_like=True):
    version: int
    seat: int
    situation: Situation
    to: int
    # The bet that it faced, and the pot once that was called.
    facing: int
    pot: int
    least_bet: int


def remembered(bets: tuple[PastBet, ...], hand: Hand, event: Raised, version: int) -> tuple[PastBet, ...]:
    """`hand` is as it stood before the bet. An all-in or a limit bet says nothing of habits."""
    if event.all_in or hand.stakes.betting == "fixed_limit":
        return bets
    facing, pot = hand.round.level.bet, _pot_after_calling(hand, event.seat)
    bet = PastBet(version, event.seat, _situation(hand), event.to, facing, pot, hand.stakes.least_bet)
    return (*bets[1 - BETS_REMEMBERED :], bet)


def likely_bets(bets: tuple[PastBet, ...], hand: Hand, may: SeatOptions) -> tuple[int, ...]:
    """Smallest first. The minimum and the maximum have keys of their own."""
    if may.raise_to is None:
        return ()
    situation, facing, pot = _situation(hand), hand.round.level.bet, _pot_after_calling(hand, may.seat)
    least_bet, chip = hand.stakes.least_bet, hand.stakes.chip
    weights: dict[int, float] = {}

    def suggest(amount: float, weight: float) -> None:
        rounded = round(amount / chip) * chip
        weights[rounded] = weights.get(rounded, 0) + weight

    for age, past in enumerate(reversed(bets)):
        if past.situation == situation:
            weight = FADING**age * (OWN_WEIGHT if past.seat == may.seat else 1)
            # Some players think in blinds, and some in shares of the pot.
            suggest(past.to * least_bet / past.least_bet, weight)
            suggest(facing + (past.to - past.facing) * pot / past.pot, weight)
    for share in _USUAL_SHARES:
        suggest(facing + share * pot, 1)
    legal = [amount for amount in weights if may.raise_to.minimum < amount < may.raise_to.maximum]
    return tuple(sorted(sorted(legal, key=weights.__getitem__, reverse=True)[:KEYS]))


def _situation(hand: Hand) -> Situation:
    if hand.round.street:
        return "raise" if hand.round.wagers else "bet"
    return "reraise" if hand.round.wagers else "open"


def _pot_after_calling(hand: Hand, seat: int) -> int:
    return max(hand.pot + hand.round.level.bet - hand.seats[seat].bet, 1)
