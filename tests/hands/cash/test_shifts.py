import pytest
from hypothesis import given
from hypothesis import strategies as st

from hands.cash.rules import commands as c
from hands.cash.rules.books import ShiftBooks
from hands.cash.rules.settling_up import Debt, debts
from hands.cash.rules.shifts import CountShift, RecountShift, SignShift
from hands.cash.rules.spread import Spread
from hands.rules.hand import commands as hand
from room.staff.countersigning import countersignature
from tests.support.cash import CashGameRig
from tests.support.packs import Pack


@pytest.fixture
def table(room):
    """$600 bought, a $15 pot raked $1, and its winner gone with $209."""
    table = CashGameRig(room).table(3)
    room.view("cash-shift")
    table.show_down(1)
    table.cash_out(1)
    return table


def test_a_shift_closes_with_its_equation_two_signers_and_a_seal(room, table):
    room.do(CountShift(1, 39_100, 39_100), table.cashier)
    assert room.refused(SignShift(1, 39_100), table.cashier).code == "same_signer"
    room.do(SignShift(1, 39_100), table.floor)
    room.wait()
    shift = room.view("cash-shift", shift=1)

    assert shift.books == ShiftBooks(
        buy_ins_cents=60_000, cash_outs_cents=20_900, on_tables_cents=39_000, rake_cents=100
    )
    assert (shift.count.variance_cents, shift.count.signer.name, shift.second_signer) == (0, "Cashier", "Director")
    assert room.view("seal").latest is not None
    assert Pack.of(room).verify().ok


def test_the_name_offered_for_a_table_is_not_that_of_one_left_open_by_the_last_shift(room):
    game = CashGameRig(room)
    first, _ = game.table(), game.table()
    first.do(c.CloseCashTable)
    room.do(CountShift(1, 0), game.cashier)

    assert room.view("cash-games").next_table_name == "Cash 3"


def test_the_second_signer_may_sign_on_the_counters_screen(room, table):
    room.do(CountShift(1, 39_100), table.cashier)
    assert room.refused(SignShift(1, 39_100, "forged"), table.cashier).code == "not_countersigned"
    room.do(SignShift(1, 39_100, countersignature(table.floor.staff, table.cashier.staff, room.now_ms)), table.cashier)

    assert room.view("cash-shift", shift=1).second_signer == "Director"


def test_a_variance_needs_a_note_and_can_be_counted_again_until_it_is_signed(room, table):
    assert room.refused(CountShift(1, 39_000), table.cashier).code == "note_needed"
    room.do(CountShift(1, 39_000, note="A dollar short"), table.cashier)
    assert room.view("cash-shift", shift=1).count.variance_cents == -100
    room.do(RecountShift(1, 39_100, "Found under the tray"), table.cashier)
    assert room.refused(SignShift(1, 39_000), table.floor).code == "count_changed"
    room.do(SignShift(1, 39_100), table.floor)

    assert room.refused(RecountShift(1, 1, "Too late"), table.cashier).code == "forbidden"
    assert room.refused(SignShift(1, 1), table.floor).code == "nothing_to_sign"


def test_a_shift_is_closed_once_and_not_while_money_moves(room, table):
    table.do(c.TopUp, table.players[2], 1000, 1)
    assert room.refused(CountShift(1, 39_100, 39_100), table.cashier).code == "drawer_moved"
    room.do(CountShift(1, 40_100), table.cashier)

    assert room.refused(CountShift(1, 40_100), table.cashier).code == "wrong_shift"
    assert room.refused(CountShift(2, 40_000), table.cashier).code == "shift_unsigned"


def test_the_next_shift_opens_with_what_is_on_the_tables_even_in_mid_hand(room, table):
    table.start()
    room.do(CountShift(1, 39_100), table.cashier)
    table.show_down(2)
    table.cash_out(2)
    shift = room.view("cash-shift")

    assert (shift.shift, shift.books.opening_cents, shift.books.rake_cents, shift.unexplained_cents) == (
        2,
        39_000,
        100,
        0,
    )
    assert [(result.name, result.net_cents) for result in shift.results] == [("Ben", 400), ("Cy", -500)]
    assert table.refused(c.VoidCashReceipt, 3, "Last shift's", by=table.cashier).code == "forbidden"


def test_a_home_game_settles_up_and_its_jackpot_drop_is_kept_apart_from_rake(room):
    table = CashGameRig(room, "windy-crest", Spread(100, 200)).table(4)
    table.start().tap(hand.Raise, 4, 5000)
    table.show_down(1)
    for seat in (1, 2, 3, 4):
        table.cash_out(seat)
    shift = room.view("cash-shift")

    assert (shift.books.rake_cents, shift.books.drops_cents, shift.unexplained_cents) == (0, 100, 0)
    assert sorted((debt.payee, debt.amount_cents) for debt in shift.debts) == [
        ("Ana", 4900),
        ("Ana", 5000),
        ("Ana", 5000),
        ("The house", 100),
    ]


def test_a_loss_that_matches_a_win_is_one_payment():
    assert debts({"a": 70, "b": 50, "c": -50, "d": -60, "e": -10}) == [
        Debt("d", "a", 60),
        Debt("c", "b", 50),
        Debt("e", "a", 10),
    ]


@given(st.lists(st.integers(-500, 500), max_size=12))
def test_the_payments_bring_everyone_to_nothing(amounts):
    nets = {str(who): net for who, net in enumerate([*amounts, -sum(amounts)])}
    payments = debts(nets)
    for debt in payments:
        assert debt.amount_cents > 0
        nets[debt.payer] += debt.amount_cents
        nets[debt.payee] -= debt.amount_cents

    assert set(nets.values()) == {0}
    assert len(payments) < len(nets)
