import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.tablet import OneTable

pytestmark = pytest.mark.slow


def in_three_taps(tablet, *taps, shows):
    """A number is a seat on the drawn table."""
    assert len(taps) <= 3
    for tap in taps:
        (tablet.seat if isinstance(tap, int) else tablet.tap)(tap)
    tablet.shows(shows)


def test_each_irregularity_takes_three_taps_and_shows_the_procedure(server, screens):
    game = OneTable.start(server, [5000] * 8)
    tablet, names = game.tablet(screens), game.names
    tablet.tap("Start hand")
    in_three_taps(tablet, "Problem", "Boxed card", shows="The next card takes its place")
    in_three_taps(tablet, "Problem", "Dealer exposed a card", 2, shows="it is the burn")
    in_three_taps(tablet, "Problem", "Misdeal", "Button misplaced", shows="No hand")
    assert game.stacks == [5000] * 8

    tablet.tap("Start hand")
    in_three_taps(tablet, "Out of turn", 5, "Called", shows=f"{names[5]} calls out of turn")
    in_three_taps(tablet, "Chips?", "Chip of 1,000", "Said nothing", shows=f"{names[4]} calls 200")
    expect(tablet.chair(5)).to_contain_text("Called")
    look(tablet.page, "dealer-ruling-on-chips")
    tablet.tap("Problem")
    expect(tablet.key("Misdeal")).to_be_disabled()

    in_three_taps(tablet, "Problem", "Killed unprotected", 8, shows="Dead hand")
    in_three_taps(tablet, "Problem", "Marked cards", "Sealed with no number", shows="change the deck")
    in_three_taps(tablet, "Seats", 1, "Away", shows="Away")
    assert game.view()["felt"]["seats"][0]["away_since_ms"]
    in_three_taps(tablet, "Seats", 1, "Back", shows=names[1])
    assert not game.view()["felt"]["seats"][0]["away_since_ms"]
    in_three_taps(tablet, "Clock", 4, shows="Clock on seat 6")
    in_three_taps(tablet, "Problem", "Dodged a blind", 7, shows="Floor called")

    tablet.tap("Seats")
    tablet.seat(2)
    tablet.tap("Recount")
    tablet.type(4000)
    tablet.tap("Record the count")
    expect(tablet.chair(2)).to_contain_text("4,000")
    tablet.tap("Undo")
    expect(tablet.chair(2)).to_contain_text("4,900")
