"""Tickets: given as a satellite's seats are won, spent as entries are sold, and handled at the desk."""

from msgspec.structs import replace

from room.kernel.features import on
from room.kernel.rules.messages import Event, Refusal, message
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Work
from room.money.adjusting import adjust
from room.money.commands import record_payment
from room.players.admission import admit_player
from room.players.people import records_of
from tournaments.models import TournamentRow
from tournaments.rules import payouts, satellites
from tournaments.rules.commands import EnterTournament
from tournaments.rules.events.awards import MilestoneReached
from tournaments.rules.events.corrections import EntrantCorrected
from tournaments.rules.events.desk import PrizePaid, PrizeTakenBack, SaleMade, SaleRefunded, SaleVoided
from tournaments.rules.events.night import TournamentFinished
from tournaments.rules.standings import placings
from tournaments.rules.state import PrizePayout, Tournament
from tournaments.rules.tickets import handling, ledger
from tournaments.rules.tickets.ledger import Ticket
from tournaments.streams import TICKETS, TOURNAMENT


def _require_floor_for(work: Work, override: str | None) -> None:
    if override and work.actor.role not in FLOOR | {"system"}:
        raise Refusal("forbidden.set_aside")


def transfer(work: Work, command: handling.TransferTicket) -> None:
    _require_floor_for(work, command.override)
    admit_player(work, command.player, 0)
    work.append(TICKETS, "", *handling.transfer(work.state(TICKETS), command, work.now_ms, work.words()))


def cash(work: Work, command: handling.CashTicket) -> None:
    _require_floor_for(work, command.override)
    work.append(TICKETS, "", *handling.cash(work.state(TICKETS), command, work.now_ms))
    owner = work.state(TICKETS).by_number[command.ticket].owner
    purpose = message("ticket.numbered", ticket=command.ticket)
    record_payment(work, -command.amount_cents, command.method, purpose, player=owner)


def take_back_cashing(work: Work, command: handling.TakeBackCashing) -> None:
    ticket = handling.ticket_in(work.state(TICKETS), command.ticket)
    if ticket.cashing is None:
        raise Refusal("not_cashed", ticket=ticket.number)
    (cents, method), purpose = ticket.cashing, message("ticket.numbered", ticket=ticket.number)
    work.append(TICKETS, "", ledger.TicketCashingTakenBack(ticket.number, ticket.owner, cents, command.reason))
    record_payment(work, -cents, method, purpose, player=ticket.owner, void_reason=command.reason)


def extend(work: Work, command: handling.ExtendTicket) -> None:
    work.append(TICKETS, "", handling.extend(work.state(TICKETS), command, work.now_ms))


def expire(work: Work, command: handling.ExpireTickets) -> None:
    for event in handling.expire(work.state(TICKETS), work.now_ms):
        work.append(TICKETS, "", event)
        if isinstance(event, ledger.TicketCashed):
            what = message("ticket.numbered", ticket=event.ticket)
            adjust(work, what, message("ticket.ran_out"), player=event.player, owed_cents=event.cents)


def on_ticket(work: Work, t: Tournament, command: EnterTournament) -> int:
    """What the ticket that a player shows at the desk can pay of this entry."""
    if command.ticket is None:
        return 0
    ticket = handling.open_ticket(work.state(TICKETS), command.ticket, work.now_ms)
    breaches = handling.entry_breaches(ticket, t, records_of(work, command.player), work.words())
    work.append(TICKETS, "", *handling.allowed(ticket, breaches, command.override))
    return ticket.open_cents


@on(SaleMade, SaleRefunded, SaleVoided)
def follow_sale(work: Work, id: str, event: SaleMade | SaleRefunded | SaleVoided) -> None:
    sale = event.sale
    if sale.ticket is None:
        return
    ticket, is_used = work.state(TICKETS).by_number[sale.ticket], isinstance(event, SaleMade)
    if is_used and ticket.open_cents < sale.ticket_cents:
        raise Refusal("ticket_closed.spent", ticket=ticket.number)
    moved = ledger.TicketUsed if is_used else ledger.TicketReturned
    work.append(TICKETS, "", moved(ticket.number, ticket.owner, sale.ticket_cents, id, sale.receipt))


def _is_entered(work: Work, player: str, target: str) -> bool:
    rows = TournamentRow.objects.filter(phase__in=("registering", "running", "bagged")).order_by("id")
    records = records_of(work, player)
    return any(
        (number := t.entry_of.get(record)) and t.entries[number].is_live
        for id in rows.values_list("id", flat=True)
        if handling.is_target(t := work.peek(TOURNAMENT, id), target)
        for record in records
    )


def _issue(work: Work, id: str, number: int, place: int) -> None:
    t = work.state(TOURNAMENT, id)
    satellite, rules, player = t.setup.satellite, t.rules.tickets, t.entries[number].player
    assert satellite is not None
    ticket = Ticket(
        len(work.state(TICKETS).by_number) + 1,
        player,
        satellite.seat_cents,
        satellite.target,
        work.now_ms + rules.valid_days * handling.DAY_MS if rules.valid_days else None,
        id,
        rules,
        _is_entered(work, player, satellite.target),
    )
    slip = PrizePayout(t.slips + 1, place, ticket.value_cents, 0, (), "voucher", (), work.now_ms)
    work.append(TICKETS, "", ledger.TicketIssued(ticket, player))
    work.append(TOURNAMENT, id, PrizePaid(number, player, replace(slip, ticket=ticket.number)))


def _is_unspent(work: Work, number: int, player: str) -> bool:
    ticket = work.state(TICKETS).by_number[number]
    return not (ticket.used_cents or ticket.cashed_cents) and ticket.owner in records_of(work, player)


@on(*payouts.RENUMBERING, TournamentFinished, MilestoneReached, EntrantCorrected)
def follow_seats(work: Work, id: str, event: Event) -> None:
    """Each seat's winner holds a ticket. One that is no longer due is made void, or if it is spent, is owed back."""
    t = work.state(TOURNAMENT, id)
    if t.setup.satellite is None or not (t.result or t.milestones or t.slips):
        return
    if isinstance(event, EntrantCorrected):
        for payout in t.entries[event.entry].payouts:
            if payout.ticket and _is_unspent(work, payout.ticket, event.player_before):
                signed_over = (payout.ticket, event.player, payout.prize_cents, event.player_before)
                work.append(TICKETS, "", ledger.TicketTransferred(*signed_over))
    winners = satellites.seat_winners(t)
    for number, entry in t.entries.items():
        for payout in entry.payouts if number not in winners else ():
            if payout.ticket and _is_unspent(work, payout.ticket, entry.player):
                work.append(TOURNAMENT, id, PrizeTakenBack(number, entry.player, payout, message("ticket.not_won")))
    for placing in placings(t) if winners else ():
        paid_cents = sum(payout.prize_cents for payout in t.entries[placing.entry].payouts)
        if placing.entry in winners and paid_cents < t.setup.satellite.seat_cents:
            _issue(work, id, placing.entry, placing.place)


@on(PrizeTakenBack)
def void_ticket(work: Work, id: str, event: PrizeTakenBack) -> None:
    if (number := event.payout.ticket) is None:
        return
    if not _is_unspent(work, number, event.player):
        raise Refusal("ticket_gone", ticket=number)
    ticket = work.state(TICKETS).by_number[number]
    if ticket.expired_cents:
        work.append(
            TICKETS, "", ledger.TicketExtended(number, ticket.owner, ticket.expired_cents, work.now_ms, event.reason)
        )
    work.append(TICKETS, "", ledger.TicketVoided(number, ticket.owner, ticket.value_cents, event.reason))
