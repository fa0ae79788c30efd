import msgspec
import pytest

from hands.rules.hand.commands import CallClock
from hands.rules.table.commands import GivePenalty
from room.houses.files import SHIPPED
from room.kernel.registry import registry
from room.players.rules.player import AddPlayer
from tests.support.tournament import Night
from tournaments.rules import commands as c
from tournaments.rules.setup import NonCashPrize

OF_ONE_TOURNAMENT = [
    name
    for name, view in registry.views.items()
    if view.render.__module__.startswith("tournaments.views")
    and [field.name for field in msgspec.structs.fields(view.params_type) if field.required] == ["tournament"]
]


def watch_everything(room, tournament):
    """The room then proves, after each command, that none of these changed without a push."""
    room.view("tournaments")
    for name in OF_ONE_TOURNAMENT:
        room.view(name, tournament=tournament)


def test_every_view_follows_a_night_through_each_phase(room):
    night = Night(room, "jack", 3, start=False)
    watch_everything(room, night.id)
    room.view("tournament-entry", tournament=night.id, entry=1)
    room.view("tournament-tablet", tournament=night.id, table=night.tables[0])

    night.do(c.StartTournament)
    night.all_in(1, 2)
    night.do(c.BagChips)
    night.do(c.ResumeTournament)
    night.do(c.EndByChips)
    night.do(c.CloseTournamentTables)

    rows = room.view("tournament-standings", tournament=night.id).rows
    assert [(row.entry, row.place) for row in rows] == [(1, 1), (3, 2), (2, 3)]
    assert rows[0].stack > rows[1].stack > rows[2].stack == 0
    assert room.view("tournaments").past[0].winner == "Player 1"
    assert room.view("tournament-tables", tournament=night.id).tables == ()


def test_a_cancelled_tournament_can_still_be_looked_at(room):
    night = Night(room, "assiniboia", 2)
    watch_everything(room, night.id)

    night.do(c.CancelTournament, "A power cut.")

    assert {row.status for row in room.view("tournament-entries", tournament=night.id).rows} == {"withdrawn"}
    assert room.view("tournament-standings", tournament=night.id).rows == ()


def test_the_board_names_the_next_level_and_the_time_to_the_break(room):
    night = Night(room, "assiniboia", 2)
    room.wait(minutes=35)

    clock = room.view("tournament-board", tournament=night.id).clock
    assert (clock.number, clock.level.big_blind, clock.next.big_blind) == (3, 800, 1000)
    assert (clock.ends_at_ms - room.now_ms, clock.until_break_ms) == (10 * 60_000, 15 * 60_000)

    room.wait(minutes=15)
    clock = room.view("tournament-board", tournament=night.id).clock
    assert (clock.number, clock.next.big_blind, clock.until_break_ms) == (4, 2000, 0)


def test_places_that_pay_alike_share_a_line_unless_a_gap_parts_them(room):
    hats = tuple(NonCashPrize(place, "A hat") for place in (2, 3, 5))
    night = Night(room, "tda", 2, buy_in_cents=10_00, non_cash_prizes=hats)

    lines = room.view("tournament-board", tournament=night.id).prizes

    assert [(line.place, line.last_place, line.prize_cents, line.non_cash) for line in lines] == [
        (1, 1, 20_00, ()),
        (2, 3, 0, ("A hat",)),
        (5, 5, 0, ("A hat",)),
    ]


def test_a_called_clock_reaches_the_tv_and_leaves_it(room):
    night = Night(room, "tda", 3)
    (table,) = night.tables
    night.deal(table)
    assert room.view("called-clocks", tournament=night.id) == []

    room.do(CallClock(table), night.director)
    (called,) = room.view("called-clocks", tournament=night.id)
    assert (called.table_name, called.ends_at_ms - room.now_ms) == ("Table 1", 30_000)

    room.wait(seconds=31)
    assert room.view("called-clocks", tournament=night.id) == []


