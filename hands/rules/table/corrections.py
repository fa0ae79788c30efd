"""Rulings on a finished hand. They move chips now, and leave the later hands as recorded."""

from functools import reduce

from msgspec.structs import replace

from hands.rules.hand import engine
from hands.rules.hand.events import WinnersNamed
from hands.rules.hand.pots import pot_name
from hands.rules.table import commands as c
from hands.rules.table import rulings
from hands.rules.table.deal import provisional, result_of, without
from hands.rules.table.events import ChipsRestored
from hands.rules.table.results import HandResult
from hands.rules.table.seating import require_stack
from hands.rules.table.sentences import naming
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Moment, Refusal
from room.kernel.rules.words import Words, listed

_INSTEAD = "Award a pot again, void the hand or move the chips."


def corrected(table: Table, deal: Deal, command: c.Ruling, moment: Moment, words: Words) -> tuple[HandResult, str]:
    """How the hand comes out instead, and the finding. `deal.result` is how it stands now."""
    was = deal.result
    assert was is not None
    if was.void:
        raise Refusal("hand_void", f"Hand {was.number} is void: everyone has their chips back.")

    def spell(amount: int) -> str:
        return table.spell(amount, words.currency)

    names = {each.seat: each.name for each in was.seats}
    match command:
        case c.RuleVoid():
            seats = tuple(replace(each, stack=each.starting_stack) for each in was.seats)
            void = replace(was, seats=seats, pots=(), held=(), levies=(), void=True)
            return void, rulings.VOID
        case c.RuleHold():
            name, paid = pot_name(command.pot, len(was.pots)), sum(it.amount for it in was.pot(command.pot).shares)
            if not paid:
                raise Refusal("no_change", f"Nobody has any of {name} to give back.")
            if (command.amount or 0) > paid:
                raise Refusal("too_large", f"The winners have {spell(paid)} of {name}. Hold that much or less.")
            part = command.amount if command.amount and command.amount < paid else None
            result = was.holding_part(command.pot, part) if part else was.holding({command.pot})
            return result, f"The floor holds {spell(result.held_from(command.pot))} from {name} while play goes on."
        case c.RuleWinners():
            result = _awarded(deal, was, command, moment)
            shares = result.pots[command.pot].shares
            winnings = listed([f"{spell(share.amount)} to {names[share.seat]}" for share in shares])
            return result, f"{pot_name(command.pot, len(was.pots)).capitalize()} is awarded: {winnings}."
        case c.RuleChips():
            changes = _balanced(table, was, command, words)
            moves = [f"{names[s]} {'gets' if n > 0 else 'pays'} {spell(abs(n))}" for s, n in changes.items()]
            return was.paying(changes), f"{listed(moves)}."
        case c.RuleAmount() | c.RuleDead() | c.RuleLive() if not deal.corrected:
            versions, events, finding = rulings.amended(table, deal, command, moment, naming(deal, words))
            hand = reduce(engine.evolve, events, without(deal, versions).hand)
            if hand.result is None:
                raise Refusal("cannot_replay", f"Hand {was.number} would have to be played on from there. {_INSTEAD}")
            result = result_of(deal, hand.result)
            if result.levies != was.levies:
                raise Refusal("cannot_replay", f"That would change what was taken from hand {was.number}. {_INSTEAD}")
            return result, finding
    why = "has been corrected since" if deal.corrected else "is over, and play has gone on"
    raise Refusal("cannot_replay", f"Hand {was.number} {why}. {_INSTEAD}")


def _awarded(deal: Deal, was: HandResult, command: c.RuleWinners, moment: Moment) -> HandResult:
    level = min(deal.hand.seats[seat].put_in for seat in was.pot(command.pot).seats)
    for number, seat in deal.hand.seats.items():
        if number in command.winners + command.low_winners and not seat.left and seat.put_in < level:
            pot = pot_name(command.pot, len(was.pots))
            raise Refusal("not_in_pot", f"{deal.seats[number].name} was all-in for less, and cannot win {pot}.")
    # The engine divides the pot as it stands now, so that earlier corrections to it hold.
    hand = provisional(deal.hand, moment)[0]
    assert hand.result is not None
    pots = tuple(
        then if at in was.held else now for at, (now, then) in enumerate(zip(was.pots, hand.result.pots, strict=False))
    )
    hand = replace(hand, result=replace(hand.result, pots=pots + was.pots[len(pots) :]))
    winners, low_winners = (tuple(sorted(set(seats))) for seats in (command.winners, command.low_winners))
    runs = range(len(hand.boards)) if command.pot in was.held else [command.run]
    named = [WinnersNamed(command.pot, run, winners, low_winners) for run in runs]
    result = was.with_pot(command.pot, engine.award_again(hand, named).pots[command.pot])
    if result.seats == was.seats and result.held == was.held:
        raise Refusal("no_change", "That is how the pot was awarded.")
    return result


def _balanced(table: Table, was: HandResult, command: c.RuleChips, words: Words) -> dict[int, int]:
    changes = {change.seat: change.amount for change in command.changes if change.amount}
    if len({change.seat for change in command.changes}) < len(command.changes):
        raise Refusal("seat_twice", "Name each seat once.")
    for seat in changes.keys() - {each.seat for each in was.seats}:
        raise Refusal("not_dealt_in", f"Seat {seat} was not dealt into hand {was.number}.")
    if not changes:
        raise Refusal("no_change", "That moves no chips.")
    given, taken = (sum(abs(n) for n in changes.values() if (n > 0) == gets) for gets in (True, False))
    if given != taken:
        figures = (table.spell(amount, words.currency) for amount in (given, taken, abs(given - taken)))
        fate = "come from nowhere" if given > taken else "go nowhere"
        raise Refusal("unbalanced", "That gives {} and takes {}: {} would {}.".format(*figures, fate))
    return changes


def restore(table: Table, seat: int, amount: int, hand_at: tuple[str, int], words: Words) -> ChipsRestored:
    """One player's part, at the table where they now sit."""
    who, behind, deal = table.seats[seat], table.behind(seat), table.running
    if behind + amount < 0:
        owes, has, short = (table.spell(figure, words.currency) for figure in (-amount, behind, -amount - behind))
        raise Refusal("stack_below_zero", f"{who.name} would pay back {owes} but has {has}: {short} short.")
    if amount < 0 and deal and seat in deal.seats and deal.hand.seats[seat].left + amount <= 0:
        raise Refusal("in_hand", f"That would put {who.name} all-in. Let hand {deal.number} at {table.name} end first.")
    require_stack(table, who.stack + amount)
    return ChipsRestored(seat, who.player, amount, *hand_at)
