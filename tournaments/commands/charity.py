"""A charity night's gifts, and its sponsors' seats."""

from room.kernel.features import on
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work
from tournaments.rules import charity
from tournaments.rules.events.desk import SaleMade
from tournaments.streams import CHARITY, TOURNAMENT


def _charity(work: Work, id: str) -> charity.Charity:
    return work.find(CHARITY, id) or charity.Charity()


def record_gift(work: Work, command: charity.RecordGift) -> None:
    id = command.tournament
    work.append(CHARITY, id, charity.record(_charity(work, id), work.peek(TOURNAMENT, id), command, work.now_ms))


def void_gift(work: Work, command: charity.VoidGift) -> None:
    work.append(CHARITY, command.tournament, charity.void(_charity(work, command.tournament), command))


@on(SaleMade)
def keep_to_sponsored_seats(work: Work, id: str, event: SaleMade) -> None:
    if sponsor := event.sale.sponsor:
        seats = _charity(work, id).seats_of(sponsor)
        if charity.seats_taken(work.state(TOURNAMENT, id), sponsor) > seats:
            raise Refusal("no_sponsored_seat", sponsor=sponsor, count=seats)
