"""What may be done with a ticket."""

from collections.abc import Collection, Iterable, Iterator

from room.kernel.rules.messages import Cents, Command, Count, Id, Reason, Refusal, TimeMs
from room.kernel.rules.streams import Deadline
from room.kernel.rules.words import Words
from room.money.rules.drawer import PaymentMethod
from tournaments.rules.state import Tournament
from tournaments.rules.tickets import ledger
from tournaments.rules.tickets.ledger import LedgerEvent, Ticket, Tickets

DAY_MS = 86_400_000


class TransferTicket(Command, tag="ticket.transfer"):
    ticket: Count
    # Whose the screen said it was, so that it is not signed over twice.
    owner: Id
    player: Id
    override: Reason | None = None


class CashTicket(Command, tag="ticket.cash"):
    """Pays all that is left on it, which must be `amount_cents`."""

    ticket: Count
    amount_cents: Cents
    method: PaymentMethod = "cash"
    override: Reason | None = None


class TakeBackCashing(Command, tag="ticket.take_back_cashing"):
    ticket: Count
    reason: Reason


class ExtendTicket(Command, tag="ticket.extend"):
    """A ticket that has expired is open again."""

    ticket: Count
    expires_at_ms: TimeMs
    reason: Reason


class ExpireTickets(Command, tag="ticket.expire"):
    # Of the ledger so far. A refund can open a ticket again after its time, and that needs a deadline of its own.
    changes: Count


def ticket_in(tickets: Tickets, number: int) -> Ticket:
    if number not in tickets.by_number:
        raise Refusal("not_found.ticket", ticket=number)
    return tickets.by_number[number]


def _is_past(ticket: Ticket, now_ms: int) -> bool:
    return ticket.expires_at_ms is not None and ticket.expires_at_ms <= now_ms


def open_ticket(tickets: Tickets, number: int, now_ms: int) -> Ticket:
    ticket = ticket_in(tickets, number)
    if (ticket.open_cents and _is_past(ticket, now_ms)) or (ticket.expired_cents and not ticket.open_cents):
        raise Refusal("ticket_closed.expired", ticket=number)
    if not ticket.open_cents:
        raise Refusal("ticket_closed.void" if ticket.void else "ticket_closed.spent", ticket=number)
    return ticket


def target_key(name: str) -> str:
    return " ".join(name.casefold().split())


def event_name(t: Tournament) -> str:
    """A ticket for an event enters any of its flights."""
    return t.name.rpartition(", flight ")[0] or t.name


def is_target(t: Tournament, target: str) -> bool:
    return target_key(target) in map(target_key, (t.name, event_name(t), t.setup.takes_tickets_for))


def enters(ticket: Ticket, t: Tournament) -> bool:
    return ticket.is_for_any_event or is_target(t, ticket.target)


def entry_breaches(ticket: Ticket, t: Tournament, records: Collection[str], words: Words) -> Iterator[Refusal]:
    """`records` are those of the player who enters."""
    if ticket.owner not in records:
        raise Refusal("not_their_ticket", ticket=ticket.number, owner=words.name("player", ticket.owner))
    if not enters(ticket, t):
        yield Refusal("wrong_target", ticket=ticket.number, target=ticket.target)


def allowed(ticket: Ticket, breaches: Iterable[Refusal], override: str | None) -> Iterator[LedgerEvent]:
    for breach in breaches:
        if override is None:
            raise breach
        yield ledger.TicketRuleSetAside(ticket.number, ticket.owner, 0, breach.text, override)


def transfer(tickets: Tickets, command: TransferTicket, now_ms: int, words: Words) -> Iterator[LedgerEvent]:
    ticket = open_ticket(tickets, command.ticket, now_ms)
    if command.owner != ticket.owner:
        raise Refusal("stale.ticket", ticket=ticket.number)
    if command.player == ticket.owner:
        raise Refusal("no_change.ticket", ticket=ticket.number, owner=words.name("player", ticket.owner))
    if not ticket.rules.transferable:
        yield from allowed(ticket, [Refusal("not_transferable")], command.override)
    yield ledger.TicketTransferred(ticket.number, command.player, ticket.open_cents, ticket.owner)


def cash(tickets: Tickets, command: CashTicket, now_ms: int) -> Iterator[LedgerEvent]:
    ticket = open_ticket(tickets, command.ticket, now_ms)
    if command.amount_cents != ticket.open_cents:
        raise Refusal("stale.ticket", ticket=ticket.number)
    if not ticket.is_cashable:
        yield from allowed(ticket, [Refusal("not_cashable")], command.override)
    yield ledger.TicketCashed(ticket.number, ticket.owner, ticket.open_cents, command.method)


def extend(tickets: Tickets, command: ExtendTicket, now_ms: int) -> ledger.TicketExtended:
    ticket = ticket_in(tickets, command.ticket)
    if not ticket.open_cents + ticket.expired_cents:
        raise Refusal("ticket_closed.void" if ticket.void else "ticket_closed.spent", ticket=ticket.number)
    if command.expires_at_ms <= now_ms or command.expires_at_ms == ticket.expires_at_ms:
        raise Refusal("bad_expiry")
    return ledger.TicketExtended(
        ticket.number, ticket.owner, ticket.expired_cents, command.expires_at_ms, command.reason
    )


def expire(tickets: Tickets, now_ms: int) -> Iterator[ledger.TicketCashed | ledger.TicketExpired]:
    for ticket in tickets.by_number.values():
        if ticket.open_cents and _is_past(ticket, now_ms):
            left = (ticket.number, ticket.owner, ticket.open_cents)
            yield ledger.TicketCashed(*left, None) if ticket.rules.at_expiry == "owed" else ledger.TicketExpired(*left)


def deadlines(tickets: Tickets) -> list[Deadline]:
    times_ms = [each.expires_at_ms for each in tickets.by_number.values() if each.open_cents and each.expires_at_ms]
    return [Deadline(min(times_ms), ExpireTickets(tickets.changes))] if times_ms else []
