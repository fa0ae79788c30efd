from hashlib import sha256

import pytest
from msgspec.structs import replace

from room.kernel.dispatch import Envelope
from room.kernel.rules.messages import BrokenInvariant, Refusal
from room.money.streams import ADJUSTMENTS
from tests.support.tournament import Night
from tournaments.models import EnvelopeSalt
from tournaments.rules import commands as c
from tournaments.rules import envelopes, evolve
from tournaments.rules.correcting import MoveBounty
from tournaments.rules.knockouts import DrawEnvelope, EnvelopeCount, FillEnvelopes, NameKnockout, TakeBackEnvelope
from tournaments.rules.setup import MysteryBounties, Satellite
from tournaments.rules.standings import bounty_tally
from tournaments.streams import TOURNAMENT

A, B, C, D = 1, 2, 3, 4
CLOSED = {"late_entry_level": 0, "re_entries": 0, "bounty_cents": 10_000, "tablets": False}


def progressive(sim, **more):
    return Night(sim, players=4, progressive_percent=50, **CLOSED | more)


def mystery(sim, drawn_by="program", **when):
    return Night(sim, players=4, mystery=MysteryBounties(drawn_by=drawn_by, **when or {"from_players": 3}), **CLOSED)


def won(night):
    return {each.entry: each.bounty_cents for each in night.t.result.placings if each.bounty_cents}


def test_half_of_a_progressive_bounty_is_paid_and_half_goes_on_the_winners_head(sim):
    night = progressive(sim)

    night.bust(B, by=(A,))
    assert bounty_tally(night.t) == ({A: 5_000}, {A: 15_000, C: 10_000, D: 10_000})
    assert sim.view("tournament-bounties", tournament=night.id).biggest[0].amount_cents == 15_000
    night.bust(A, by=(C,))
    assert bounty_tally(night.t) == ({A: 5_000, C: 7_500}, {C: 17_500, D: 10_000})
    night.bust(D, by=(C,))

    assert won(night) == {A: 5_000, C: 35_000}


def test_a_tablet_knows_who_won_the_bounty(sim):
    night = progressive(sim, tablets=True)

    night.all_in(A, B)

    assert bounty_tally(night.t).heads[A] == 15_000


def test_a_corrected_knockout_moves_every_bounty_that_followed_from_it(sim):
    night = progressive(sim)
    night.bust(B, by=(A,))
    night.bust(A, by=(C,))
    night.do(c.PayPrize, C, 7_500, signed=True)

    night.do(MoveBounty, B, (C, D), "They split that pot.")

    assert bounty_tally(night.t) == ({C: 7_500, D: 2_500}, {C: 17_500, D: 12_500})
    night.do(MoveBounty, B, (D,), "No, it was not split.")
    assert sim.state(ADJUSTMENTS).owed[night.t.entries[C].player].cents == -2_500


def test_the_desk_is_asked_who_made_a_knockout_that_nobody_recorded(sim):
    night = progressive(sim)
    night.bust(B)
    assert [each.entry for each in sim.view("unnamed-knockouts", tournament=night.id)] == [B]

    night.do(NameKnockout, B, (A,), by=night.cashier)

    assert bounty_tally(night.t).won == {A: 5_000}
    assert night.refused(NameKnockout, B, (C,), by=night.cashier).code == "already_named"
    night.undo()
    assert bounty_tally(night.t).won == {}


