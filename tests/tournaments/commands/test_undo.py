import pytest

from room.players.rules.player import AddPlayer
from tests.support.tournament import Night, event_of
from tournaments.rules import commands as c
from tournaments.rules.deals import shares_by


def standing(night):
    """All that an undo must put back. Tallies of receipts and the like only ever rise."""
    live = night.live
    t = live.t
    entries = {
        number: (e.player, e.status, e.table, e.seat, set(e.sales), e.payouts, e.bust, e.locked, night.stack(number))
        for number, e in t.entries.items()
        if e.status != "withdrawn"
    }
    tables = {id: (table.seats, table.chip_unit, table.unusable) for id, table in t.tables.items()}
    night_itself = (t.phase, t.setup, t.clock, t.hard_stop_ms, t.announcement, t.final_table, t.hand_for_hand, t.deals)
    return entries, tables, night_itself, t.takings, t.apart, t.orders, night.chips.in_play, night.chips.counted


def even_chop(night):
    shares = shares_by(night.live, "even")
    night.do(c.AgreeDeal, "even", tuple(shares), tuple(c.DealShare(*each) for each in shares.items()), override="Late")


def test_each_step_of_a_night_is_undone_and_can_be_done_again(sim):
    night = Night(sim, "assiniboia", 6, start=False, seats=4, tablets=False)
    other = sim.do(AddPlayer("Zoë", id_seen_age=18)).player
    newcomers = [night.new_player(), night.new_player()]
    steps = [
        lambda: night.enter(newcomers.pop()),
        lambda: night.do(c.TransferEntry, 1, other, signed=True),
        lambda: night.do(c.RefundEntry, 2),
        lambda: night.do(c.EditTournament, event_of("assiniboia", name="Saturday", seats=4, min_entries=2)),
        lambda: night.do(c.AddTournamentTable, False),
        lambda: night.do(c.KeepApart, 3, 4),
        lambda: night.do(c.RedrawSeats),
        lambda: night.do(c.StartTournament),
        lambda: night.do(c.PauseClock),
        lambda: night.do(c.SetLevelClock, 1),
        lambda: night.do(c.SetHardStop, None, "A late licence"),
        lambda: night.do(c.Announce, "Last call"),
        lambda: night.do(c.MarkEntry, 5, locked=True),
        lambda: night.bust(3),
        lambda: night.do(c.BuyTournamentChips, 3, "rebuy", 1),
        lambda: night.count({1: 20_500, 3: 39_500}),
        lambda: night.do(c.ColourUp, 1_000, odd=(c.EntryChips(1, 500), c.EntryChips(3, 500))),
        lambda: night.do(c.ForfeitChips, 1, 1_000, "out_of_view", 21_000),
        lambda: night.do(c.BagChips, override="Counted on paper"),
        lambda: night.do(c.ResumeTournament),
        lambda: night.do(c.MoveEntry, 6, next(table for table in night.tables if table != night.place(6)[0])),
        lambda: night.do(c.SetHandForHand, True),
        lambda: night.do(c.SetHandForHand, False),
        lambda: night.do(c.RemoveEntry, 8, "disqualified"),
        lambda: night.bust(4),
        lambda: night.do(c.DeclineRebuy, 4),
        lambda: night.follow("final_table"),
        lambda: even_chop(night),
        lambda: night.do(c.PayPrize, 1, night.prizes[1], signed=True),
    ]
    for number, step in enumerate(steps):
        before = standing(night)
        step()
        version = night.last_step.version
        assert standing(night) != before, number
        night.undo()
        assert standing(night) == before, number
        assert night.refused(c.UndoTournamentStep, version, "Again").code == "already_undone"
        step()


def test_a_cancellation_is_undone_with_everyone_back_in_their_seat(room):
    night = Night(room, players=3)
    night.all_in(1, 2)
    before = standing(night)
    night.do(c.CancelTournament, "The wrong tournament")
    night.undo()

    assert standing(night) == before


def test_a_step_that_another_rests_on_waits_for_that_one_to_be_undone(room):
    night = Night(room, "assiniboia", 3, tablets=False)
    night.bust(1)
    bust = night.last_step.version
    night.do(c.BuyTournamentChips, 1, "rebuy", 1)

    assert night.refused(c.UndoTournamentStep, bust, "Wrong player").code == "later_step"
    night.undo()
    night.undo(bust)
    assert (night.t.entries[1].status, night.stack(1), night.t.takings.revenue_cents) == ("playing", 20_000, 30_00)


@pytest.mark.parametrize("step", ["start", "colour_up"])
def test_once_a_hand_is_dealt_on_it_an_undo_takes_a_ruling(room, step):
    night = Night(room, "assiniboia", 2)
    if step == "colour_up":
        night.count({1: 20_500, 2: 19_500})
        night.do(c.ColourUp, 1_000)
    version = night.last_step.version
    night.fold_round(night.tables[0])

    assert night.refused(c.UndoTournamentStep, version, "Too early").code == "needs_ruling"
    night.undo(version, by_ruling=True)
    assert (night.chips.in_play, night.chips.difference, night.last_step.is_correction) == (40_000, 0, True)


def test_a_tapped_bust_is_undone_at_its_table(room):
    night = Night(room, players=3)
    night.all_in(1, 2)

    assert not night.last_step.may_undo
    assert night.refused(c.UndoTournamentStep, night.last_step.version, "Wrong").code == "no_undo"
