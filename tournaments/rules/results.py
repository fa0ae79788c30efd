"""Putting a result right: the order of busts, a bounty, a prize or a count. Play is not taken up again."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from room.kernel.rules.messages import Refusal, message
from tournaments.rules import busts, correcting, seating
from tournaments.rules.deciding import (
    Decision,
    LiveTournament,
    TournamentWithLuck,
    claims_held_pot,
    each_once,
    live_entry,
    require,
    require_out_of_hand,
)
from tournaments.rules.events import corrections as events
from tournaments.rules.events import play
from tournaments.rules.events.night import RuleSetAside
from tournaments.rules.night_points import facts_of
from tournaments.rules.sales import standing_entry
from tournaments.rules.seat_prizes import at_milestone
from tournaments.rules.standings import Rank, bounties_cents, placings, placings_with, pool_cents, ranks
from tournaments.rules.state import Bust, PrizeMove, Tournament

MAX_CHANGES_LISTED = 100


def _bust_of(t: Tournament, number: int) -> Bust:
    entry = standing_entry(t, number)
    if entry.status != "out" or entry.bust is None:
        raise Refusal("not_placed.entry", name=entry.name)
    return entry.bust


def _reordered(t: Tournament, ranked: list[Rank], touched: Collection[int], reason: str) -> events.BustsReordered:
    """The hands with those orders are ranked from now on as listed, whatever their stacks were."""
    steps, changed = Counter[int](), {}
    for order, tie in reversed(ranked):
        if order in touched:
            steps[order] += 1
            for position, number in enumerate(tie):
                bust = _bust_of(t, number)
                changed[number] = replace(
                    bust, order=order, step=steps[order], round=None, tie_break=0, from_button=position
                )
    return events.BustsReordered(changed, reason)


def correct_place(live: LiveTournament, command: correcting.CorrectPlace) -> Decision:
    t, number = live.t, command.entry
    _bust_of(t, number)
    best = t.remaining + len(at_milestone(t)) + 1
    if not best <= command.place <= t.field:
        raise Refusal("bad_place.range", best=best, worst=t.field)
    own = next(rank for rank in ranks(t) if number in rank.entries)
    others = [Rank(order, rest) for order, tie in ranks(t) if (rest := [each for each in tie if each != number])]
    above, place = 0, best
    while place < command.place:
        above, place = above + 1, place + len(others[above].entries)
    if place != command.place:
        raise Refusal("bad_place.tie", place=command.place)
    order = others[max(above - 1, 0)].order if others else own.order
    ranked = [*others[:above], Rank(order, [number]), *others[above:]]
    if [rank.entries for rank in ranked] == [rank.entries for rank in ranks(t)]:
        raise Refusal("no_change.nothing")
    yield _reordered(t, ranked, {order, own.order}, command.reason)


def swap_places(live: TournamentWithLuck, command: correcting.SwapPlaces) -> Decision:
    t, pair = live.t, {command.entry: command.other, command.other: command.entry}
    each_once([command.entry, command.other])
    out = [number for number in pair if not standing_entry(t, number).is_live]
    if command.place and not any((each.entry, each.place) == (command.entry, command.place) for each in placings(t)):
        raise Refusal("stale.place", name=t.entries[command.entry].name)
    if not out:
        raise Refusal("not_placed.both" if t.result else "not_placed.neither")
    if len(out) == 1:
        yield from _bust_the_other(live, out[0], pair[out[0]], command.reason)
        return
    touched = {order for order, tie in ranks(t) if pair.keys() & set(tie)}
    ranked = [Rank(order, [pair.get(number, number) for number in tie]) for order, tie in ranks(t)]
    yield _reordered(t, ranked, touched, command.reason)


def _bust_the_other(live: TournamentWithLuck, wrong: int, right: int, reason: str) -> Decision:
    """`wrong` comes back with the stack that is on record for `right`, who takes the bust."""
    t, bust, leaving = live.t, _bust_of(live.t, wrong), live.t.entries[right]
    if t.deals:
        raise Refusal("deal_stands.swap")
    if leaving.bust:
        raise Refusal("rebuy_undecided", name=leaving.name)
    if claims_held_pot(live, right):
        raise Refusal("pot_held.withdraw", name=leaving.name)
    require_out_of_hand(live, leaving)
    busts.require_latest_entry(t, wrong)
    yield from seating.unseat(live, [right])
    yield play.EntryReturned(wrong, t.entries[wrong].player)
    yield play.BustRetracted(wrong, t.entries[wrong].player, bust, reason)
    if stack := live.t.entries[right].held:
        stacks = (play.EntryStack(right, stack, 0), play.EntryStack(wrong, 0, stack))
        yield play.TournamentChipsChanged("ruling", stacks, reason)
    by = tuple(wrong if number == right else number for number in bust.by)
    yield play.EntryBusted(right, leaving.player, replace(bust, by=by))
    yield play.EntryEliminated(right, leaving.player)
    if leaving.table:
        yield from busts.seat_back(live, wrong, bust.table, bust.seat)


def move_bounty(live: LiveTournament, command: correcting.MoveBounty) -> Decision:
    bust = _bust_of(live.t, command.entry)
    each_once([command.entry, *command.by])
    for winner in command.by:
        standing_entry(live.t, winner)
    if command.by == bust.by:
        raise Refusal("no_change.nothing")
    yield events.BountyMoved(command.entry, command.by, command.reason)


def correct_prize(live: LiveTournament, command: correcting.CorrectPrize) -> Decision:
    t = live.t
    if t.result is None:
        raise Refusal("not_finished.prize")
    each_once([command.entry, command.other])
    standing_entry(t, command.entry)
    other, prizes = standing_entry(t, command.other), {each.entry: each.prize_cents for each in t.result.placings}
    more = command.prize_cents - prizes[command.entry]
    if not more:
        raise Refusal("no_change.nothing")
    if more > prizes[command.other]:
        raise Refusal("bad_amount.prize", name=other.name, cents=prizes[command.other])
    giver, taker = (command.other, command.entry) if more > 0 else (command.entry, command.other)
    yield events.PrizeMoved(PrizeMove(giver, taker, abs(more)), command.reason)


def correct_count(live: LiveTournament, command: correcting.CorrectCount) -> Decision:
    t, number = live.t, command.entry
    require(t, "bagged", "finished")
    entry = live_entry(t, number)
    if command.chips == (t.result.stacks[number] if t.result else entry.held):
        raise Refusal("no_change.nothing")
    if t.result:
        yield from refigure(live, t, command.reason, {number: command.chips})
    else:
        yield RuleSetAside("bagged_count", message("night.bag_stands"), command.reason)
        yield play.TournamentChipsChanged(
            "ruling", (play.EntryStack(number, entry.held, command.chips),), command.reason
        )


def _finishes(t: Tournament) -> dict[int, events.Finish]:
    found = {
        each.entry: events.Finish(
            each.place, each.tied, each.prize_cents, each.bounty_cents, tuple(prize.name for prize in each.non_cash)
        )
        for each in placings(t)
    }
    return found | {n: events.Finish(bounty_cents=cents) for n, cents in bounties_cents(t).items() if n not in found}


def _final_stacks(t: Tournament, recorded: dict[int, int], counts: dict[int, int]) -> dict[int, int]:
    """Whoever a correction has put among the last players has the stack of the one whom it put out."""
    freed = [stack for number, stack in recorded.items() if not t.entries[number].is_live]
    kept = {number: stack for number, stack in (recorded | counts).items() if t.entries[number].is_live}
    returned = [number for number, entry in t.entries.items() if entry.is_live and number not in kept]
    if len(returned) > len(freed):
        raise Refusal("later_step.moved_on")
    return kept | dict(zip(returned, freed, strict=False))


def refigure(live: LiveTournament, before: Tournament, reason: str, counts: dict[int, int] | None = None) -> Decision:
    """After any correction: the result as it now works out, and who is affected."""
    if live.t.result and not live.t.remaining:
        best = ranks(live.t)[0].entries[0]
        player, bust = live.t.entries[best].player, _bust_of(live.t, best)
        yield play.EntryReturned(best, player)
        yield play.BustRetracted(best, player, bust, reason)
    t, result = live.t, live.t.result
    if result:
        stacks = _final_stacks(t, result.stacks, counts or {})
        result = replace(result, pool_cents=pool_cents(t), stacks=stacks, placings=tuple(placings_with(t, stacks)))
    was, now, nothing = _finishes(before), _finishes(replace(t, result=result)), events.Finish()
    changes = [
        events.FinishChange(number, was.get(number, nothing), now.get(number, nothing))
        for number in now | was
        if was.get(number, nothing) != now.get(number, nothing)
    ]
    # Knockouts and rebuys can score in a league, even where they move no money.
    rescored = result and before.result and facts_of(before) != facts_of(t)
    if changes or result != t.result or rescored:
        listed = tuple(changes[:MAX_CHANGES_LISTED])
        yield events.ResultCorrected(listed, len(changes) - len(listed), result, reason)
