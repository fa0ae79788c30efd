"""Taking back a tap: the dealer's undo, and the floor's rewind."""

from collections.abc import Collection

from hands.rules.hand import engine
from hands.rules.hand.events import HandEvent
from hands.rules.table import floor
from hands.rules.table.deal import without
from hands.rules.table.dealing import one_tap
from hands.rules.table.events import PlayRetracted, StackChange, TapUndone
from hands.rules.table.evolve import evolve
from hands.rules.table.sentences import accounts
from hands.rules.table.state import Deal, Table
from room.kernel.rules.messages import Event, Moment, Refusal, in_a_row, message
from room.kernel.rules.words import Words


def taps(deal: Deal) -> list[list[int]]:
    """The versions of the events that stand, tap by tap."""
    found: list[list[int]] = []
    for step in deal.played:
        if isinstance(step.event, HandEvent):
            if not step.event.same_tap:
                found.append([])
            found[-1].append(step.version)
    return found


def open_deal(table: Table) -> Deal:
    """The hand that the dealer can still go back into."""
    deal = table.deal
    if deal is None or table.closed or (deal.result and deal.ended_at < table.emptied_at):
        raise Refusal("nothing_to_undo")
    return deal


def last_tap(table: Table) -> list[int]:
    """What an undo would take back."""
    deal = open_deal(table)
    tap = taps(deal)[-1]
    if tap[0] < deal.ruled_at:
        raise Refusal("ruled_on")
    return tap


def reopens(deal: Deal, versions: Collection[int]) -> bool:
    return deal.result is not None and deal.ended_at in versions


def undo(table: Table, moment: Moment, words: Words) -> list[Event]:
    tap, deal = last_tap(table), table.deal
    assert deal is not None
    if reopens(deal, tap):
        require_reopenable(table, by_ruling=False)
    retracted = PlayRetracted(deal.number, tuple(tap), _stops_clock(deal, tap, moment))
    after = evolve(table, retracted)
    require_solvent(after)
    what = in_a_row(text for version, text in accounts(deal, words, tap[0]))
    stacks = tuple(change for change in stack_changes(table, after, table.seats) if change.before != change.after)
    undone = TapUndone(deal.number, retracted.retracts, what, stacks, retracted.stops_clock)
    return [undone, *resumed(after, moment), *floor.ended_with(table, tap)]


def retract(table: Table, versions: Collection[int], moment: Moment) -> PlayRetracted:
    deal = table.deal
    assert deal is not None
    if reopens(deal, versions):
        require_reopenable(table, by_ruling=True)
    return PlayRetracted(deal.number, tuple(sorted(versions)), _stops_clock(deal, versions, moment))


def resumed(table: Table, moment: Moment) -> list[HandEvent]:
    """What follows by itself: a recount can leave a player all-in, and a rewind can end on a hand that is decided."""
    return one_tap(engine.carry_on(table.running.hand, moment), follows=True) if table.running else []


def stack_changes(before: Table, after: Table, seats: Collection[int]) -> tuple[StackChange, ...]:
    seated = ((seat, before.seats[seat]) for seat in seats)
    return tuple(StackChange(seat, it.player, it.name, before.behind(seat), after.behind(seat)) for seat, it in seated)


def require_reopenable(table: Table, *, by_ruling: bool) -> None:
    """Once something else rests on a hand's result, going back takes a ruling; and some things bar even that."""
    deal = table.deal
    assert deal is not None and deal.result is not None
    instead = message("instead.rule") if by_ruling else message("instead.call")
    for dealt in deal.result.seats:
        now = table.seats.get(dealt.seat)
        if now is None or now.entry != dealt.entry:
            raise Refusal("rests_on_it.left", name=dealt.name, seat=dealt.seat, instead=instead)
        restacked = table.restacked_at.get(dealt.seat, 0) > deal.ended_at
        if now.stack < dealt.stack or (restacked and not by_ruling):
            raise Refusal("rests_on_it.restacked", name=dealt.name, instead=instead)


def floor_may_reopen(table: Table) -> bool:
    """Everyone still has their seat and their chips, or busted from a seat that is still free."""
    assert table.deal is not None and table.deal.result is not None
    now = {each: table.seats.get(each.seat) for each in table.deal.result.seats}
    return all((who.entry == it.entry and who.stack >= it.stack) if who else not it.stack for it, who in now.items())


def require_solvent(table: Table) -> None:
    """A recount stands through an undo, so it can leave less than had been bet before it."""
    deal = table.running
    for seat, holding in deal.hand.seats.items() if deal else ():
        if holding.left < 0 or holding.behind < 0:
            name, short = table.seats[seat].name, table.amount(-min(holding.left, holding.behind))
            raise Refusal("stack_below_zero.undo", name=name, short=short)


def _stops_clock(deal: Deal, versions: Collection[int], moment: Moment) -> bool:
    """Otherwise taking back a mis-tap would kill the hand at once."""
    if not deal.hand.clocked:
        return False
    clock = without(deal, set(versions) - {deal.played[0].version}).hand.clock
    return clock is not None and clock.ends_at_ms <= moment.now_ms
