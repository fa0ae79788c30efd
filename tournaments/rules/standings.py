"""Places and prizes, worked out from the busts as they stand. A late entry or a ruling renumbers them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from tournaments.rules.bounties import BountyTally, tally
from tournaments.rules.prizes import prize_pool, prize_table, tied_prizes
from tournaments.rules.seat_prizes import at_milestone, seat_table, seats, seats_left
from tournaments.rules.stage import day_two_prizes, event_pool, flight_prizes
from tournaments.rules.state import Bust, Placing, Tournament

R = TypeVar("R")

_TOURNAMENTS_KEPT = 16


def once_a_state(work_out: Callable[[Tournament], R]) -> Callable[[Tournament], R]:
    """Many screens ask the same of one state, which never changes. Callers must not change the answer either."""
    latest: dict[str, tuple[Tournament, R]] = {}

    @wraps(work_out)
    def answer(t: Tournament) -> R:
        known = latest.get(t.id)
        if known is None or known[0] is not t:
            if len(latest) >= _TOURNAMENTS_KEPT:
                latest.clear()
            known = latest[t.id] = t, work_out(t)
        return known[1]

    return answer


def pool_cents(t: Tournament) -> int:
    """Of an event in flights, the part that this day awards."""
    if t.flight:
        return sum(flight_prizes(t.flight, t.field)[t.remaining :])
    if t.day_two:
        return event_pool(t.day_two, t.prize_rules, t.takings.revenue_cents) - t.day_two.cashed_cents
    return prize_pool(t.prize_rules, t.takings.revenue_cents)


@once_a_state
def prizes_cents(t: Tournament) -> tuple[int, ...]:
    """By place, as any deals have left them. A deal's own shares come on top."""
    if t.flight:
        return flight_prizes(t.flight, t.field)
    prizes = prize_table(t.prize_rules, t.field, pool_cents(t))
    if t.day_two:
        prizes = day_two_prizes(t.day_two, t.prize_rules, t.field, pool_cents(t))
    if t.setup.satellite:
        prizes = seat_table(pool_cents(t), t.setup.satellite.seat_cents, t.field)
    for deal in t.deals:
        prizes = deal.prizes_cents + prizes[len(deal.prizes_cents) :]
    return prizes


def places_played_for(t: Tournament) -> int:
    """The bubble bursts when this many are left. A satellite's is for its seats, not for what is left over."""
    return seats_left(t) or len(prizes_cents(t))


class Rank(NamedTuple):
    """Players who share a place, the one nearest the button first, and the order of the hand that put them out."""

    order: int
    entries: list[int]


@once_a_state
def ranks(t: Tournament) -> list[Rank]:
    """Those who are out, the best first."""
    hands: defaultdict[tuple[bool, int, int], dict[int, Bust]] = defaultdict(dict)
    for number, entry in t.entries.items():
        if entry.status == "out" and (bust := entry.bust):
            hands[bust.round is None, bust.order if bust.round is None else bust.round, bust.step][number] = bust
    timed = [(min((bust.order, bust.step) for bust in busts.values()), busts) for busts in hands.values()]
    return [
        Rank(order, tie)
        for (order, _), busts in sorted(timed, key=lambda hand: hand[0], reverse=True)
        for tie in ([list(busts)] if len(busts) == 1 else _in_one_hand(t, busts))
    ]


@once_a_state
def ranked_busts(t: Tournament) -> list[list[int]]:
    return [rank.entries for rank in ranks(t)]


def _in_one_hand(t: Tournament, busts: dict[int, Bust]) -> list[list[int]]:
    """Where tables are not compared, the best at each table tie, then the second best, and so on (TDA RP-8)."""
    compared: defaultdict[str, dict[int, Bust]] = defaultdict(dict)
    for number, bust in busts.items():
        compared[bust.table if t.rules.busts_at_two_tables == "share" else ""][number] = bust
    tier = {}
    for together in compared.values():
        merits = _merits(t, together)
        order = sorted(set(merits.values()), reverse=True)
        tier.update({number: order.index(merit) for number, merit in merits.items()})
    rank = {number: (0 if bust.step else tier[number], -bust.tie_break) for number, bust in busts.items()}
    return _ties(sorted(busts, key=lambda number: (rank[number], busts[number].from_button)), rank)


