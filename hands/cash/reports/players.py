"""What the cash room owes its players: comps for their time, and chips that the floor picked up."""

from hands.cash.rules import patron as p
from hands.cash.rules.settings import MINUTE_MS
from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.reports.corrections import author
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Event

TIME_PLAYED = sheet(
    "cash-time-played",
    "Time played and comps",
    "Money and chips",
    262,
    "A line each time that a player's clock stops or is corrected. Comps go by the full hours of a session."
    " Time on a clock that is still running is not here yet.",
    TIME,
    Column("Player"),
    Column("Session", "number"),
    Column("What"),
    Column("Minutes so far", "number"),
    Column("Comps added", "money"),
    Column("Recorded by"),
    totals=("Comps added",),
)
HELD = sheet(
    "cash-money-held",
    "Picked-up money",
    "Money and chips",
    264,
    "It leaves the drawer when the floor picks up a player's chips, and waits at the desk until it is handed over.",
    TIME,
    Column("Player"),
    Column("What"),
    Column("Amount", "money"),
    Column("Still held", "money"),
    Column("Recorded by"),
    totals=("Amount",),
)

_STOPS: dict[type[Event], str] = {
    p.PatronClockedOut: "Clocked out",
    p.PatronLeft: "Left the game",
    p.PatronTimeCorrected: "Corrected",
}


def clock_stopped(book: Book, happened: Happened[p.Patron]) -> None:
    body, patron, what = happened.body, happened.after, phrase(_STOPS[type(happened.event)])
    before, after = (state.session_of(happened.event) for state in (happened.before, patron))
    minutes, added_cents = after.played_ms // MINUTE_MS, after.comps_cents - before.comps_cents
    book.add(TIME_PLAYED, body.server_time_ms, patron.name, after.number, what, minutes, added_cents, author(body))


def money_held(book: Book, happened: Happened[p.Patron]) -> None:
    body, patron = happened.body, happened.after
    cents = patron.held_cents - happened.before.held_cents
    handed_over = isinstance(happened.event, p.PatronMoneyHandedOver)
    what = (
        phrase("Handed over")
        if handed_over
        else phrase("Kept at the desk")
        if cents > 0
        else phrase("Put back in the drawer")
    )
    book.add(HELD, body.server_time_ms, patron.name, what, cents, patron.held_cents, author(body))


PLAYER_REPORTS = Reports(
    sheets=[TIME_PLAYED, HELD],
    on_events={clock_stopped: _STOPS, money_held: [p.PatronMoneyHeld, p.PatronMoneyHandedOver]},
)
