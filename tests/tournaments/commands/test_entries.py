import pytest

from room.houses.commands import UploadHouse
from room.players.rules.player import AddPlayer, BanPlayer
from tests.support.tournament import Night, event_of
from tournaments.rules import commands as c
from tournaments.rules.prizes import PayoutColumn, PrizeRules
from tournaments.rules.setup import ChipColour
from tournaments.rules.standings import pool_cents
from tournaments.rules.terms import stakes_at

HOUR_MS = 3_600_000


def test_the_receipt_names_the_seat_and_a_second_click_charges_nothing(room):
    night = Night(room)
    player = night.new_player()
    receipt = night.enter(player, method="card")

    assert (receipt.entry, receipt.amount_cents, receipt.chips, receipt.table_name) == (1, 110_00, 20_000, "Table 1")
    assert night.live.felt(receipt.table).seats[receipt.seat].player == player
    assert night.refused(c.EnterTournament, player).code == "already_entered"
    assert (night.t.takings.revenue_cents, night.t.takings.fees_cents) == (100_00, 10_00)


@pytest.mark.parametrize(("house", "age"), [("assiniboia", 18), ("bgp", 18), ("jack", 21)])
def test_the_house_age_is_checked(room, house, age):
    night = Night(room, house)

    assert night.t.rules.minimum_age == age
    assert night.refused(c.EnterTournament, night.new_player(id_seen_age=age - 1)).code == "age_unchecked"
    assert night.enter(night.new_player(id_seen_age=age)).entry == 1


@pytest.mark.parametrize("house", ["stlouis-arc", "windy-crest"])
def test_a_house_with_no_age_asks_for_none_but_honours_a_ban(room, house):
    night = Night(room, house)
    banned = night.new_player()
    room.do(BanPlayer(banned, "Collusion"))

    assert night.enter(room.do(AddPlayer("Ana")).player).entry == 1
    assert night.refused(c.EnterTournament, banned, override="A friend of the host").code == "banned"


@pytest.mark.parametrize(("house", "minutes"), [("assiniboia", 90), ("bgp", 60)])
def test_entry_opens_at_the_house_time(room, house, minutes):
    night = Night(room, house, create={"starts_at_ms": room.now_ms + (minutes + 1) * 60_000})

    assert night.refused(c.EnterTournament, night.new_player()).code == "entry_not_open"
    room.wait(minutes=1)
    assert night.enter().seat


def test_assiniboia_needs_ten_and_takes_no_late_entry_unless_the_floor_says_why(room):
    night = Night(room, "assiniboia", 9, start=False, min_entries=event_of("assiniboia").min_entries)
    assert "needs 10 entries and has 9" in night.refused(c.StartTournament).message
    night.enter()
    night.do(c.StartTournament)
    night.do(c.RemoveEntry, 1, "disqualified")
    late = night.new_player()

    assert night.refused(c.EnterTournament, late).message == "Entry closed at the start: there is no late entry."
    assert night.refused(c.EnterTournament, late, override="In the queue", by=night.cashier).code == "forbidden"
    night.do(c.EnterTournament, late, override="In the queue")
    assert night.last_step.is_correction
    assert (night.t.remaining, night.places) == (10, {1: 11})


def test_assiniboia_refuses_a_61st_entry(sim):
    night = Night(sim, "assiniboia", 60, start=False)

    assert night.sizes == [10] * 6
    assert "at most 60 entries" in night.refused(c.EnterTournament, night.new_player()).message


def test_one_player_pays_for_another_and_signs_an_entry_over(room):
    night = Night(room, "assiniboia", 2, start=False)
    payer, taker = night.t.entries[1].player, room.do(AddPlayer("Zoë", id_seen_age=18)).player
    receipt = night.enter(paid_by=payer, prepaid=True)

    assert night.t.entries[3].sales[0].paid_by == payer
    assert night.refused(c.TransferEntry, 3, taker, signed=False).code == "not_signed"
    assert night.refused(c.TransferEntry, 3, payer, signed=True).code == "already_entered"
    night.do(c.TransferEntry, 3, taker, signed=True)
    assert night.live.felt(receipt.table).seats[receipt.seat].name == "Zoë"
    night.do(c.StartTournament)
    assert night.refused(c.TransferEntry, 3, night.new_player(), signed=True).code == "too_late"


