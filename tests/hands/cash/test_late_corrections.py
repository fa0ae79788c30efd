"""Slips that are found an hour later, at the count, or next morning."""

import pytest

from hands.cash.rules import commands as c
from hands.cash.rules import waiting as w
from hands.cash.rules.shifts import CountShift, RecountShift, SignShift
from hands.cash.rules.time_played import CorrectTimePlayed
from hands.cash.streams import CASH_ROOM
from hands.rules.table.commands import RuleVoid, UndoTap
from room.kernel.dispatch import Envelope
from room.kernel.rules.messages import Refusal
from room.money.rules.cashier import CloseDrawer, CorrectMethod, MoveCash, OpenDrawer, RecountDrawer, SetCountingRules
from tests.support.cash import CashGameRig


@pytest.fixture
def game(room):
    return CashGameRig(room)


def close_shift(game, counted_cents, **more):
    shift = game.room.state(CASH_ROOM).shift
    game.room.do(CountShift(shift, counted_cents, note="As found", **more), game.cashier)
    game.room.do(SignShift(shift, counted_cents), game.floor)


def results(room, **params):
    return {each.name: None if each.unknown else each.net_cents for each in room.view("cash-shift", **params).results}


def owed(room):
    return {debt.name: debt.cents for debt in room.view("owed").debts}


@pytest.mark.parametrize("since", ["nothing", "a move", "the close"])
def test_a_buy_in_keyed_as_2000_for_200_is_mended_with_its_stack(room, game, since):
    table = at = game.table(1)
    table.sit(2, 2000_00)
    table.sit(3)
    table.walk(2)
    stack = table.stacks[2]
    assert stack != 2000_00
    if since == "a move":
        at = game.table()
        table.do(c.MoveCashPlayer, table.players[2], at.id, "floor", seat=2)
    elif since == "the close":
        close_shift(game, 600_00)

    table.do(c.CorrectCashReceipt, 2, 200_00, "A nought too many")

    assert at.stacks[2] == stack - 1800_00
    assert [each.unexplained_cents for each in room.view("cash-shift").tables] in ([0], [0, 0])
    first = room.view("cash-shift", shift=1)
    assert first.in_drawer_cents + first.adjusted.expected_cents == 600_00
    assert results(room, shift=1)["Ben"] == stack - 2000_00


def test_a_void_that_the_stack_cannot_cover_points_to_the_correction(game):
    table = game.table(3)
    table.walk()

    assert "correct the amount instead" in table.refused(c.VoidCashReceipt, 2, "Wrong amount").message


@pytest.mark.parametrize("tapped", [True, False])
def test_the_wrong_player_cashed_out_and_the_seat_refilled(room, game, tapped):
    table = game.table(2, seats=2, tapped=tapped)
    ana, ben = table.players.values()
    table.cash_out(1)
    table.sit(1, player=game.person("Zoe"))
    assert table.refused(c.VoidCashReceipt, 3, "Not her", by=table.cashier).code == "forbidden"
    assert table.refused(c.VoidCashReceipt, 3, "Not her").code == "table_full"

    table.do(c.CorrectCashReceipt, 3, 200_00, "It was Ben who left", ben)

    assert {seat: (who.name, who.stack) for seat, who in table.state.seats.items()} == {
        1: ("Ana", 200_00),
        2: ("Zoe", 200_00),
    }
    assert (room.view("cash-player", player=ben).table, table.view.unexplained_cents) == (None, 0)
    assert table.cash.in_seat(1) == ana