def _merits(t: Tournament, busts: dict[int, Bust]) -> dict[int, tuple[int, ...]]:
    """A stack or a hand counts only if it is known for all whom it would separate."""
    all_known = all(bust.starting_stack is not None for bust in busts.values())
    stacks = {number: all_known * (bust.starting_stack or 0) for number, bust in busts.items()}
    unread = {stacks[number] for number, bust in busts.items() if not bust.strength}
    by_hand = all_known and t.rules.equal_stacks == "best_hand"
    return {n: (stack, *busts[n].strength * (by_hand and stack not in unread)) for n, stack in stacks.items()}


def _ties(ordered: Iterable[int], rank: Mapping[int, object]) -> list[list[int]]:
    return [list(tie) for _, tie in groupby(ordered, rank.__getitem__)]


@once_a_state
def bounty_tally(t: Tournament) -> BountyTally:
    return tally(t)


def bounties_cents(t: Tournament, winner: int | None = None) -> Counter[int]:
    """With a winner, those still in keep their own, and the winner takes any that nobody earned."""
    return (tally(t, winner) if winner else bounty_tally(t)).won


@once_a_state
def placings(t: Tournament) -> list[Placing]:
    """The best first: those who are out, and once it has finished, the whole field."""
    return list(t.result.placings) if t.result else placings_with(t, {})


def placings_with(t: Tournament, stacks: Mapping[int, int]) -> list[Placing]:
    """`stacks` ranks those who are still in."""
    ties, place = ranked_busts(t), t.remaining + 1
    if stacks:
        ties, place = _ties(sorted(stacks, key=lambda number: -stacks[number]), stacks) + ties, 1
    if t.setup.satellite:
        ties, place = _with_seats_won(t, ties, stacks)
    prizes, bounties = prizes_cents(t), bounties_cents(t, ties[0][0] if stacks else None)
    shares = sum((Counter(deal.shares_cents) for deal in t.deals), Counter[int]())
    shares.update(t.day_two.surrendered_cents if t.day_two else {})
    goods = defaultdict(list)
    for prize in () if t.flight else t.setup.non_cash_prizes:
        goods[prize.place].append(prize)
    found = []
    unit_cents = 1 if t.setup.satellite else t.prize_rules.unit_cents
    for tie in ties:
        won = tied_prizes(prizes, place, len(tie), unit_cents) if place <= len(prizes) else [0] * len(tie)
        for offset, (number, cents) in enumerate(zip(tie, won, strict=True)):
            entry = t.entries[number]
            non_cash = tuple(goods.get(place + offset, ()))
            found.append(
                Placing(
                    number,
                    entry.player,
                    entry.name,
                    place,
                    len(tie),
                    cents + shares[number],
                    bounties[number],
                    non_cash,
                    entry.has_league_id,
                )
            )
        # While play goes on, those still in rank between a milestone's winners and those who bust.
        place += len(tie) + (t.remaining if not stacks and tie[0] in t.milestones else 0)
    return _with_corrections(t, found) if stacks and (t.deals or t.prize_moves or t.day_two) else found


def _with_seats_won(t: Tournament, ties: list[list[int]], stacks: Mapping[int, int]) -> tuple[list[list[int]], int]:
    """And the first of their places. All who win a seat without busting share first place."""
    first = at_milestone(t)
    if stacks and len(first) + len(stacks) <= seats(t):
        first, ties = first + sorted(stacks), [tie for tie in ties if tie[0] not in stacks]
    return ([first, *ties], 1) if first else (ties, 1 if stacks else t.remaining + 1)


def _with_corrections(t: Tournament, found: list[Placing]) -> list[Placing]:
    """If the pool has changed under a deal, its players share the difference in proportion to what they took."""
    prizes = {placing.entry: placing.prize_cents for placing in found}
    if difference := pool_cents(t) - sum(prizes.values()):
        sharing = {n: cents for n, cents in prizes.items() if any(n in deal.stacks for deal in t.deals)}
        if sum(sharing.values()) <= max(-difference, 0):
            sharing = dict(prizes)
        total = sum(sharing.values())
        prizes |= {number: cents * (total + difference) // max(total, 1) for number, cents in sharing.items()}
        prizes[next(iter(sharing))] += pool_cents(t) - sum(prizes.values())
    for move in t.prize_moves:
        if move.giver in prizes and move.taker in prizes:
            cents = min(move.cents, prizes[move.giver])
            prizes[move.giver] -= cents
            prizes[move.taker] += cents
    return [replace(placing, prize_cents=prizes[placing.entry]) for placing in found]


def ties_to_break(t: Tournament) -> list[list[int]]:
    """Ties that the house does not let stand."""
    return [tie for tie in ranked_busts(t) if len(tie) > 1] if t.rules.equal_stacks == "best_hand" else []