def test_a_refund_is_until_the_start_and_is_made_once(room):
    night = Night(room, "assiniboia", 3, start=False)
    night.do(c.RefundEntry, 3, by=night.cashier)

    assert night.refused(c.RefundEntry, 3).code == "already_withdrawn"
    assert (night.t.field, night.t.takings.revenue_cents, night.chips.in_play) == (2, 20_00, 40_000)
    night.do(c.StartTournament)
    assert night.refused(c.RefundEntry, 2).code == "too_late"


def test_jack_refunds_and_sells_its_bonus_until_the_first_hand(room):
    night = Night(room, "jack", 4)
    night.do(c.RefundEntry, 4)
    night.do(c.BuyTournamentChips, 1, "bonus", 1)
    assert (night.stack(1), night.t.takings.fees_cents, pool_cents(night.t)) == (20_000, 70_00, 300_00)
    night.fold_round(night.tables[0])

    assert night.refused(c.RefundEntry, 3).message == "An entry is refunded only until the player's first hand."
    assert night.refused(c.BuyTournamentChips, 2, "bonus", 1).code == "too_late"
    assert night.enter(bonus=True).chips == 20_000


def test_a_cancellation_gives_everything_back(room):
    night = Night(room, "assiniboia", 3)
    night.all_in(1, 2)
    night.do(c.BuyTournamentChips, 2, "rebuy", 1)
    night.do(c.CancelTournament, "The power failed.")

    assert (night.t.phase, night.t.takings.revenue_cents, night.chips.in_play) == ("cancelled", 0, 0)
    assert night.chips.difference == 0


def test_bgp_alternates_take_seats_in_turn_until_the_first_break_ends(room):
    night = Night(room, "bgp", 6, seats=3, tablets=False, create={"max_tables": 1})
    assert night.t.waiting == (4, 5, 6)
    assert night.refused(c.SeatAlternate, 4).code == "no_seat"
    night.bust(1)

    assert night.refused(c.SeatAlternate, 5).message == "Player 4 is next in line."
    night.follow("alternate")
    assert night.stack(4) == 2_000
    room.wait(minutes=94)
    night.bust(2)
    night.do(c.SeatAlternate, 5)
    room.wait(minutes=1)
    assert (night.t.entries[6].status, night.t.field, night.places) == ("withdrawn", 5, {2: 4, 1: 5})


def test_bgp_is_a_free_freezeout_and_a_league_id_counts_only_at_sign_in(room):
    night = Night(room, "bgp", 2, start=False, tablets=False)
    assert night.enter(night.new_player(league_id="L-1")).amount_cents == 0
    night.do(c.StartTournament)
    night.bust(1)

    assert [entry.has_league_id for entry in night.t.entries.values()] == [False, False, True]
    assert night.refused(c.MarkEntry, 2, league_id_shown=True).code == "too_late"
    assert night.refused(c.EnterTournament, night.t.entries[1].player).code == "no_re_entry"


def test_jack_lets_a_player_forfeit_and_re_enter_through_the_first_break(room):
    night = Night(room, "jack", 3)
    player = night.t.entries[1].player
    room.wait(minutes=89)
    night.do(c.RemoveEntry, 1, "forfeit")

    assert night.enter(player).entry == 4
    assert (night.chips.removed, night.chips.in_play, pool_cents(night.t)) == (15_000, 45_000, 400_00)
    room.wait(minutes=1)
    assert night.refused(c.RemoveEntry, 2, "forfeit").code == "too_late"


def test_windy_crest_gives_ten_percent_for_paying_on_time_and_keeps_a_prepaid_entry(room):
    night = Night(room, "windy-crest", create={"starts_at_ms": room.now_ms + 3 * HOUR_MS})
    assert night.enter(prepaid=True, method="transfer").chips == 11_000
    assert night.refused(c.RefundEntry, 1).code == "not_refundable"
    room.wait(minutes=60)
    assert night.refused(c.EnterTournament, night.new_player(), prepaid=True).code == "prepay_closed"
    room.wait(minutes=119)
    assert night.enter().chips == 11_000
    room.wait(minutes=1)
    assert night.enter().chips == 10_000