def test_a_buy_in_under_the_wrong_name_gives_the_seat_or_the_chips_to_the_right_one(room, game):
    table, zoe = game.table(2), game.person("Zoe")
    table.do(c.TopUp, table.players[2], 50_00, 1)

    table.do(c.CorrectCashReceipt, 1, 200_00, "Picked the wrong name", zoe)
    table.do(c.CorrectCashReceipt, 3, 50_00, "The wrong seat", zoe)

    assert {who.name: who.stack for who in table.state.seats.values()} == {"Zoe": 250_00, "Ben": 200_00}
    assert results(room) == {"Zoe": 0, "Ben": 0}


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("paid", [120_00, 210_00])
def test_120_typed_as_210_is_mended_and_the_last_true_count_is_taken(room, game, paid, closed):
    table, other = game.table(2, tapped=False), game.table()
    ana, ben = table.players.values()
    table.do(c.CashOut, ana, 210_00)
    other.sit(1, 120_00, ana)
    if closed:
        close_shift(game, 520_00 - paid)
    assert table.refused(c.CashOut, ben, 280_00).code == "count_differs"

    table.do(c.CorrectCashReceipt, 3, 120_00, "Digits swapped", changed_hands=paid == 210_00)

    first = room.view("cash-shift", shift=1)
    assert first.in_drawer_cents + first.adjusted.expected_cents == 520_00 - paid
    assert owed(room) == ({"Ana": -90_00} if paid == 210_00 else {})
    table.do(c.CashOut, ben, 280_00, by=table.cashier)
    assert (table.view.unexplained_cents, other.stacks) == (0, {1: 120_00})


def test_any_receipt_and_any_session_can_be_corrected(room, game, monkeypatch):
    monkeypatch.setattr("hands.cash.rules.evolve.RECEIPTS_KEPT", 2)
    table = game.table(1)
    ana = table.players[1]
    for _ in range(11):
        table.cash_out(1)
        room.wait(minutes=61)
        table.sit(1, player=ana)

    table.do(c.CorrectCashReceipt, 1, 100_00, "Mistyped")
    room.do(CorrectTimePlayed(ana, 1, 60, "Was not clocked in"), game.floor)

    assert table.stacks == {1: 200_00}
    assert room.view("cash-receipts", table=table.id, offset=20).receipts[-1].amount_cents == 100_00
    assert room.view("cash-player", player=ana).sessions[-1].played_ms == 3_600_000
    assert table.refused(c.CorrectCashReceipt, 99, 1, "No such").code == "no_such_receipt"


def test_names_put_back_later_have_their_places(room, game):
    people = {name: game.person(name) for name in "ABCD"}
    for name in "ABC":
        room.do(w.JoinList(game.id, people[name]))
    for name in "AB":
        room.do(w.LeaveList(game.id, people[name]))
    for name in "DB":
        room.do(w.JoinList(game.id, people[name]))

    for name in "AB":
        room.do(w.PutNameBack(game.id, people[name]), game.cashier)

    assert [entry.name for entry in game.state.waiting] == list("ABCD")


def test_an_uncounted_stack_is_unknown_until_it_is_counted(room, game):
    table = game.table(4, tapped=False)
    ana, ben, cy, dee = table.players.values()
    table.do(c.CashOut, ana, 412_00)
    table.do(c.CashOut, ben, 0)
    assert results(room) == {"Ana": 212_00, "Ben": -200_00, "Cy": None, "Dee": None}
    assert room.view("cash-shift").debts == []
    assert room.refused(CountShift(1, 388_00, stacks_cents={cy: 389_00}), game.cashier).code == "count_differs"

    close_shift(game, 388_00, stacks_cents={cy: 150_00})

    assert results(room, shift=1) == {"Ana": 212_00, "Ben": -200_00, "Cy": -50_00, "Dee": None}
    assert room.view("cash-shift", shift=1).debts == []
    table.do(c.CashOut, dee, 238_00)
    assert results(room)["Dee"] is None


def test_a_pick_up_is_checked_against_the_stack(game):
    table = game.table(2, cents=493_00)

    assert table.refused(c.PickUp, table.players[1], 4930_00, "Away").message == "Ana has $493 on record. Count again."


def test_a_host_alone_closes_night_after_night_if_the_room_so_chooses(room, game):
    host = room.staff("owner")
    game.table(2)
    room.do(CountShift(1, 400_00), host)
    assert "Counting rules" in room.refused(CountShift(2, 400_00), host).message

    room.do(SetCountingRules(blind=False, second_signature=False), host)
    room.do(SignShift(1, 400_00), host)
    room.do(CountShift(2, 400_00), host)

    assert room.state(CASH_ROOM).unsigned is None and room.view("cash-shift", shift=2).closed_ms
    assert room.refused(SetCountingRules(blind=False, second_signature=False), host).code == "no_change"


