import pytest
from msgspec.structs import replace

from hands.rules.table.commands import UndoTap
from room.houses.commands import UploadHouse
from room.kernel.rules.messages import BrokenInvariant
from room.money.rules.tenders import Tender
from room.money.streams import ADJUSTMENTS, DRAWER
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.correcting import CorrectPayout, CorrectSale, SwapPlaces
from tournaments.rules.payouts import owed
from tournaments.rules.prizes import PrizeRules
from tournaments.rules.satellites import AwardSeat
from tournaments.rules.seat_prizes import seat_table
from tournaments.rules.setup import Satellite
from tournaments.rules.tickets import ledger
from tournaments.rules.tickets.handling import DAY_MS, CashTicket, ExtendTicket, TakeBackCashing, TransferTicket
from tournaments.streams import TICKETS

SEAT = 110_000
PLAIN = {"late_entry_level": 0, "re_entries": 0, "fee_cents": 0, "prizes": PrizeRules(), "tablets": False}


def satellite(sim, milestone=0, players=4, **more):
    """With four players, two seats and 300 over."""
    seats = Satellite("Main Event", SEAT, milestone)
    return Night(
        sim, players=players, satellite=seats, starting_stack=1_000, chips=(), **PLAIN | {"buy_in_cents": 62_500} | more
    )


def won(sim):
    night = satellite(sim)
    night.bust(4)
    night.bust(3)
    return night


def target(sim, name="Main Event", cents=SEAT):
    return Night(sim, name=name, buy_in_cents=cents, **PLAIN)


def holders(sim, night):
    entry_of = night.t.entry_of
    return sorted(entry_of[each.owner] for each in sim.state(TICKETS).by_number.values() if each.open_cents)


def test_the_pool_buys_whole_seats_and_the_rest_goes_to_the_next_place():
    assert seat_table(1_240_000, SEAT, 124) == (SEAT,) * 11 + (30_000,)
    assert seat_table(2 * SEAT, SEAT, 9) == (SEAT, SEAT)
    assert seat_table(5_000, SEAT, 9) == (5_000,)
    assert seat_table(3 * SEAT + 1, SEAT, 2) == (165_001, 165_000)


def test_it_ends_when_only_winners_remain_and_an_undo_takes_their_tickets_back(sim):
    night = won(sim)

    assert (night.t.result.ending, night.places) == ("seats", {1: 1, 2: 1, 3: 3, 4: 4})
    assert holders(sim, night) == [1, 2]
    assert {number: due.amount_cents for number, due in owed(night.live).items()} == {3: 30_000}
    assert night.refused(CorrectPayout, 1, 1, "cash", "Keyed wrongly.").code == "paid_by_ticket"
    night.undo()
    assert (night.t.phase, holders(sim, night), night.t.takings.prizes_paid_cents) == ("running", [], 0)


@pytest.mark.parametrize(
    ("stacks", "tickets", "prizes"), [((900, 800), 2, (SEAT, 30_000)), ((900, 900), 1, (70_000,) * 2)]
)
def test_busts_in_one_hand_on_the_bubble_rank_as_usual(sim, stacks, tickets, prizes):
    night = satellite(sim, players=5, buy_in_cents=50_000)
    night.bust(5)
    night.bust(4)

    night.do(c.RecordBusts, (c.ReportedBust(2, stacks[0]), c.ReportedBust(3, stacks[1])))

    assert (len(holders(sim, night)), (night.prizes[2], night.prizes[3])) == (tickets, prizes)


def test_a_dealer_who_takes_back_the_last_tap_takes_back_the_tickets(sim):
    night = satellite(sim, tablets=True)
    night.bust(4)
    night.all_in(1, 3)
    assert holders(sim, night) == [1, 2]

    night.tap(night.tables[0], UndoTap)

    assert (night.t.phase, holders(sim, night)) == ("running", [])


def test_a_house_may_owe_an_expired_tickets_value_and_let_a_second_seat_enter_anything(sim):
    rules = b'extends = "tda"\n[tournament.tickets]\nvalid_days = 1\nat_expiry = "owed"\nalready_entered = "any_event"'
    house = sim.do(UploadHouse(rules)).house
    night = satellite(sim, create={"house": house})
    first, second = (night.t.entries[number].player for number in (1, 2))
    target(sim).enter(first)
    night.bust(4)
    night.bust(3)

    target(sim, "Another").enter(first, ticket=1)
    sim.wait(seconds=DAY_MS / 1000)

    assert sim.state(TICKETS).totals == ledger.TicketTotals(2 * SEAT, used_cents=SEAT, cashed_cents=SEAT)
    assert sim.state(ADJUSTMENTS).owed[second].cents == SEAT


def test_it_waits_for_every_table_to_finish_the_bubbles_hand(sim):
    night = satellite(sim, seats=2, buy_in_cents=82_500)
    night.do(c.SetHandForHand, True)
    night.bust(night.at(night.tables[0])[0])
    assert night.t.phase == "running"

    night.do(c.FinishRound, 1)

    assert len(holders(sim, night)) == 3


