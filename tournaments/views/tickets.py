"""The room's tickets, for the desk."""

from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.names import search_key
from room.players.people import name_of, records_of
from room.players.streams import PLAYER
from tournaments.models import TournamentRow
from tournaments.rules.tickets import handling
from tournaments.rules.tickets.ledger import Ticket, TicketTotals
from tournaments.streams import TICKETS, TOURNAMENT
from tournaments.views.entries import Search

PAGE = 50
MOST_TARGETS = 100


class TicketsQuery(Strict):
    # An owner, a target or a ticket's number.
    search: Search = ""
    show: Literal["open", "all"] = "open"
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=PAGE)] = PAGE


class HeldQuery(Strict):
    tournament: Id
    player: Id


class TicketRow(Frozen):
    ticket: int
    owner: str
    name: str
    target: str
    for_any_event: bool
    already_entered: bool
    value_cents: int
    open_cents: int
    used_cents: int
    cashed_cents: int
    expired_cents: int
    void: bool
    expires_at_ms: int | None
    cashable: bool
    transferable: bool
    may_take_back_cashing: bool


class TicketPage(Frozen):
    rows: tuple[TicketRow, ...]
    total: int
    page_size: int
    totals: TicketTotals
    open_cents: int


class HeldTicket(Frozen):
    ticket: int
    target: str
    open_cents: int
    # Otherwise it takes the floor to accept it here.
    enters: bool


class TicketTarget(Frozen):
    name: str
    price_cents: int


def _row(reader: Reader, ticket: Ticket) -> TicketRow:
    return TicketRow(
        ticket.number,
        ticket.owner,
        name_of(reader, ticket.owner),
        ticket.target,
        ticket.is_for_any_event,
        ticket.already_entered,
        ticket.value_cents,
        ticket.open_cents,
        ticket.used_cents,
        ticket.cashed_cents,
        ticket.expired_cents,
        ticket.void,
        ticket.expires_at_ms,
        ticket.is_cashable,
        ticket.rules.transferable,
        ticket.cashing is not None,
    )


def tickets(reader: Reader, params: TicketsQuery) -> TicketPage:
    """The latest first."""
    ledger, wanted = reader.peek(TICKETS), search_key(params.search)
    found = [each for each in reversed(ledger.by_number.values()) if each.open_cents or params.show == "all"]
    if wanted.isascii() and wanted.isdigit() and int(wanted) in ledger.by_number:
        found = [ledger.by_number[int(wanted)]]
    elif words := wanted.split():
        reader.preload(PLAYER, {each.owner for each in found})
        keys = {each.number: search_key(f"{name_of(reader, each.owner)} {each.target}") for each in found}
        found = [each for each in found if all(word in keys[each.number] for word in words)]
    rows = tuple(_row(reader, each) for each in found[params.offset : params.offset + params.limit])
    return TicketPage(rows, len(found), params.limit, ledger.totals, ledger.open_cents)


def tickets_held(reader: Reader, params: HeldQuery) -> list[HeldTicket]:
    """One player's open tickets: first those for this tournament, and of those the first to expire."""
    t, records = reader.peek(TOURNAMENT, params.tournament), records_of(reader, params.player)
    own = [each for each in reader.peek(TICKETS).by_number.values() if each.open_cents and each.owner in records]
    own.sort(key=lambda each: (not handling.enters(each, t), each.expires_at_ms is None, each.expires_at_ms or 0))
    return [HeldTicket(each.number, each.target, each.open_cents, handling.enters(each, t)) for each in own[:PAGE]]


def ticket_targets(reader: Reader, params: NoParams) -> list[TicketTarget]:
    """The events that a satellite could feed, each with its full price."""
    reader.watch_all(TOURNAMENT)
    rows = TournamentRow.objects.filter(phase__in=("registering", "running")).order_by("starts_at_ms", "id")
    games = (reader.peek(TOURNAMENT, id) for id in rows.values_list("id", flat=True)[:MOST_TARGETS])
    prices = {
        t.setup.takes_tickets_for or handling.event_name(t): t.setup.buy_in_cents
        + t.setup.fee_cents
        + t.setup.bounty_cents
        for t in games
        if not t.setup.satellite
    }
    return [TicketTarget(name, cents) for name, cents in prices.items() if cents]
