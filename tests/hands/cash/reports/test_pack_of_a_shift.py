from decimal import Decimal

from hands.cash.rules import commands as c
from hands.cash.rules.shifts import CountShift, RecountShift, SignShift
from hands.cash.rules.time_played import CorrectTimePlayed, SetTimeClock
from room.audit.overview import unexplained_variances
from room.audit.search import AuditPeriod
from room.server.bots.cash import play_cash
from room.server.bots.simulation import Simulation
from tests.support import outside_verifier
from tests.support.cash import CashGameRig
from tests.support.packs import Pack


def cents(rows, column):
    return int(sum(Decimal(row[column]) for row in rows) * 100)


def test_a_jack_shift_is_reported_as_the_bots_own_tally_has_it(db):
    room = Simulation(2)
    night = play_cash(room, house="jack", hands=15, players=8)
    pack = Pack.of(room)

    (closed,) = pack.table("cash-shifts")
    assert closed["Signed by"] == "Cashier and Director"
    nets = {row["Player"]: cents([row], "Net") for row in pack.table("cash-players")}
    assert nets == {result.player: result.net_cents for result in night.results if result.player in nets}
    assert sum(nets.values()) == -night.rake_cents
    assert cents([closed], "Rake and time") == cents(pack.table("rake"), "Rake and time") == night.rake_cents > 0
    for result in night.results:
        assert (
            cents([row for row in pack.table("cash-movements") if row["Player"] == result.player], "Amount")
            == -result.net_cents
        )
    assert "JACK" in pack.table("rules-in-force")[0]["House"] + pack.table("rules-in-force")[1]["House"]
    assert pack.verify().seals == 2 and outside_verifier.verify(pack.zipped())


def test_one_tables_pack_brings_its_money_and_an_open_shift_says_so(room):
    game = CashGameRig(room)
    table, _ = game.table(3), game.table(2)
    table.show_down(1)
    pack = Pack.of(room, subject=f"table:{table.id}")

    assert pack.verify().ok
    assert [(row["Ended"], row["Table"], row["Buy-ins"]) for row in pack.table("rake")] == [
        ("Still open", "Cash 1", "600.00")
    ]


def test_a_short_drawer_is_a_variance_until_a_recount_finds_the_money(room):
    game = CashGameRig(room)
    game.table(2)

    def variances():
        return [(found.of, found.amount) for found in unexplained_variances(AuditPeriod(), room.reader().words())]

    room.do(CountShift(1, 39_500, note="Short"), game.cashier)
    assert variances() == [("the cash drawer of shift 1", -500)]
    assert Pack.of(room).table("cash-shifts")[0]["Signed by"] == "Cashier alone, so far"
    room.do(RecountShift(1, 40_000, "Under the tray"), game.cashier)
    assert variances() == []
    assert [(row["Before"], row["After"]) for row in Pack.of(room).table("corrections")][-1] == (
        "counted $395",
        "counted $400",
    )


def test_comps_add_up_over_a_session_that_is_resumed_and_picked_up_money_is_followed_to_its_owner(room):
    table = CashGameRig(room).table(2)
    ana = table.players[1]
    room.wait(minutes=70)
    table.cash_out(1)
    table.sit(1, player=ana)
    room.wait(minutes=55)
    table.do(SetTimeClock, ana, False)
    room.do(CorrectTimePlayed(ana, 1, 110, "At dinner"), table.floor)
    table.do(c.PickUp, ana, 20_000, "Away too long")
    room.do(c.HandOver(ana, 20_000), table.cashier)
    pack = Pack.of(room)

    assert [(row["What"], row["Minutes so far"], row["Comps added"]) for row in pack.table("cash-time-played")] == [
        ("Left the game", "70", "1.00"),
        ("Clocked out", "125", "1.00"),
        ("Corrected", "110", "-1.00"),
        ("Left the game", "110", "0.00"),
    ]
    assert [(row["What"], row["Still held"], row["Recorded by"]) for row in pack.table("cash-money-held")] == [
        ("Kept at the desk", "200.00", "Director (director)"),
        ("Handed over", "0.00", "Cashier (cashier)"),
    ]
    assert pack.verify().ok


def test_a_players_result_counts_the_stack_that_crosses_a_shift_or_leaves_the_pack(room):
    game = CashGameRig(room)
    table, other, third = game.table(3), game.table(), game.table()
    table.show_down(1)
    room.do(CountShift(1, 60_000), game.cashier)
    room.do(SignShift(1, 60_000), game.floor)
    table.cash_out(1)
    table.do(c.MoveCashPlayer, table.players[2], other.id, "floor")
    other.do(c.MoveCashPlayer, table.players[2], third.id, "floor")

    def results(**scope):
        columns = ("Began with", "Bought in", "Cashed out", "Ended with", "Net")
        rows = Pack.of(room, **scope).table("cash-players")
        return {(row["Shift"], row["Player"]): tuple(row[column] for column in columns) for row in rows}

    whole = results()
    assert whole["1", "Ana"] == ("0.00", "200.00", "0.00", "209.00", "9.00")
    assert whole["2", "Ana"] == ("209.00", "0.00", "209.00", "0.00", "0.00")
    assert whole["2", "Ben"] == ("195.00", "0.00", "0.00", "", "")
    assert results(subject=f"table:{table.id}")["2", "Ben"] == ("195.00", "0.00", "0.00", "195.00", "0.00")


def test_money_missing_from_a_table_with_no_tapped_hands_is_a_variance_and_its_rake_box_is_reported(room):
    game = CashGameRig(room)
    table = game.table(1, tapped=False)
    table.do(c.CashOut, table.players[1], 15_000)
    table.do(c.CountRakeBox, 3000)
    table.do(c.CountRakeBox, 1200)
    room.do(CountShift(1, 5000, note="Chips walked"), game.cashier)
    pack = Pack.of(room)

    found = unexplained_variances(AuditPeriod(), room.reader().words())
    assert [(one.of, one.amount) for one in found] == [("the books of shift 1", -3800)]
    assert [(row["What"], row["Added to the rake"]) for row in pack.table("cash-collections")] == [
        ("Rake box counted at $30", "30.00"),
        ("Rake box counted at $12", "-18.00"),
    ]
    assert pack.verify().ok