def test_a_seat_follows_a_corrected_result_and_one_that_was_spent_is_owed_back(sim):
    night, main = won(sim), target(sim)
    night.do(SwapPlaces, 3, 2, "The wrong player was put out.")
    assert holders(sim, night) == [1, 3]
    main.enter(night.t.entries[1].player, ticket=1)
    assert night.refused(c.TakeBackPrize, 1, 1, "Not theirs.").code == "ticket_gone"

    night.do(SwapPlaces, 2, 1, "Wrong again.")

    assert holders(sim, night) == [2, 3]
    assert sim.state(ADJUSTMENTS).owed[night.t.entries[1].player].cents == 30_000 - SEAT


def test_whoever_reaches_the_milestone_wins_a_seat_and_their_chips_leave_play(sim):
    night = satellite(sim, milestone=2_000)
    assert night.refused(AwardSeat, 1).code == "below_milestone"
    night.bust(4)
    night.count({1: 2_000})
    assert "milestone" in night.hold(night.tables[0])

    night.follow("milestone")

    assert (holders(sim, night), night.places, night.chips.in_play) == ([1], {1: 1, 4: 4}, 2_000)
    assert night.refused(c.AgreeDeal, "even", (2, 3)).code == "milestone_deal"
    night.undo()
    assert (holders(sim, night), night.stack(1)) == ([], 2_000)
    night.do(AwardSeat, 1)
    night.bust(3)
    assert (holders(sim, night), night.places) == ([1, 2], {1: 1, 2: 1, 3: 3, 4: 4})


def test_a_seat_is_awarded_only_where_the_pool_pays_for_one(sim):
    assert satellite(sim, milestone=2_000, players=2, buy_in_cents=100).refused(AwardSeat, 1).code == "no_seat_to_win"
    assert satellite(sim, players=2, buy_in_cents=100).refused(AwardSeat, 1).code == "no_milestone"


def test_a_ticket_and_cash_pay_for_an_entry_and_a_refund_puts_each_back(sim):
    night, main = won(sim), target(sim, "main event, flight B", SEAT + 5_000)
    winner, cash = night.t.entries[1].player, sim.state(DRAWER).open[1].expected_cents()
    assert main.refused(c.EnterTournament, night.t.entries[2].player, ticket=1).code == "not_their_ticket"
    assert target(sim, "Another").refused(c.EnterTournament, winner, ticket=1).code == "wrong_target"

    assert main.enter(winner, ticket=1).ticket_cents == SEAT

    assert sim.state(DRAWER).open[1].expected_cents() == cash + 5_000
    assert sim.refused(CashTicket(1, SEAT)).code == "ticket_closed"
    main.do(CorrectSale, 1, 1, "It was by card.", method="card")
    assert main.t.entries[1].sales[0].tenders == (Tender("voucher", SEAT, "ticket 1"), Tender("card", 5_000))
    main.do(c.RefundEntry, 1)
    assert (holders(sim, night), sim.state(DRAWER).open[1].expected_cents()) == ([1, 2], cash)


def test_a_winner_who_is_already_entered_has_the_houses_alternative(sim):
    night, main = satellite(sim), target(sim)
    main.enter(night.t.entries[1].player)
    night.bust(4)
    night.bust(3)

    assert sim.refused(CashTicket(2, SEAT), night.cashier).code == "not_cashable"
    sim.do(CashTicket(1, SEAT), night.cashier)
    assert holders(sim, night) == [2]
    sim.do(TakeBackCashing(1, "The wrong ticket."), night.director)
    assert sim.refused(TakeBackCashing(1, "Again."), night.director).code == "not_cashed"


def test_every_ticket_issued_is_used_cashed_expired_or_open(sim):
    night, cheaper = won(sim), target(sim, cents=100_000)
    first, second, third = (night.t.entries[number].player for number in (1, 2, 3))
    assert sim.refused(TransferTicket(2, second, third), night.cashier).code == "not_transferable"
    assert sim.refused(TransferTicket(2, second, third, "Please."), night.cashier).code == "forbidden"
    sim.do(TransferTicket(2, second, third, "A gift."), night.director)
    assert sim.refused(TransferTicket(2, second, first, "A gift."), night.director).code == "stale"
    cheaper.enter(first, ticket=1)
    sim.do(CashTicket(1, 10_000, override="The change."), night.director)

    sim.wait(seconds=365 * DAY_MS / 1000)

    page = sim.view("tickets", show="all")
    assert (page.totals, page.open_cents) == (ledger.TicketTotals(2 * SEAT, 100_000, 10_000, SEAT), 0)
    assert sim.refused(ExtendTicket(2, sim.now_ms, "Away."), night.director).code == "bad_expiry"
    sim.do(ExtendTicket(2, sim.now_ms + DAY_MS, "They were away."), night.director)
    assert holders(sim, night) == [3]
    with pytest.raises(BrokenInvariant):
        ledger.check(replace(sim.state(TICKETS), totals=page.totals))