@pytest.mark.parametrize("how", ["undo", "void"])
def test_a_hand_taken_back_after_the_close_takes_its_rake_from_its_own_shift(room, game, how):
    table = game.table(3)
    table.show_down(1)
    rake = table.cash.books.rake_cents
    close_shift(game, 600_00)

    table.tap(UndoTap) if how == "undo" else table.do(RuleVoid, hand=1, reason="A fouled deck")

    now, (signed,) = room.view("cash-shift"), room.view("cash-shift", shift=1).tables
    assert (now.books.rake_cents, now.unexplained_cents) == (0, 0)
    assert signed.books.rake_cents == -signed.rake_adjusted_cents == rake > 0


def test_a_signed_count_and_its_rake_are_corrected_by_adjustments(room, game):
    table = game.table(2, tapped=False)
    table.do(c.CountRakeBox, 90_00)
    close_shift(game, 4000_00)
    assert room.refused(RecountShift(1, 400_00, "Mistyped"), game.cashier).code == "forbidden"
    assert table.refused(c.CorrectShiftRake, 2, 9_00, "Open").code == "not_found"

    room.do(RecountShift(1, 400_00, "Mistyped"), game.floor)
    table.do(c.CorrectShiftRake, 1, 9_00, "Mistyped")

    signed = room.view("cash-shift", shift=1)
    assert (signed.count.counted_cents, signed.adjusted.counted_cents) == (4000_00, -3600_00)
    assert (signed.tables[0].rake_adjusted_cents, table.view.books.on_tables_cents) == (-81_00, 391_00)
    assert room.refused(RecountShift(1, 400_00, "Again"), game.floor).code == "no_change"


def test_each_cashier_has_a_drawer_with_its_float_fills_and_drops(room, game):
    table, second = game.table(), room.staff("cashier", name="Second")
    for cashier, float_cents in ((game.cashier, 100_00), (second, 50_00)):
        room.do(OpenDrawer(float_cents, cash_room=True), cashier)
        room.do(c.SeatCashPlayer(game.id, game.person(cashier.name), 200_00), cashier)
    room.do(MoveCash(1, "out", 250_00, "Drop", safe=True), game.cashier)
    room.do(MoveCash(2, "in", 20_00, "Fill", safe=True), second)
    table.do(c.CorrectCashReceipt, 2, 150_00, "Mistyped")
    drawers = room.view("drawers").open
    assert [(d.expected_cents, d.fills_cents, d.drops_cents) for d in drawers] == [
        (50_00, 0, 250_00),
        (220_00, 20_00, 0),
    ]
    assert room.refused(CountShift(1, 350_00), game.cashier).code == "drawer_open"

    room.do(CloseDrawer(1, 3_00), game.cashier)
    table.do(c.CorrectCashReceipt, 1, 180_00, "Mistyped")
    room.do(RecountDrawer(1, 25_00, "Mistyped"), game.floor)
    by_card = CorrectMethod(1, "in", 5_00, "cash", "card", "Part was by card")
    assert room.refused(by_card, game.cashier).code == "forbidden"
    room.do(by_card, game.floor)

    count = room.view("drawers").closed[0].count
    assert count.variance_cents + count.adjusted.counted_cents - count.adjusted.expected_cents == 0
    assert room.refused(RecountDrawer(2, 0, "Still open"), game.floor).code == "not_found"


def test_a_blind_count_is_told_nothing_until_it_is_recorded(room, game):
    room.do(SetCountingRules(blind=True, second_signature=True))
    room.do(OpenDrawer(0, cash_room=True), game.cashier)
    table = game.table(2, cents=123_00)
    views = [room.view(name) for name in ("drawers", "drawer-lines", "cash-shift")] + [table.view]
    assert "24600" not in str(views) and "123" not in str(views[1])
    for count in (CloseDrawer(1, 1, expected_cents=0), CountShift(1, 1, expected_cents=0)):
        with pytest.raises(Refusal) as tried:
            room.send(Envelope(count, preview=True), game.cashier)
        assert tried.value.code == "count_is_blind"
        room.do(count, game.cashier)

    assert room.view("drawers").closed[0].expected_cents == room.view("cash-shift", shift=1).in_drawer_cents == 246_00