def test_starting_early_takes_the_bonus_from_nobody_who_is_on_time(room):
    night = Night(room, "windy-crest", 2, create={"starts_at_ms": room.now_ms + 5 * 60_000})
    receipt = night.enter()
    assert (receipt.chips, receipt.on_time_chips, receipt.hospitality_cents) == (11_000, 1_000, 20_00)
    room.wait(minutes=5)
    assert night.enter().on_time_chips == 0


def test_with_its_start_time_taken_away_a_tournament_takes_entries_at_once(room):
    night = Night(room, "assiniboia", create={"starts_at_ms": room.now_ms + 3 * HOUR_MS})
    assert night.refused(c.EnterTournament, night.new_player()).code == "entry_not_open"
    night.do(c.EditTournament, night.t.setup)
    assert night.last_step.sentences == ["The set-up is edited: start time."]
    assert night.enter().entry == 1


def test_hospitality_covers_the_month_that_a_night_is_put_off_to(room):
    night, next_month_ms = Night(room, "windy-crest"), room.now_ms + 31 * 24 * HOUR_MS
    night.enter(player := night.new_player())
    night.do(c.EditTournament, night.t.setup, next_month_ms)
    assert Night(room, "windy-crest", create={"starts_at_ms": next_month_ms}).enter(player).hospitality_cents == 0


def test_windy_crest_charges_hospitality_once_a_month(room):
    first, second = Night(room, "windy-crest"), Night(room, "windy-crest")
    player = first.new_player()
    assert (first.enter(player).amount_cents, second.enter(player).amount_cents) == (60_00, 40_00)
    assert pool_cents(first.t) == 40_00

    first.do(c.RefundEntry, 1)
    assert first.enter(player).amount_cents == 60_00
    room.wait(minutes=31 * 24 * 60)
    assert Night(room, "windy-crest").enter(player).amount_cents == 60_00


def test_a_guarantee_tops_the_pool_up(room):
    night = Night(room, players=2, start=False, prizes=PrizeRules(guarantee_cents=250_00))
    assert pool_cents(night.t) == 250_00
    night.enter()
    assert pool_cents(night.t) == 300_00


def test_a_payout_table_must_sum_to_100_percent(room):
    setup = event_of("tda", prizes=PrizeRules(table=(PayoutColumn(10, (60, 30)),)))

    assert "adds up to 90%. It must add up to 100%" in room.refused(c.CreateTournament("tda", setup)).message


def test_what_players_paid_for_cannot_be_edited_under_them(room):
    night = Night(room, players=2)
    night.do(c.EditTournament, event_of("tda", name="Sunday"))

    assert night.t.name == "Sunday"
    assert night.refused(c.EditTournament, event_of("tda", buy_in_cents=5_00)).code == "entries_made"


def test_tournaments_at_once_have_tables_of_different_names(room):
    first, second = Night(room, create={"tables": 2}), Night(room)

    names = [table.name for night in (first, second) for table in night.t.tables.values()]
    assert names == ["Table 1", "Table 2", "Table 3"]


def test_a_short_field_raises_an_alert_five_minutes_before_the_start(room):
    night = Night(room, "assiniboia", 2, start=False, min_entries=10, create={"starts_at_ms": room.now_ms + 360_000})
    assert night.alerts("short_field") == []
    room.wait(minutes=1)

    assert "cancel and refund" in night.alerts("short_field")[0].text


def test_editing_a_houses_payouts_leaves_a_tournament_that_used_them_alone(room):
    house = room.do(UploadHouse(b"[tournament.prizes]\npool_percent = 80")).house
    night = Night(room, players=2, create={"house": house})
    room.do(UploadHouse(b"[tournament.prizes]\npool_percent = 50", house))

    assert pool_cents(night.t) == 160_00
    assert pool_cents(Night(room, players=2, create={"house": house}).t) == 100_00


def test_editing_the_chips_changes_what_pots_are_split_in(room):
    night = Night(room)
    night.do(c.EditTournament, event_of("tda", chips=(ChipColour(25, "Green"),)))

    assert stakes_at(night.live, night.tables[0]).chip == 25


def test_a_house_that_blinds_leavers_off_takes_no_forfeit(room):
    night = Night(room, "bgp", 3)

    assert night.refused(c.RemoveEntry, 1, "forfeit").code == "no_forfeit"
