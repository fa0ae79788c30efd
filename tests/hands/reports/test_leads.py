import pytest

from hands.reports.leads import chance_of_at_least
from hands.rules.hand import commands as hand
from hands.rules.table import commands as c
from room.audit.overview import leads
from room.audit.search import AuditPeriod
from room.server.bots.simulation import Simulation
from tests.support.table import PlainTable

ANA, BEN, CY, DEE = 1, 2, 3, 4


@pytest.fixture
def table(db):
    return PlainTable(Simulation(), (100_000,) * 4)


def found(table):
    words = table.room.reader().words()
    named = {it.player: it.name for it in table.state.seats.values()} | {table.dealer.staff: "Dealer"}
    return [(lead.kind, {*map(named.get, lead.people)}, len(lead.hands)) for lead in leads(AuditPeriod(), words)]


def to_the_flop(table, *seats):
    table.start()
    while table.hand.round.street == 0:
        seat = table.hand.to_act
        free = table.hand.seats[seat].bet == table.hand.round.level.bet
        table.do(hand.Fold if seat not in seats else hand.Check if free else hand.Call, seat)


def surrender(table, loser, winner):
    to_the_flop(table, loser, winner)
    if table.hand.to_act == winner:
        table.do(hand.Check, winner)
    table.do(hand.Raise, loser, 1000)
    table.do(hand.Raise, winner, 3000)
    table.do(hand.Fold, loser)


def check_down(table, *pair):
    to_the_flop(table, *pair)
    while table.hand.phase == "betting":
        table.do(hand.CheckRound)
    table.do(hand.AwardPot, pair)


def test_the_chance_of_at_least_so_many():
    assert chance_of_at_least(8, 10, 0.5) == pytest.approx(56 / 1024)


@pytest.mark.parametrize(("winners", "lead"), [([BEN] * 6, True), ([BEN, CY, DEE] * 2, False)])
def test_losing_to_one_player_is_a_lead_and_losing_to_all_is_not(table, winners, lead):
    for winner in winners:
        surrender(table, ANA, winner)
    assert found(table) == [("chip_flow", {"Ana", "Ben"}, 6)] * lead


def test_checking_down_with_one_player_is_a_lead_until_it_proves_a_habit(table):
    for other in (CY, DEE):
        surrender(table, ANA, other)
        surrender(table, other, BEN)
    for _ in range(3):
        check_down(table, ANA, BEN)
    assert found(table) == [("check_downs", {"Ana", "Ben"}, 3)]

    for other in (CY, DEE) * 3:
        check_down(table, ANA, other)
    assert found(table) == []


@pytest.mark.parametrize(("gainers", "lead"), [([CY] * 4, True), ([CY, BEN, CY, DEE], False)])
def test_corrections_that_favour_one_player(table, gainers, lead):
    for number, gainer in enumerate(gainers):
        if number == 0:
            check_down(table, ANA, gainer)
            table.do(c.UndoTap)
            table.do(hand.AwardPot, (gainer,))
        else:
            table.fold_round()
            table.do(c.RecountStack, gainer, table.state.behind(gainer) + 100)
    assert found(table) == [("corrections", {"Dealer", "Cy"}, 4)] * lead


def test_a_showdown_that_was_voided_counts_for_nothing(table):
    check_down(table, ANA, BEN)
    table.do(c.RuleVoid)
    assert found(table) == []
