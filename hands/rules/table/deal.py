"""Folds a hand's events into its table: starting it, ending it, and taking either back."""

from collections.abc import Collection, Iterable
from functools import reduce

from msgspec.structs import replace

from hands.rules.hand import engine
from hands.rules.hand.commands import AwardPot
from hands.rules.hand.events import HandEvent, HandSettled, HandStarted, Raised
from hands.rules.hand.state import Hand
from hands.rules.table.likely_bets import remembered
from hands.rules.table.results import HandResult, SeatResult
from hands.rules.table.state import ButtonState, Deal, Dealt, Happening, HeldPot, Interruption, Played, Table
from room.kernel.rules.messages import Moment


def started(table: Table, event: HandStarted) -> Table:
    assert table.due is not None
    seated = {seat: table.seats[seat] for seat in event.lineup.stacks}
    deal = Deal(
        seats={seat: Dealt(each.player, each.entry, each.name) for seat, each in seated.items()},
        hand=engine.begin(event, table.rules.hand),
        played=(Played(table.version, event),),
        positions=table.due,
        button_before=table.button,
        serving=tuple(seat for seat in event.lineup.penalised if seated[seat].standing.hands_out),
        owing=tuple(seat for seat, each in seated.items() if each.standing.owes_blinds),
    )
    button = ButtonState(table.due)
    return replace(
        table,
        deal=deal,
        previous=table.deal,
        button=button,
        due=None,
        undone=table.undone if table.undone and table.undone[-1].after >= table.version else (),
        hands_begun=event.lineup.number,
    )


def happened(table: Table, event: Happening, version: int) -> Table:
    deal = table.deal
    assert deal is not None
    if isinstance(event, Raised):
        table = replace(table, bets=remembered(table.bets, deal.hand, event, version))
    hand = _after(deal.hand, event)
    deal = replace(deal, hand=hand, played=(*deal.played, Played(version, event)))
    if deal.result is not None:
        return replace(table, deal=_with_its_cards(deal), version=version)
    table = replace(table, deal=deal, version=version)
    return ended(table, result_of(deal, hand.result)) if hand.is_over else table


def _with_its_cards(deal: Deal) -> Deal:
    """Cards may be entered after the award, as a jackpot asks. They change no chips."""
    assert deal.result is not None
    seats = tuple(replace(each, cards=deal.hand.seats[each.seat].cards) for each in deal.result.seats)
    return replace(deal, result=replace(deal.result, seats=seats, boards=deal.hand.boards))


def _after(hand: Hand, event: Happening) -> Hand:
    if isinstance(event, HandEvent):
        return engine.evolve(hand, event)
    if event.stops_clock:
        return replace(hand, clock=None)
    if event.came_back:
        return engine.came_back(hand, event.seat)
    return engine.recounted(hand, event.seat, hand.seats[event.seat].stack + event.chips)


def hands_through(deal: Deal) -> Iterable[tuple[Hand, Played]]:
    """Each event that stands, with the hand just before it; the start, with the hand just after."""
    hand = engine.begin(deal.start, deal.hand.rules)
    yield hand, deal.played[0]
    for step in deal.played[1:]:
        yield hand, step
        hand = _after(hand, step.event)


def without(deal: Deal, versions: Collection[int]) -> Deal:
    """The hand as if these events had never happened."""
    played = tuple(step for step in deal.played if step.version not in versions)
    hand = engine.begin(deal.start, deal.hand.rules)
    for step in played[1:]:
        hand = _after(hand, step.event)
    return replace(deal, hand=hand, played=played)


def result_of(deal: Deal, settled: HandSettled | None) -> HandResult:
    """With nothing settled, the hand is void."""
    lineup = deal.hand.lineup
    antes = {post.seat: post.amount for post in deal.start.posts if post.kind == "big_blind_ante"}
    seats = []
    for seat, who in deal.seats.items():
        began = lineup.stacks[seat]
        stack, cards = (settled.stacks[seat], settled.shown.get(seat, ())) if settled else (began, ())
        seats.append(SeatResult(seat, who.player, who.entry, who.name, began, antes.get(seat, 0), stack, cards))
    result = HandResult(
        lineup.number, deal.start.at_ms, lineup.stakes, lineup.button, tuple(seats), in_part=deal.hand.in_part
    )
    if settled is None:
        return replace(result, void=True)
    return replace(result, pots=settled.pots, levies=settled.levies, showdown=settled.showdown, boards=settled.boards)


def provisional(hand: Hand, moment: Moment) -> tuple[Hand, set[int]]:
    """A showdown settled as if everyone tied for the pots that have no winner yet, and which pots those are."""
    unawarded = set()
    while hand.result is None:
        pot = engine.options(hand).award
        assert pot is not None
        unawarded.add(pot.pot)
        hand = reduce(engine.evolve, engine.decide(hand, AwardPot("", pot.seats), moment), hand)
    return hand, unawarded


def held_in(result: HandResult) -> tuple[HeldPot, ...]:
    entries = {seat.seat: seat.entry for seat in result.seats}
    return tuple(
        HeldPot(
            result.number, index, result.held_from(index), tuple(entries[seat] for seat in result.pots[index].seats)
        )
        for index in result.held
    )


def ended(table: Table, result: HandResult) -> Table:
    assert table.deal is not None
    table = replace(table, deal=replace(table.deal, result=result, ended_at=table.version))
    return _counted(table, 1)


def retracted(table: Table, versions: Collection[int], stops_clock: bool) -> Table:
    deal = table.deal
    assert deal is not None
    table = replace(table, bets=tuple(bet for bet in table.bets if bet.version not in versions))
    if deal.result is not None:
        if deal.ended_at not in versions:
            return replace(table, deal=_with_its_cards(without(deal, versions)))
        table = _counted(table, -1)
    if deal.played[0].version in versions:
        return replace(
            table, deal=table.previous, previous=None, button=deal.button_before, hands_begun=deal.number - 1
        )
    table = replace(table, deal=replace(without(deal, versions), result=None, ended_at=0))
    return happened(table, Interruption(stops_clock=True), table.version) if stops_clock else table


def _counted(table: Table, sign: int) -> Table:
    """Pays out the deal's result and counts the hand as played; with a sign of -1, takes all that back."""
    deal = table.deal
    assert deal is not None and deal.result is not None
    result, hand = deal.result, deal.hand
    if result.void:
        # A void hand is dealt again from the same button, and counts toward nothing.
        return replace(table, button=deal.button_before if sign > 0 else ButtonState(deal.positions))
    seats = dict(table.seats)
    for each in result.seats:
        occupant = seats[each.seat]
        was = occupant.standing
        standing = replace(
            was,
            hands_played=was.hands_played + sign,
            hands_out=was.hands_out - sign * (each.seat in deal.serving),
            clocked=each.seat in (hand.clocked if sign > 0 else hand.lineup.clocked),
            owes_blinds=sign < 0 if each.seat in deal.owing else was.owes_blinds,
        )
        seats[each.seat] = replace(occupant, stack=occupant.stack + sign * each.net, standing=standing)
    ledger = replace(
        table.ledger,
        received=table.ledger.received - sign * result.levied,
        relinquished=table.ledger.relinquished + sign * result.odd_chips,
    )
    held = table.held + held_in(result) if result.held else table.held
    return replace(table, seats=seats, ledger=ledger, held=held, hands_played=table.hands_played + sign)
