"""The three ways to run a cash room, each through a shift in which most pots are tipped."""

from collections import Counter

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules.shifts import CountShift, RecountShift
from hands.cash.streams import CASH_ROOM
from hands.rules.table.commands import RecountStack, SwitchTapping
from hands.streams import TABLE
from room.audit.overview import unexplained_variances
from room.audit.search import AuditPeriod
from room.money.rules.cashier import CloseDrawer, OpenDrawer, SetCountingRules
from room.players.rules.player import AddPlayer
from room.server.bots.dealer import play_hand
from room.server.bots.simulation import Simulation
from tests.support.cash import TWO_FIVE, CashGameRig, house_with
from tests.support.money import posted
from tests.support.packs import Pack

HANDS = 8
BANK_CENTS = 2000_00


def variances(room):
    return [(found.of, found.amount) for found in unexplained_variances(AuditPeriod(), room.reader().words())]


class RealTable:
    """Keeps its own tally of the chips, apart from the record."""

    def __init__(self, sim, game, name, *, tapped, asks_amounts):
        self.sim, self.asks_amounts, self.box_cents, self.rake_cents = sim, asks_amounts, 0, 0
        self.id = sim.do(c.OpenCashTable(game, name, tapped=tapped)).table
        self.chips = {sim.do(AddPlayer(f"{name} {n}", id_seen_age=21)).player: 500_00 for n in range(4)}
        self.untapped, self.tips_tapped = Counter(), 0
        for player, cents in self.chips.items():
            sim.do(c.SeatCashPlayer(game, player, cents * asks_amounts, self.id, override="Seated for the test"))

    def tapped_hand(self, number):
        if sum(cents >= 5_00 for cents in self.chips.values()) < 2:
            return
        result = play_hand(self.sim, self.id)
        winner = max(result.seats, key=lambda who: who.net).player
        for who in result.seats:
            # Whoever lost it all had less to lose than the record said.
            lacking = max(self.untapped[who.player] - who.stack, 0)
            self.untapped.update({who.player: -lacking})
            self.untapped.update({winner: lacking})
        if number % 2:
            self.sim.do(c.SpendChips(self.id, winner, "tip", 2_00, self.tips_tapped))
            self.tips_tapped += 1
        else:
            self.untapped[winner] += 2_00
        self.box_cents += 2_00
        seats = self.sim.state(TABLE, self.id).seats.values()
        self.chips = {who.player: who.stack - self.untapped[who.player] for who in seats}

    def untapped_hand(self):
        winner, loser = self.sim.random.sample(sorted(self.chips), 2)
        self.chips[loser] -= 30_00
        self.chips[winner] += 30_00 - 3_00 - 2_00
        self.rake_cents += 3_00
        self.box_cents += 2_00

    def go_home(self):
        for player, cents in self.chips.items():
            self.sim.do(c.CashOut(self.id, player, cents * self.asks_amounts), self.sim.staff("cashier"))
        if self.rake_cents:
            self.sim.do(c.CountRakeBox(self.id, self.rake_cents))


@pytest.mark.parametrize("way", ["drawer", "cage", "unrecorded"])
def test_a_tipped_shift_has_no_variance_and_a_stolen_chip_still_shows(db, way):
    sim = Simulation(1)
    house = house_with(sim, cash={"chips_from": way, "tip_keys_cents": [200], "hourly_allowance_cents": 10_00})
    game, cashier, asks = sim.do(c.OpenCashGame(house, TWO_FIVE)).game, sim.staff("cashier"), way != "unrecorded"
    sim.do(SetCountingRules(blind=False, second_signature=False))
    tables = [RealTable(sim, game, name, tapped=name == "A", asks_amounts=asks) for name in "ABC"]
    for number in range(HANDS):
        for table in tables:
            table.tapped_hand(number) if asks and table is tables[0] else table.untapped_hand()
    for table in tables:
        table.go_home()
        if way != "drawer":
            sim.do(c.MoveBank(table.id, "fill", BANK_CENTS + 500_00, 0))
            sim.do(c.MoveBank(table.id, "credit", 500_00, 1))
            sim.do(c.CountBank(table.id, BANK_CENTS))
    for table in tables[:2]:
        sim.do(c.CountTipBox(table.id, table.box_cents))
    drawer_cents = sum(4 * 500_00 - sum(table.chips.values()) for table in tables) * (way == "drawer")

    sim.do(CountShift(1, drawer_cents), cashier)

    pack = Pack.of(sim)
    (shift,) = pack.table("cash-shifts")
    assert (shift["Found by recounts"], shift["Drawer over"], variances(sim)) == ("0.00", "0.00", [])
    assert [row["Box over"] for row in pack.table("cash-tips") if row["Tip box"]] == ["0.00", "0.00"]
    tipped_cents = sum(table.box_cents for table in tables[: 3 if asks else 2])
    assert shift["Tips, food and off the table"] == f"{tipped_cents / 100:.2f}" and tipped_cents > 0
    assert pack.verify().ok
    books, boxes_cents = posted(sim), sum(table.box_cents for table in tables[:2])
    assert (books["staff"], books.get("cash", 0)) == (-boxes_cents, drawer_cents)
    # The third table's tips were never counted, so those chips are still out.
    assert books.get("chips", 0) == boxes_cents - tipped_cents
    assert not {"over_short", "clearing"} & books.keys()

    if way == "drawer":
        sim.do(c.SeatCashPlayer(game, next(iter(tables[1].chips)), 1000_00, tables[1].id, override="Back again"))
        sim.do(CountShift(2, 900_00, note="A chip is missing"), cashier)
    else:
        sim.do(c.CountBank(tables[0].id, BANK_CENTS - 100_00))
    assert [amount for _, amount in variances(sim)] == [-100_00]


