"""Tickets, from their issue to their end, and a mystery event's envelopes."""

from typing import Any

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author, sentence, told_row
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.words import Words
from tournaments.reports.night import moved_on
from tournaments.rules.events import awards
from tournaments.rules.state import Tournament
from tournaments.rules.tickets import ledger
from tournaments.streams import TICKETS

_FATES = tuple(Column(name, "money") for name in ("Issued", "Used", "Cashed", "Expired"))

TICKET_BALANCES = sheet(
    "tickets",
    "Tickets",
    "Money and chips",
    207,
    "Each ticket as it stands. Issued must equal used, cashed, expired and open. A void ticket counts as none.",
    Column("Ticket", "number"),
    Column("Owner"),
    Column("Target"),
    Column("Expires", "time"),
    *_FATES,
    Column("Open", "money"),
    since=2,
)
TICKET_MOVEMENTS = sheet(
    "ticket-movements",
    "What happened to tickets",
    "Money and chips",
    208,
    "Each issue, use, transfer, cashing and expiry. What is taken back is below zero.",
    TIME,
    Column("Recorded by"),
    Column("What happened"),
    *_FATES,
    since=2,
)
ENVELOPES = sheet(
    "envelopes",
    "Mystery envelopes",
    "Who won, and who was paid",
    125,
    "Each filling, draw and reveal. Where Cardspeak draws, the order is committed to by a hash before the first draw.",
    TIME,
    Column("Game"),
    Column("Recorded by"),
    Column("What happened"),
    Column("Amount", "money"),
    Column("Salt"),
    since=2,
)


def ticket_balances(book: Book, stream: str, tickets: ledger.Tickets) -> None:
    for each in tickets.by_number.values():
        amounts = (0 if each.void else each.value_cents, each.used_cents, each.cashed_cents, each.expired_cents)
        head = (each.number, book.player(each.owner), each.target, each.expires_at_ms)
        book.add(TICKET_BALANCES, *head, *amounts, each.open_cents)


def ticket_moved(book: Book, happened: Happened[ledger.Tickets]) -> None:
    moved, body = ledger.movement(happened.event), happened.body
    amounts = (moved.issued_cents, moved.used_cents, moved.cashed_cents, moved.expired_cents)
    told = (body.server_time_ms, author(body), sentence(book, happened))
    book.add(TICKET_MOVEMENTS, *told, *(cents or None for cents in amounts))


def envelope_moved(book: Book, happened: Happened[Tournament]) -> None:
    event, cents = happened.event, None
    if isinstance(event, awards.EnvelopeDrawn | awards.EnvelopeTakenBack):
        cents = event.envelope.cents if isinstance(event, awards.EnvelopeDrawn) else -event.envelope.cents
    book.add(
        ENVELOPES, *told_row(book, happened), cents, event.salt if isinstance(event, awards.EnvelopesRevealed) else None
    )


def envelope_taken_back(event: awards.EnvelopeTakenBack, t: Tournament, words: Words) -> tuple[str, str]:
    return phrase("{amount} drawn", amount=words.money(event.envelope.cents)), phrase("Not drawn")


def milestone_retracted(event: awards.MilestoneRetracted, t: Tournament, words: Words) -> tuple[str, str]:
    return phrase("Won a seat"), phrase("Plays on")


def ticket_corrected(event: Any, tickets: ledger.Tickets, words: Words) -> tuple[str, str]:
    match event:
        case ledger.TicketVoided():
            return phrase("A ticket for {amount}", amount=words.money(event.cents)), phrase("Void")
        case ledger.TicketCashingTakenBack():
            return phrase("{amount} cashed", amount=words.money(event.cents)), phrase("Open")
        case ledger.TicketExtended():
            was_ms = tickets.by_number[event.ticket].expires_at_ms
            until = (
                words.time(ms, "%Y-%m-%d %H:%M") if ms else phrase("No expiry") for ms in (was_ms, event.expires_at_ms)
            )
            return next(until), next(until)
    return words.say(event.rule), phrase("Allowed by the floor")


AWARD_REPORTS = Reports(
    sheets=[TICKET_BALANCES, TICKET_MOVEMENTS, ENVELOPES],
    on_events={
        ticket_moved: ledger.EVENTS,
        envelope_moved: [
            awards.EnvelopesSealed,
            awards.EnvelopesPutAway,
            awards.EnvelopeDrawn,
            awards.EnvelopeTakenBack,
            awards.EnvelopesRevealed,
        ],
        moved_on: [awards.MilestoneReached, awards.KnockoutNamed],
    },
    on_last_state={TICKETS.name: ticket_balances},
    before_and_after={
        envelope_taken_back: [awards.EnvelopeTakenBack],
        milestone_retracted: [awards.MilestoneRetracted],
        ticket_corrected: [event for event in ledger.EVENTS if event.is_correction],
    },
)
