"""The floor's rulings. Each answers with every stack before and after, so that a preview shows them."""

from hands.history import finished_deal
from hands.hosting import host_of
from hands.models import PenaltyRow
from hands.recording import record, reopen, tell_observers
from hands.rules.table import corrections, rulings
from hands.rules.table.commands import RuleMend, RuleRewind, Ruling
from hands.rules.table.events import HandCorrected, PenaltyHandOwed, RulingMade, StackChange, StackRecounted
from hands.rules.table.results import HandResult, SeatResult
from hands.rules.table.state import Deal, Table
from hands.rules.table.undo import reopens, taps
from hands.streams import TABLE
from room.kernel.rules.messages import Frozen, in_a_row, message
from room.kernel.work import Work


class RulingAnswer(Frozen):
    # Names the ruling for its incident report.
    version: int
    finding: str
    rule: str
    stacks: tuple[StackChange, ...]


def rule(work: Work, command: Ruling) -> RulingAnswer:
    table = work.state(TABLE, command.table)
    rulings.require_in_time(table, command)
    if rulings.goes_back(table, command):
        if _reopens(table, command):
            table = reopen(work, table, by_ruling=True)
        record(work, table.id, rulings.rule(table, command, work.moment(), work.words()))
    else:
        _correct(work, table, command)
    made = next(each for each in work.appended if isinstance(each.event, RulingMade))
    assert isinstance(made.event, RulingMade)
    say = work.words().say
    return RulingAnswer(made.version, say(made.event.finding), say(made.event.rule), made.event.stacks)


def _reopens(table: Table, command: Ruling) -> bool:
    deal = table.deal
    assert deal is not None
    if not isinstance(command, RuleRewind):
        return deal.result is not None
    return any(reopens(deal, tap) for tap in taps(deal) if tap[0] > command.version)


def _correct(work: Work, table: Table, command: Ruling) -> None:
    id, host, words = table.id, host_of(table), work.words()
    deal = finished_deal(work, table, command.hand)
    before = deal.result
    assert before is not None
    after, finding = corrections.corrected(table, deal, command, work.moment(), words)
    for was, now in zip(before.seats, after.seats, strict=True):
        if now.stack and not was.stack:
            host.undo_bust(work, id, before, was, command)
    asked = after
    means = {
        was.seat: _means(work, id, was) if now.stack < was.stack else 0
        for was, now in zip(before.seats, after.seats, strict=True)
    }
    after, made_up = corrections.within_means(table, before, after, means, command, words)
    if unpaid := sum(max(now.stack - due.stack, 0) for due, now in zip(asked.seats, after.seats, strict=True)):
        finding = in_a_row([finding, message("finding.unpaid", amount=table.amount(unpaid))])
    if made_up:
        finding = in_a_row([finding, message("finding.made_up", amount=table.amount(sum(made_up.values())))])
    claimants = {seat for pot in after.held for seat in after.pots[pot].seats}
    places = {
        was.seat: host.place_of(work, id, was)
        for was, now in zip(before.seats, after.seats, strict=True)
        if (now.stack != was.stack and not host.settles_in_money(work, id, was, now.stack - was.stack))
        or (was in before.busts and was.seat in claimants)
    }
    work.append(TABLE, id, HandCorrected(before, after))
    stacks = []
    for was, now in zip(before.seats, after.seats, strict=True):
        at, seat = places.get(was.seat) or (id, table.seat_of(was.entry))
        if seat is None:
            continue
        there, amount, given = work.state(TABLE, at), now.stack - was.stack, made_up.get(was.seat, 0)
        has = there.behind(seat)
        stacks.append(StackChange(was.seat, was.player, was.name, has, has + given + amount))
        if given:
            why = message("ruling.made_up", hand=command.hand)
            work.append(TABLE, at, StackRecounted(seat, was.player, has, has + given, why))
        if amount:
            there, plays = work.state(TABLE, at), isinstance(command, RuleMend)
            work.append(TABLE, at, corrections.restore(there, seat, amount, (id, command.hand), words, plays=plays))
    if after.void:
        _owe_penalty_hands(work, id, deal, before)
    work.append(TABLE, id, *rulings.made(table, command, finding, tuple(stacks)))
    tell_observers(work, id, before, None if after.void else after)
    host.hand_corrected(work, id, before, after)
    for at in sorted({id, *(place.table for place in places.values())}):
        host.stacks_changed(work, at)


def _means(work: Work, id: str, who: SeatResult) -> int:
    place = host_of(work.state(TABLE, id)).place_now(work, id, who)
    return work.state(TABLE, place.table).behind(place.seat) if place else 0


def _owe_penalty_hands(work: Work, id: str, deal: Deal, result: HandResult) -> None:
    """A void hand counts toward no penalty, unless the floor has since ended it."""
    ended = PenaltyRow.objects.filter(kind__in=("lifted", "withdrawn"), at_ms__gte=result.started_at_ms)
    for who in result.seats:
        if who.seat in deal.serving and not ended.filter(player=who.player).exists():
            place = host_of(work.state(TABLE, id)).place_now(work, id, who)
            if place:
                work.append(TABLE, place.table, PenaltyHandOwed(place.seat, who.player, result.number))
