"""What each entry is owed, paying it, and keeping what was paid true."""

from collections.abc import Sequence

from room.kernel.rules.messages import Frozen, Message, Refusal, message
from tournaments.rules.clock import is_through_level
from tournaments.rules.commands import PayPrize, TakeBackPrize
from tournaments.rules.deciding import Decision, LiveTournament, entry_in, require
from tournaments.rules.deductions import as_paid
from tournaments.rules.entries import entry_is_open
from tournaments.rules.events import TournamentEvent, awards, corrections, desk, night, play, stages
from tournaments.rules.setup import NonCashPrize
from tournaments.rules.standings import bounties_cents, once_a_state, placings, ties_to_break
from tournaments.rules.state import Entry, Placing, PrizePayout, Tournament

_CHANGE_THE_POOL = (desk.SaleMade, desk.SaleRefunded, desk.SaleVoided, desk.EntryWithdrawn)
RENUMBERING = (
    *_CHANGE_THE_POOL,
    night.TournamentEdited,
    night.TournamentReopened,
    night.PrizeDealVoided,
    play.EntryReturned,
    play.EntryEliminated,
    play.TieBroken,
    awards.EnvelopeTakenBack,
    awards.KnockoutNamed,
    awards.MilestoneRetracted,
    corrections.BountyMoved,
    stages.FlightSet,
    stages.DayTwoSet,
    corrections.ResultCorrected,
)


class Owed(Frozen):
    place: int | None = None
    prize_cents: int = 0
    bounty_cents: int = 0
    non_cash: tuple[NonCashPrize, ...] = ()

    @property
    def amount_cents(self) -> int:
        return self.prize_cents + self.bounty_cents


def prize_hold(live: LiveTournament) -> Message | None:
    """Places are paid only once nothing but a ruling can renumber them."""
    t, setup = live.t, live.t.setup
    if t.result:
        return None
    last_sale = max(setup.rebuy_level * bool(setup.rebuy.limit), setup.add_on_level * bool(setup.add_on.limit))
    if not t.deals and (entry_is_open(live) or is_through_level(live, last_sale)):
        return message("prize_hold.pool_open")
    if t.is_qualifying:
        return message("prize_hold.wild_card")
    if t.felted:
        return message("prize_hold.rebuy", name=t.entries[t.felted[0]].name)
    return None


def _unpaid(entry: Entry, placing: Placing | None, bounty_cents: int) -> Owed:
    prize_paid = entry.adjusted_prize_cents + sum(payout.prize_cents for payout in entry.payouts)
    bounty_paid = entry.adjusted_bounty_cents + sum(payout.bounty_cents for payout in entry.payouts)
    handed = [prize for payout in entry.payouts for prize in payout.non_cash]
    return Owed(
        placing.place if placing else None,
        (placing.prize_cents if placing else 0) - prize_paid,
        (placing.bounty_cents if placing else bounty_cents) - bounty_paid,
        tuple(prize for prize in placing.non_cash if prize not in handed) if placing else (),
    )


def owed(live: LiveTournament) -> dict[int, Owed]:
    """What may be paid now, by entry. Bounties may be paid at any time."""
    t = live.t
    unsettled = {number for tie in ties_to_break(t) for number in tie}
    open_round = t.hand_for_hand.round if t.hand_for_hand and not t.result else 0
    placed = {
        placing.entry: placing
        for placing in (() if prize_hold(live) else placings(t))
        if placing.prize_cents or placing.bounty_cents or placing.non_cash
        if placing.entry not in unsettled and not ((bust := t.entries[placing.entry].bust) and bust.round == open_round)
    }
    bounties = bounties_cents(t)
    due = {}
    for number in {*placed, *bounties}:
        left = _unpaid(t.entries[number], placed.get(number), bounties[number])
        left = Owed(left.place, max(left.prize_cents, 0), max(left.bounty_cents, 0), left.non_cash)
        if left.amount_cents or left.non_cash:
            due[number] = left
    return due


def signers(t: Tournament, number: int) -> tuple[str, ...]:
    deal = next((deal for deal in reversed(t.deals) if deal.signers and number in deal.shares_cents), None)
    return tuple(t.entries[signer].name for signer in (deal.signers if deal else [number]))


def pay(live: LiveTournament, command: PayPrize) -> Decision:
    t = live.t
    require(t, "running", "bagged", "finished")
    entry, due = entry_in(t, command.entry), owed(live).get(command.entry)
    if due is None:
        if entry.payouts:
            raise Refusal("already_paid.prize", name=entry.name, slip=entry.payouts[-1].slip)
        raise Refusal(
            "nothing_owed.yet" if (hold := prize_hold(live)) else "nothing_owed.at_all", name=entry.name, why=hold
        )
    if command.amount_cents != due.amount_cents:
        raise Refusal("wrong_amount", name=entry.name, owed_cents=due.amount_cents)
    if not command.signed:
        raise Refusal("not_signed.slip")
    payout = PrizePayout(
        t.slips + 1,
        due.place,
        due.prize_cents,
        due.bounty_cents,
        due.non_cash,
        command.method,
        signers(t, command.entry),
        live.now_ms,
    )
    yield desk.PrizePaid(command.entry, entry.player, as_paid(payout, command))


def take_back(live: LiveTournament, command: TakeBackPrize) -> Decision:
    entry = entry_in(live.t, command.entry)
    payout = next((payout for payout in entry.payouts if payout.slip == command.slip), None)
    if payout is None:
        raise Refusal("not_found.slip", name=entry.name, slip=command.slip)
    yield desk.PrizeTakenBack(command.entry, entry.player, payout, command.reason)


def guard(before: Tournament, t: Tournament, events: Sequence[TournamentEvent]) -> None:
    """Refuses a step that would pull the ground from under a deal that is still being played out."""
    if t.deals and not (before.result and t.result):
        dealt_in = t.deals[-1].stacks
        returned = any(isinstance(event, play.EntryReturned) and event.entry not in dealt_in for event in events)
        repriced = t.takings.revenue_cents != before.takings.revenue_cents or t.prize_rules != before.prize_rules
        if returned or repriced or any(isinstance(event, _CHANGE_THE_POOL) for event in events):
            raise Refusal("deal_stands.pool")


@once_a_state
def _left_to_pay(t: Tournament) -> dict[int, Owed]:
    """To those who have been paid something. Below zero, they have had too much."""
    placed, bounties = {placing.entry: placing for placing in placings(t)}, bounties_cents(t)
    return {
        number: _unpaid(entry, placed.get(number), bounties[number])
        for number, entry in t.entries.items()
        if entry.payouts or entry.adjusted_prize_cents > 0 or entry.adjusted_bounty_cents > 0
    }


def adjustments(before: Tournament, t: Tournament) -> list[corrections.PrizeAdjusted]:
    """For whoever has now had too much, or had been paid in full for a place and is now due more."""
    found = []
    for number, left in _left_to_pay(t).items():
        entry, prize, bounty = t.entries[number], left.prize_cents, left.bounty_cents
        if prize or bounty:
            was = _left_to_pay(before).get(number) if any(payout.place for payout in entry.payouts) else None
            if not (was and was.place and left.place and not was.amount_cents):
                prize, bounty = min(prize, 0), min(bounty, 0)
        if prize or bounty:
            slip = entry.payouts[-1].slip if entry.payouts else t.slips
            found.append(corrections.PrizeAdjusted(number, entry.player, slip, prize, bounty))
    return found
