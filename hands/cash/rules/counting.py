"""What a hand's start and its result do to a cash table, and how each is taken back."""

from typing import TypeVar

from msgspec.structs import replace

from hands.cash.rules.dealing import next_hand
from hands.cash.rules.kills import PotOutcome, after_the_pot
from hands.cash.rules.sitters import CashTable, HandEffect, KillButton
from hands.cash.rules.table_events import CashHandCounted, CashHandDealt, CashHandTakenBack, CashHandUncounted
from hands.rules.hand.games import GAMES
from hands.rules.table.results import HandResult
from hands.rules.table.state import Table

V = TypeVar("V")


def dealt(cash: CashTable, table: Table) -> CashHandDealt:
    deal = table.deal
    assert deal is not None
    trace = cash.trace(deal.number)
    # The posts alone can end a hand, and then the stacks are no longer those that were dealt in.
    began = {seat: replace(table.seats[seat], stack=stack) for seat, stack in deal.hand.lineup.stacks.items()}
    table = replace(table, seats=table.seats | began)
    planned = next_hand(cash, table, deal.button_before)
    if unheard_of := set(planned.terms.seats or ()) - deal.seats.keys():
        # They came, or bought chips, while the tablet was dealing with no network.
        without = {seat: replace(table.seats[seat], stack=0) for seat in unheard_of}
        planned = next_hand(cash, replace(table, seats=table.seats | without), deal.button_before)
    effect = trace.after if trace and trace.void else planned.effect
    return CashHandDealt(deal.number, _still_seated(cash, effect or HandEffect(cash.flow, {}, {})))


def taken_back(cash: CashTable, table: Table, hand: int) -> list[CashHandTakenBack]:
    trace = cash.trace(hand)
    if trace is None:
        return []
    void = table.deal is not None and table.deal.number == hand
    return [CashHandTakenBack(hand, _still_seated(cash, trace.before), void)]


def counted(cash: CashTable, table: Table, result: HandResult) -> CashHandCounted:
    return CashHandCounted(result.number, _rake(result), result.odd_chips, _kills_after(cash, table, result))


def uncounted(cash: CashTable, result: HandResult) -> CashHandUncounted:
    kills = _seated(cash, cash.traces[-1].kills_before_pot) if _is_latest(cash, result) else {}
    return CashHandUncounted(result.number, _rake(result), result.odd_chips, kills)


def _is_latest(cash: CashTable, result: HandResult) -> bool:
    """Once another hand is dealt, its kill has been played and a ruling no longer moves the button."""
    return bool(cash.traces) and cash.traces[-1].hand == result.number


def _rake(result: HandResult) -> int:
    return sum(levy.amount for levy in result.levies if levy.kind == "rake")


def _kills_after(cash: CashTable, table: Table, result: HandResult) -> dict[str, KillButton]:
    deal, stakes = table.deal, result.stakes
    if cash.spread.kill == "none" or deal is None or not _is_latest(cash, result) or deal.hand.lineup.bomb:
        return {}
    won = {share.seat for share in result.pots[0].shares} if result.pots else set()
    # Nobody has won a pot that was chopped between the blinds, or that the floor holds.
    if not won:
        return {}
    forced = {
        seat.seat: sum(post.amount for post in deal.start.posts if post.seat == seat.seat) for seat in result.seats
    }
    pot = PotOutcome(
        dealt_in=tuple(seat.player for seat in result.seats),
        main_pot_winners=frozenset(seat.player for seat in result.seats if seat.seat in won),
        pot_cents=sum(pot.amount for pot in result.pots),
        won_outside_blinds_cents=sum(max(-seat.net - forced[seat.seat], 0) for seat in result.seats),
        split_game=GAMES[stakes.game].hi_lo,
    )
    held = {player: sitter.kill for player, sitter in cash.sitters.items()}
    scoop_cents = cash.rules.scoop_kills_at_blinds * (stakes.big_blind or stakes.bring_in)
    after = after_the_pot(held, pot, cash.spread.big_blind_cents, scoop_cents)
    return {player: button for player, button in after.items() if button != held[player]}


def _still_seated(cash: CashTable, effect: HandEffect) -> HandEffect:
    return HandEffect(effect.flow, _seated(cash, effect.dues), _seated(cash, effect.kills))


def _seated(cash: CashTable, of_players: dict[str, V]) -> dict[str, V]:
    return {player: value for player, value in of_players.items() if player in cash.sitters}