def test_an_untapped_table_that_is_short_beyond_its_allowances_shows_all_of_it(room):
    table = CashGameRig(room, house_with(room, cash={"hourly_allowance_cents": 10_00})).table(2, tapped=False)
    for seat, cents in ((1, 200_00), (2, 100_00)):
        table.do(c.CashOut, table.players[seat], cents)

    assert (table.view.unexplained_cents, table.view.books.off_table_cents) == (-100_00, 0)


def test_a_bank_is_counted_each_shift_and_emptied_before_its_table_closes(room):
    table = CashGameRig(room, house_with(room, cash={"chips_from": "cage"})).table(1)
    table.do(c.MoveBank, "fill", 5000_00, 0)
    assert table.refused(c.MoveBank, "fill", 5000_00, 0).code == "just_recorded"
    assert table.refused(c.MoveBank, "credit", 5001_00, 1).code == "count_differs"
    assert room.refused(CountShift(1, 0), table.cashier).code == "count_needed"
    table.do(c.CountBank, 500_00)
    assert room.refused(CountShift(1, 0), table.cashier).code == "note_needed"

    table.do(c.VoidBankSlip, 1, "Wrong amount")
    assert table.refused(c.VoidBankSlip, 1, "Wrong amount").code == "too_late"
    table.do(c.MoveBank, "fill", 500_00, 1)
    table.do(c.CountBank, 500_00)
    table.do(c.CorrectCashReceipt, 1, 150_00, "Wrong amount")
    table.cash_out(1)

    assert table.refused(c.CloseCashTable).code == "table_not_empty"
    table.do(c.MoveBank, "credit", 500_00, 2)
    table.do(c.CloseCashTable)
    room.do(CountShift(1, 0), table.cashier)
    assert variances(room) == [] and not room.view("cash-shift", shift=1).has_drawer


def test_with_seats_and_time_alone_no_amount_is_asked_or_taken(room):
    game = CashGameRig(room, house_with(room, cash={"chips_from": "unrecorded"}))
    table, other = game.table(2, cents=0), game.table()
    ana = table.players[1]

    for command in (c.TopUp(table.id, ana, 100_00, 0), c.CashOut(table.id, ana, 1_00), RecountStack(table.id, 1, 5_00)):
        assert room.refused(command, game.floor).code == "not_recorded_here"
    assert table.refused(SwitchTapping, True).code == "not_recorded_here"
    table.do(c.MoveCashPlayer, ana, other.id, "floor")
    room.wait(minutes=60)
    other.do(c.CashOut, ana, 0)

    assert room.view("cash-player", player=ana).sessions[0].comps_cents == 100
    assert (room.view("cash-receipts").total, room.view("cash-shift").results) == (0, [])


def test_a_short_drawer_is_one_variance_though_two_counts_find_it(room):
    game = CashGameRig(room)
    room.do(OpenDrawer(0, cash_room=True), game.cashier)
    game.table(2)
    room.do(CloseDrawer(1, 395_00, note="Short"), game.cashier)

    room.do(CountShift(1, 393_00, note="Short"), game.cashier)
    assert sorted(amount for _, amount in variances(room)) == [-5_00, -2_00]
    room.do(RecountShift(1, 395_00, "Two notes were stuck together"), game.cashier)

    assert [amount for _, amount in variances(room)] == [-5_00]
    assert room.view("cash-shift", shift=1).found_in_drawers_cents == room.state(CASH_ROOM).unsigned.variance_cents


def test_a_blind_count_is_given_away_by_no_receipt_and_no_refusal(room):
    table = CashGameRig(room).table(2, tapped=False)
    room.do(SetCountingRules(blind=True, second_signature=True))

    assert "$" not in table.refused(c.CashOut, table.players[1], 999_00).message
    assert {line.amount_cents for line in (*room.view("cash-receipts").receipts, *table.view.receipts)} == {0}
    room.do(CountShift(1, 400_00), table.cashier)
    assert [line.amount_cents for line in room.view("cash-receipts").receipts] == [200_00, 200_00]


def test_the_pack_lists_what_is_owed(room):
    table = CashGameRig(room).table(2, tapped=False)
    table.do(c.CashOut, table.players[1], 210_00)
    table.do(c.CorrectCashReceipt, 3, 120_00, "Wrong amount", changed_hands=True)

    assert [(row["Player"], row["Still owed"]) for row in Pack.of(room).table("money-owed")] == [("Ana", "-90.00")]
