"""A house's event played as a satellite or with bounties, and what the desk does there besides its usual work."""

from random import Random

from msgspec.structs import replace

from room.kernel.rules.messages import Command
from room.kernel.work import Reader
from tournaments.rules.alerts import TournamentAlert
from tournaments.rules.knockouts import DrawEnvelope
from tournaments.rules.satellites import AwardSeat
from tournaments.rules.setup import MysteryBounties, Satellite, TournamentSetup
from tournaments.rules.state import Tournament
from tournaments.views.tickets import HeldQuery, tickets_held

_BUY_IN_CENTS = 10_000


def in_format(setup: TournamentSetup, format: str, players: int, target: str = "Main Event") -> TournamentSetup:
    """About one in five wins a seat, and a mystery event's envelopes are for the last half of the field."""
    buy_in = setup.buy_in_cents or _BUY_IN_CENTS
    setup = replace(setup, buy_in_cents=buy_in, championship=None)
    if format in ("satellite", "milestone"):
        milestone = 4 * setup.starting_stack * (format == "milestone")
        return replace(setup, satellite=Satellite(target, buy_in * 9 // 2, milestone))
    setup = replace(setup, bounty_cents=setup.bounty_cents or buy_in)
    if format == "progressive":
        return replace(setup, progressive_percent=50, mystery=None)
    return replace(setup, progressive_percent=0, mystery=MysteryBounties(from_players=max(players // 2, 2)))


def ticket_for(reader: Reader, tournament: str, player: str) -> int | None:
    return next((held.ticket for held in tickets_held(reader, HeldQuery(tournament, player)) if held.enters), None)


def award_for(alert: TournamentAlert, t: Tournament, random: Random) -> Command | None:
    """The seat or the envelope that this alert says is due."""
    if alert.entry is None or alert.kind not in ("milestone", "envelope"):
        return None
    if alert.kind == "milestone":
        return AwardSeat(t.id, alert.entry)
    assert t.mystery is not None
    by_hand = not t.mystery.batches[-1].commitment
    return DrawEnvelope(t.id, alert.entry, random.choice(sorted(t.mystery.left.elements())) if by_hand else None)
