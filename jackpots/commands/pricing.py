"""What a claim is worth: the pool when its hand began, less what earlier hands had already won of it."""

from jackpots import pools
from jackpots.rules import claims
from jackpots.rules import events as e
from jackpots.streams import JACKPOT
from room.kernel.features import on
from room.kernel.rules.messages import Event
from room.kernel.work import Work


@on(e.ClaimRaised, e.ClaimApproved, e.ClaimRefused, e.ClaimWithdrawn, e.ClaimReversed)
def price_open_claims(work: Work, id: str, event: Event) -> None:
    for claim in claims.to_price(work.state(JACKPOT, id)):
        jackpot = work.state(JACKPOT, id)
        work.append(JACKPOT, id, *claims.reprice(jackpot, claim, pools.pool_at_start(id, claim.hand), work.words()))
