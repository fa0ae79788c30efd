"""Rulings on a finished hand. They move chips now, and leave the later hands as recorded."""

from collections.abc import Mapping
from functools import reduce

from msgspec.structs import replace

from hands.rules.hand import engine
from hands.rules.hand.awards import next_award
from hands.rules.hand.events import WinnersNamed
from hands.rules.hand.pots import which_pot
from hands.rules.table import commands as c
from hands.rules.table import mending, rulings
from hands.rules.table.deal import provisional, result_of, without
from hands.rules.table.events import ChipsRestored
from hands.rules.table.results import HandResult
from hands.rules.table.seating import require_stack
from hands.rules.table.sentences import differences, naming
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Moment, Refusal, Text, message
from room.kernel.rules.words import Words


def corrected(table: Table, deal: Deal, command: c.Ruling, moment: Moment, words: Words) -> tuple[HandResult, Text]:
    """How the hand comes out instead, and the finding. `deal.result` is how it stands now."""
    was = deal.result
    assert was is not None
    if was.void:
        raise Refusal("hand_void.corrected", hand=was.number)

    names = {each.seat: each.name for each in was.seats}
    match command:
        case c.RuleVoid():
            seats = tuple(replace(each, stack=each.starting_stack) for each in was.seats)
            void = replace(was, seats=seats, pots=(), held=(), levies=(), void=True)
            return void, rulings.VOID
        case c.RuleHold():
            name, paid = which_pot(command.pot, len(was.pots)), sum(it.amount for it in was.pot(command.pot).shares)
            if not paid:
                raise Refusal("no_change.held", pot=name)
            if (command.amount or 0) > paid:
                raise words.refusal("too_large.held", amount=table.amount(paid), pot=name)
            part = command.amount if command.amount and command.amount < paid else None
            result = was.holding_part(command.pot, part) if part else was.holding({command.pot})
            return result, message("finding.held_from", amount=table.amount(result.held_from(command.pot)), pot=name)
        case c.RuleWinners():
            result = _awarded(deal, was, command, moment)
            shares = result.pots[command.pot].shares
            winnings = [message("finding.share", amount=table.amount(it.amount), name=names[it.seat]) for it in shares]
            return result, message("finding.awarded", pot=which_pot(command.pot, len(was.pots)), shares=winnings)
        case c.RuleMend():
            result = _mended(deal, was, command, moment)
            return result, differences(table.unit, mending.actions_of(deal), result.mended)
        case c.RuleChips():
            changes = _balanced(table, was, command, words)
            moves = [
                message(
                    "finding.gets" if amount > 0 else "finding.pays", name=names[seat], amount=table.amount(abs(amount))
                )
                for seat, amount in changes.items()
            ]
            return was.paying(changes), message("finding.moves", moves=moves)
        case c.RuleAmount() | c.RuleDead() | c.RuleLive() if not deal.corrected:
            versions, events, finding = rulings.amended(table, deal, command, moment, naming(deal, words))
            hand = reduce(engine.evolve, events, without(deal, versions).hand)
            if hand.result is None:
                raise Refusal("cannot_replay.play_on", hand=was.number)
            return result_of(deal, hand.result), finding
    raise Refusal("cannot_replay.corrected" if deal.corrected else "cannot_replay.over", hand=was.number)


def _mended(deal: Deal, was: HandResult, command: c.RuleMend, moment: Moment) -> HandResult:
    mending.require_change(deal, command.actions)
    mended = mending.played_again(deal, command.actions, command.winners, moment)
    hand = mended.hand
    if hand.phase == "showdown" and (due := next_award(hand)):
        raise Refusal("winner_needed", pot=which_pot(due.pot, len(engine.pots(hand))), seats=due.seats)
    if hand.result is None:
        street = message(f"street.{hand.game.streets[hand.round.street].name.replace(' ', '_')}")
        raise Refusal("action_missing.mend", seat=hand.to_act or hand.able[0], street=street)
    # What earlier rulings moved from one player to another stays moved.
    standing = mending.played_again(deal, mending.actions_of(deal), (), moment).hand.result
    unmoved = result_of(deal, standing).seats if standing else was.seats
    moved = {now.seat: now.stack - then.stack for now, then in zip(was.seats, unmoved, strict=True)}
    return replace(result_of(deal, hand.result).paying(moved), mended=mended.actions)


def within_means(
    table: Table, was: HandResult, after: HandResult, means: Mapping[int, int], command: c.Ruling, words: Words
) -> tuple[HandResult, dict[int, int]]:
    """`means` is what each seat's player has now. Returns what can be paid, and what the house gives whom."""
    owing = {now.seat: then.stack - now.stack for then, now in zip(was.seats, after.seats, strict=True)}
    short = {seat: owed - means[seat] for seat, owed in owing.items() if owed > means[seat]}
    if not short or command.shortfall == "house_pays":
        return after, short
    if command.shortfall is None:
        who = next(each for each in was.seats if each.seat in short)
        owes, has, lacks = map(table.amount, (owing[who.seat], means[who.seat], short[who.seat]))
        raise words.refusal("stack_below_zero.pay_back", name=who.name, owes=owes, has=has, short=lacks)
    changes, unpaid = dict(short), sum(short.values())
    # The largest gain gives way first.
    for seat in sorted(owing, key=owing.__getitem__):
        if owing[seat] < 0:
            changes[seat] = -min(unpaid, -owing[seat])
            unpaid += changes[seat]
    return after.paying(changes), {}


def _awarded(deal: Deal, was: HandResult, command: c.RuleWinners, moment: Moment) -> HandResult:
    level = min(deal.hand.seats[seat].put_in for seat in was.pot(command.pot).seats)
    for number, seat in deal.hand.seats.items():
        if number in command.winners + command.low_winners and not seat.left and seat.put_in < level:
            pot = which_pot(command.pot, len(was.pots))
            raise Refusal("not_in_pot.all_in", name=deal.seats[number].name, pot=pot)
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
        raise Refusal("no_change.award")
    return result


def _balanced(table: Table, was: HandResult, command: c.RuleChips, words: Words) -> dict[int, int]:
    changes = {change.seat: change.amount for change in command.changes if change.amount}
    if len({change.seat for change in command.changes}) < len(command.changes):
        raise Refusal("seat_twice")
    for seat in changes.keys() - {each.seat for each in was.seats}:
        raise Refusal("not_dealt_in.hand", seat=seat, hand=was.number)
    if not changes:
        raise Refusal("no_change.chips")
    given, taken = (sum(abs(n) for n in changes.values() if (n > 0) == gets) for gets in (True, False))
    if given != taken:
        amounts = {"given": given, "taken": taken, "gap": abs(given - taken)}
        figures = {name: table.amount(amount) for name, amount in amounts.items()}
        raise words.refusal("unbalanced.over" if given > taken else "unbalanced.short", **figures)
    return changes


def restore(
    table: Table, seat: int, amount: int, hand_at: tuple[str, int], words: Words, *, plays: bool = False
) -> ChipsRestored:
    """One player's part, at the table where they now sit."""
    who, behind, deal = table.seats[seat], table.behind(seat), table.running
    if behind + amount < 0:
        owes, has, short = map(table.amount, (-amount, behind, -amount - behind))
        raise words.refusal("stack_below_zero.pay_back", name=who.name, owes=owes, has=has, short=short)
    if amount < 0 and deal and seat in deal.seats and deal.hand.seats[seat].left + amount <= 0:
        raise Refusal("in_hand.pay_back", name=who.name, hand=deal.number, table=table.name)
    require_stack(table, who.stack + amount)
    return ChipsRestored(seat, who.player, amount, *hand_at, plays)
