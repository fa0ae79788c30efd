"""An event's flights added up, and every bag that went from a flight to day two."""

from room.audit.book import TIME, Book, Column, Happened, sheet
from room.audit.hooks import Variance
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.words import Words
from tournaments.reports.night import moved_on, title
from tournaments.rules.events.stages import BagOpened, BagsCarriedIn, DayTwoSet, FlightSet
from tournaments.rules.state import Tournament

BAGS = sheet(
    "bags",
    "Bags carried to day two",
    "Money and chips",
    235,
    "Every bag of every flight. A player's second bag leaves play, and may be paid for.",
    TIME,
    Column("Game"),
    Column("Player"),
    Column("Entry in the flight", "number"),
    Column("Chips", "number"),
    Column("Fate"),
    Column("Due for it", "money"),
    since=2,
)


def carried_in(book: Book, happened: Happened[Tournament]) -> None:
    t = happened.after
    assert t.day_two is not None
    for number, bag in enumerate(t.carried, 1):
        fate = (phrase("Goes on") if bag.goes_on else phrase("Leaves play"), t.day_two.surrendered_cents.get(number))
        head = (happened.body.server_time_ms, title(t, book.words), book.player(bag.player))
        book.add(BAGS, *head, bag.entry, bag.chips, *fate)


def bag_opened(event: BagOpened, t: Tournament, words: Words) -> Variance:
    return Variance(phrase("{name}'s bag", name=t.entries[event.entry].name), event.found - event.tag, "chips")


FLIGHT_REPORTS = Reports(
    sheets=[BAGS],
    on_events={carried_in: [BagsCarriedIn], moved_on: [FlightSet, DayTwoSet]},
    variances={bag_opened: [BagOpened]},
)