def test_the_program_draws_in_an_order_that_it_committed_to_and_then_reveals(sim):
    night = mystery(sim)
    [sealed] = night.t.mystery.batches
    assert (sum(sealed.counts.values()), envelopes.total_cents(sealed.counts)) == (3, 40_000)
    assert EnvelopeSalt.objects.get().salt not in repr(sim.events(TOURNAMENT, night.id))

    night.bust(D, by=(A,))
    assert night.refused(DrawEnvelope, D).code == "no_draw"
    night.bust(C, by=(A,))
    assert night.refused(DrawEnvelope, C, 5).code == "bad_draw"
    with pytest.raises(Refusal, match="tried out"):
        sim.send(Envelope(DrawEnvelope(night.id, C), preview=True), night.cashier)
    night.follow("envelope")
    first = night.t.mystery.opened[C].cents
    night.undo()
    night.do(DrawEnvelope, C, by=night.cashier)
    assert night.refused(DrawEnvelope, C).code == "envelope_drawn"
    night.bust(A, by=(B,))
    night.follow("envelope")
    night.follow("envelope")

    [batch] = night.t.mystery.batches
    assert sha256(f"{batch.salt}:{','.join(map(str, batch.order))}".encode()).hexdigest() == sealed.commitment
    assert won(night) == {A: first, B: 40_000 - first}
    assert batch.order[0] == first
    night.do(MoveBounty, C, (B,), "It was the other player.")
    assert won(night) == {B: 40_000}

    kept = night.t.mystery
    swapped = {**kept.opened, C: replace(kept.opened[C], position=1), A: replace(kept.opened[A], position=0)}
    for forged in (replace(kept, opened=swapped), replace(kept, batches=(replace(batch, salt="0"),))):
        with pytest.raises(BrokenInvariant, match="committed to"):
            evolve.check(replace(night.t, mystery=forged))


def test_staff_record_real_envelopes_from_a_level_on(sim):
    night = mystery(sim, "staff", from_level=2)
    night.bust(D, by=(A,))
    assert night.refused(DrawEnvelope, D, 100).code == "no_envelopes"
    night.do(c.SetLevelClock, 1)
    night.undo()
    assert night.t.mystery is None
    night.do(c.SetLevelClock, 1)

    assert night.refused(FillEnvelopes, (EnvelopeCount(40_000, 1),)).code == "bad_envelopes"
    night.do(FillEnvelopes, (EnvelopeCount(30_000, 1), EnvelopeCount(5_000, 2)))
    night.bust(C, by=(A, B))
    assert night.refused(DrawEnvelope, C, 100).code == "bad_draw"
    night.do(DrawEnvelope, C, 5_000)
    night.do(TakeBackEnvelope, C, "It was the big one.")
    night.do(DrawEnvelope, C, 30_000)

    assert bounty_tally(night.t).won == {A: 15_000, B: 15_000}
    assert sim.view("tournament-bounties", tournament=night.id).left[0].count == 2


def test_the_unopened_envelopes_follow_the_pool(sim):
    night = mystery(sim, "staff", from_players=3)
    night.do(FillEnvelopes, (EnvelopeCount(25_000, 1), EnvelopeCount(14_000, 1), EnvelopeCount(1_000, 1)))
    night.bust(D, by=(A,))
    night.bust(C, by=(A,))
    night.do(DrawEnvelope, C, 25_000)

    night.do(c.VoidSale, D, night.t.entries[D].sales[0].receipt, "Keyed twice.")

    assert night.t.mystery.left == {4_000: 1, 1_000: 1}
    assert night.refused(c.VoidSale, C, night.t.entries[C].sales[0].receipt, "So was this.").code == "envelopes_opened"
    night.do(c.CancelTournament, "The power is out.")
    assert night.t.mystery is None


def test_no_draw_is_made_up_if_the_order_is_lost(sim):
    night = mystery(sim, from_players=4)
    night.bust(D, by=(A,))
    EnvelopeSalt.objects.all().delete()

    assert night.refused(DrawEnvelope, D).code == "order_lost"


@pytest.mark.parametrize(("count", "cents"), [(1, 1), (3, 2), (7, 100_001), (150, 50_000_000)])
def test_the_standard_envelopes_sum_to_the_pool_exactly(count, cents):
    amounts = envelopes.standard_amounts(count, cents)

    assert (amounts.total(), envelopes.total_cents(amounts)) == (count, cents)


def test_a_set_up_that_contradicts_itself_is_refused(sim):
    night = Night(sim, **CLOSED)
    for changes in (
        {"bounty_cents": 0, "progressive_percent": 50},
        {"progressive_percent": 50, "mystery": MysteryBounties(2)},
        {"mystery": MysteryBounties()},
        {"mystery": MysteryBounties(2), "late_entry_level": 2},
        {"satellite": Satellite("Main", 100, milestone_stack=1)},
    ):
        assert night.refused(c.EditTournament, replace(night.t.setup, **changes)).code == "bad_setup"
