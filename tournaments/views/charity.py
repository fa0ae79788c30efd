"""What a charity night has raised: one figure for the room, and its parts for the desk and the charity."""

from room.kernel.rules.messages import Frozen
from room.kernel.work import Reader
from tournaments.rules.charity import Charity, Gift, Proceeds, proceeds, seats_taken
from tournaments.streams import CHARITY, TOURNAMENT
from tournaments.views.board import OneTournament


class AmountRaised(Frozen):
    # Empty where it is no charity night.
    cause: str
    # Below zero while the prizes are more than has come in.
    raised_cents: int


class Sponsor(Frozen):
    name: str
    seats: int
    taken: int


class ConcededSeat(Frozen):
    name: str
    paid_cents: int
    waived_cents: int
    covered_cents: int
    sponsor: str


class CharityNight(AmountRaised):
    proceeds: Proceeds
    gifts: tuple[Gift, ...]
    sponsors: list[Sponsor]
    seats: list[ConcededSeat]


def amount_raised(reader: Reader, params: OneTournament) -> AmountRaised:
    t, charity = reader.peek(TOURNAMENT, params.tournament), reader.find(CHARITY, params.tournament) or Charity()
    return AmountRaised(t.setup.cause or "", proceeds(charity, t).raised_cents if t.setup.cause else 0)


def charity_night(reader: Reader, params: OneTournament) -> CharityNight:
    t, charity = reader.peek(TOURNAMENT, params.tournament), reader.find(CHARITY, params.tournament) or Charity()
    parts, sponsors = proceeds(charity, t), dict.fromkeys(gift.name for gift in charity.gifts if gift.seats)
    return CharityNight(
        t.setup.cause or "",
        parts.raised_cents,
        parts,
        charity.gifts,
        [Sponsor(name, charity.seats_of(name), seats_taken(t, name)) for name in sponsors],
        [
            ConcededSeat(entry.name, sale.amount_cents, sale.waived_cents, sale.covered_cents, sale.sponsor)
            for entry in t.entries.values()
            for sale in entry.sales
            if sale.waived_cents or sale.covered_cents
        ],
    )
