import pytest

from jackpots.streams import JACKPOT
from room.comps.balances import balances_at
from room.comps.rules.account import GiveComps, SpendComps
from room.kernel.rules.messages import Refusal
from room.money.journal import statement_of
from room.money.rules.months import CloseMonth, PayOn, SetAccountCodes, VoidPayingOn
from room.money.streams import MONTHS
from room.server.bots.clumsy_cash import POOL, ClumsyCashDesk
from room.server.bots.clumsy_tournament import ClumsyDesk
from room.server.bots.simulation import Simulation
from tests.support.money import end_the_month, posted
from tests.support.packs import Pack
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.prizes import PrizeRules
from tournaments.rules.setup import Satellite


def owed(statement, column):
    return {line.account: cents for line in statement.liabilities if (cents := getattr(line, column))}


def test_a_months_journal_balances_and_its_closing_liabilities_open_the_next(db):
    sim = Simulation(1)
    desk = ClumsyDesk(sim, 1, slip_rate=0.4).play()
    over_at_the_desk = posted(sim).get("over_short")
    cash = ClumsyCashDesk(sim, 1, slips=0.5).run()
    unpaid = Night(sim, players=3, buy_in_cents=100_00, fee_cents=10_00)
    unpaid.bust(3)
    unpaid.bust(2)
    sim.do(GiveComps(unpaid.t.entries[1].player, 30_00, "A bad beat"), unpaid.director)
    sim.do(SpendComps(unpaid.t.entries[1].player, 12_00, "Restaurant"), unpaid.cashier)
    sim.do(SetAccountCodes({"rake": "4010"}))
    sim.do(CloseMonth(january := end_the_month(sim)), unpaid.director)

    first, books = statement_of(sim.reader(), january), posted(sim, january)
    assert (books["rake"], books.get("over_short")) == (-cash.rake_cents, over_at_the_desk)
    assert books["card"] == desk.drawers_cents["card"]
    assert not {"clearing", "chips", "corrections"} & books.keys(), books
    assert owed(first, "carried_cents") == {
        "prizes": 300_00,
        "jackpots": sim.state(JACKPOT, POOL).books.balance_cents,
        "comps": sum(each.balance_cents for each in balances_at(sim.reader(), sim.now_ms).values()),
        "food": 12_00,
    }

    # A prize is paid, and a sale of the closed month turns out never to have been made.
    unpaid.do(c.VoidSale, 3, 3, "Never came")
    unpaid.do(c.PayPrize, 1, 200_00, True)
    sim.do(PayOn("food", 12_00), unpaid.director)
    sim.do(CloseMonth(february := end_the_month(sim)), unpaid.director)

    second = statement_of(sim.reader(), february)
    assert statement_of(sim.reader(), january) == first
    assert owed(second, "brought_cents") == owed(first, "carried_cents")
    assert posted(sim, february) == {
        "cash": -310_00,
        "transfer": -12_00,
        "prizes": 300_00,
        "food": 12_00,
        "fees": 10_00,
    }
    pack = Pack.of(sim)
    journal = pack.table("journal")
    assert sum(round(100 * (float(row["Debit"] or 0) - float(row["Credit"] or 0))) for row in journal) == 0
    assert "4010" in {row["Account code"] for row in journal}
    assert pack.verify().problems == []


def test_months_close_once_and_in_order(room):
    floor = room.staff("director")
    room.view("months")
    room.do(PayOn("staff", 40_00, "cash"), floor)
    assert room.refused(CloseMonth("2026-01"), floor).code == "month_not_over"
    assert [end_the_month(room) for _ in range(4)][-1] == "2026-04"
    room.do(CloseMonth("2026-02"), floor)

    assert owed(statement_of(room.reader(), "2026-02"), "brought_cents") == {"staff": -40_00}
    assert room.refused(CloseMonth("2026-02"), floor).code == "month_closed"
    assert room.refused(CloseMonth("2026-04"), floor).message == "Months close in order. Close 2026-03 first."
    assert [row.month for row in room.view("months").months if row.may_close] == ["2026-03"]
    with pytest.raises(Refusal, match="first month that was closed is 2026-02"):
        statement_of(room.reader(), "2026-01")
    assert room.refused(SetAccountCodes({})).code == "no_change"

    room.do(VoidPayingOn(1, "Keyed wrongly"), floor)
    assert room.refused(VoidPayingOn(1, "Again"), floor).code == "not_found"
    assert posted(room) == {"cash": 40_00, "staff": -40_00}
    assert room.state(MONTHS).carried == {"staff": 40_00}


def test_a_ticket_is_owed_from_when_it_is_won_until_it_is_used(room):
    plain = {"fee_cents": 0, "prizes": PrizeRules(), "late_entry_level": 0, "re_entries": 0, "tablets": False}
    satellite = Night(room, players=2, satellite=Satellite("Main Event", 200_00), buy_in_cents=100_00, **plain)
    satellite.bust(2)
    assert posted(room) == {"cash": 200_00, "tickets": -200_00}

    Night(room, name="Main Event", buy_in_cents=250_00, **plain).enter(satellite.t.entries[1].player, ticket=1)
    assert posted(room) == {"cash": 250_00, "prizes": -250_00}