def test_a_player_is_found_by_any_part_of_the_name_or_by_number(room):
    night = Night(room, "tda", 2, start=False)
    night.enter(room.do(AddPlayer("Zoë Núñez-Quinn")).player)

    for search in ("nunez zo", "ZOË", "3"):
        rows = room.view("tournament-standings", tournament=night.id, search=search).rows
        assert [(row.name, row.table_name) for row in rows] == [("Zoë Núñez-Quinn", "Table 1")]


def test_busts_and_moves_are_news_for_three_minutes(room):
    night = Night(room, "tda", 11, tablets=False)
    room.wait(minutes=5)
    first, second = night.tables
    night.bust(night.at(first)[0])
    night.do(c.MoveEntry, mover := night.at(second)[0], first)

    news = room.view("tournament-alerts", tournament=night.id)
    assert [bust.place for bust in news.busts] == [11]
    assert news.moves == [f"Player {mover} moves from Table 2 to Table 1, seat {night.place(mover)[1]}."]

    room.wait(minutes=3)
    news = room.view("tournament-alerts", tournament=night.id)
    assert (news.busts, news.moves) == ([], [])


def test_a_tablet_is_offered_only_what_the_rules_allow_now(room):
    night = Night(room, "assiniboia", 3)

    def offers():
        seats = room.view("tournament-tablet", tournament=night.id, table=night.tables[0]).seats
        return {seat.entry: [(offer.item, offer.number, offer.amount_cents) for offer in seat.offers] for seat in seats}

    night.bust(2)
    assert offers() == {1: [], 2: [("rebuy", 1, 10_00)], 3: []}

    night.do(c.BuyTournamentChips, 2, "rebuy", 1)
    room.wait(minutes=61)
    assert offers() == {entry: [("add_on", 1, 10_00)] for entry in (1, 2, 3)}


def test_a_deal_that_cannot_be_worked_out_says_why_and_still_lists_the_players(room):
    night = Night(room, "bgp", 3)

    deal = room.view("tournament-deal", tournament=night.id)

    assert (deal.problem, len(deal.players)) == ("There is no prize money to share.", 3)


def test_the_chart_ends_with_the_winner_holding_every_chip(room):
    night = Night(room, "assiniboia", 2)
    room.wait(minutes=1)
    night.all_in(2, 1)

    winner, loser = room.view("tournament-stacks", tournament=night.id)

    started_ms = night.t.started_at_ms
    assert (winner.name, winner.points[0], winner.points[-1]) == (
        "Player 2",
        (started_ms, 20_000),
        (room.now_ms, 40_000),
    )
    assert loser.points[-1][1] == 0


@pytest.mark.parametrize("house", SHIPPED)
def test_every_house_offers_an_event_to_pick(room, house):
    assert room.view("house-events", house=house).events


def test_a_timed_penalty_counts_down_for_the_floor_and_then_clears(room):
    night = Night(room, "bgp", 3, tablets=False)
    table, seat = night.place(2)
    room.do(GivePenalty(table, seat, kind="minutes", count=5, offence="conduct", reason="Abuse."), night.director)
    ends_at_ms = room.now_ms + 300_000

    def shown():
        alerts = room.view("tournament-alerts", tournament=night.id).alerts
        note = room.view("tournament-entry", tournament=night.id, entry=2).row.note
        return [(alert.text, alert.ends_at_ms) for alert in alerts], note

    assert shown() == ([("Player 2 is on a penalty.", ends_at_ms)], "Penalty")
    room.wait(minutes=5)
    assert shown() == ([("The penalty is over: Player 2 may play again.", None)], "")
    room.wait(minutes=3)
    assert shown() == ([], "")


def test_at_the_hard_stop_the_floor_is_asked_for_nothing_else(room):
    night = Night(room, "assiniboia", 3)
    night.do(c.SetHardStop, stop_ms := room.now_ms + 70 * 60_000, "The hall closes early.")
    assert room.reader().words().time(stop_ms) in night.refused(c.EndByChips).message

    def kinds():
        return [alert.kind for alert in room.view("tournament-alerts", tournament=night.id).alerts]

    room.wait(minutes=69)
    assert kinds() == ["colour_up"]
    room.wait(minutes=1)
    assert kinds() == ["hard_stop"]
