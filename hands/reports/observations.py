"""What the leads are drawn from: who lost to whom, who checked down with whom, and who gained by a correction."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hands.reports.table import place
from hands.rules.hand.events import Checked, Folded, HandKilled, Raised, StreetBegan
from hands.rules.table.events import RulingMade, StackRecounted, TapUndone
from hands.rules.table.results import HandResult
from hands.rules.table.state import Deal, Table
from room.audit.hooks import LeadHand
from room.kernel.rules.language import phrase
from room.kernel.rules.record import Record
from room.kernel.rules.words import Words

# Less than this many big blinds changes hands all the time, with no decision behind it.
LEAST_LOSS_BLINDS = 3


class Loss(NamedTuple):
    loser: str
    winner: str
    rivals: tuple[str, ...]
    hand: LeadHand


class HeadsUp(NamedTuple):
    """The streets of one hand that these two played alone, after the first."""

    pair: tuple[str, str]
    streets: int
    checked: int
    hand: LeadHand


class Gain(NamedTuple):
    staff: str
    gainer: str
    present: tuple[str, ...]
    hand: LeadHand


@dataclass
class Observations:
    surrenders: list[Loss] = field(default_factory=list)
    showdowns: list[Loss] = field(default_factory=list)
    heads_ups: list[HeadsUp] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)


def observe(folded: Iterable[tuple[Record, Table]], words: Words) -> Observations:
    """A hand counts as it stands when the next one starts, so that undone taps do not."""
    seen = Observations()
    before: Table | None = None
    counted: set[tuple[str, int]] = set()
    # The first result of a hand whose award was undone, and who undid it.
    undone: dict[tuple[str, int], tuple[str, HandResult]] = {}

    def count(table: Table | None) -> None:
        if table and (deal := table.deal) and deal.result and (table.id, deal.number) not in counted:
            counted.add((table.id, deal.number))
            if not deal.result.in_part:
                seen.surrenders += _losses(table, deal.result, _raised_and_folded(deal), words)
                seen.heads_ups += _heads_up(table, deal, words)
            if deal.result.showdown and not deal.result.void:
                seen.showdowns += _losses(table, deal.result, deal.result.pots[0].seats, words)
            if first := undone.pop((table.id, deal.number), None):
                seen.gains += _gains_by_undo(table, *first, deal.result, words)

    for record, table in folded:
        event, staff = record.event, record.body.by.staff
        was = before.deal if before and before.id == table.id else None
        if was is None or table.deal is None or table.deal.number != was.number:
            count(before)
        elif staff and isinstance(event, TapUndone) and was.result and not table.deal.result:
            undone.setdefault((table.id, was.number), (staff, was.result))
        if staff and table.deal and isinstance(event, StackRecounted | RulingMade):
            seen.gains += _gains_by_count(table, record, event, staff, words)
        before = table
    count(before)
    return seen


def _hand(table: Table, number: int, at_ms: int, note: str, words: Words) -> LeadHand:
    return LeadHand(table.id, place(table, words), number, at_ms, note)


def _losses(table: Table, result: HandResult, seats: Collection[int], words: Words) -> Iterator[Loss]:
    winners = [seat for seat in result.seats if seat.net > 0]
    for seat in result.seats if len(winners) == 1 else ():
        if seat.seat in seats and -seat.net >= LEAST_LOSS_BLINDS * result.stakes.least_bet:
            note = phrase(
                "{name} loses {spell} to {other_name}.",
                name=seat.name,
                spell=table.spell(-seat.net, words.currency),
                other_name=winners[0].name,
            )
            rivals = tuple(other.player for other in result.seats if other is not seat)
            hand = _hand(table, result.number, result.started_at_ms, note, words)
            yield Loss(seat.player, winners[0].player, rivals, hand)


def _raised_and_folded(deal: Deal) -> set[int]:
    raisers = {step.event.seat for step in deal.played if isinstance(step.event, Raised)}
    return {seat for seat in raisers if deal.hand.seats[seat].status == "folded"}


def _heads_up(table: Table, deal: Deal, words: Words) -> Iterator[HeadsUp]:
    live = set(deal.seats)
    pair: list[int] = []
    streets = checked = checks = 0
    for step in deal.played:
        match step.event:
            case Folded() | HandKilled():
                live.discard(step.event.seat)
            case StreetBegan() if len(live) == len(step.event.queue) == 2:
                pair, streets, checks = sorted(live), streets + 1, 0
            case Checked() if pair:
                checks += 1
                checked += checks == 2
            case Raised():
                checks = 0
    if pair:
        one, other = sorted(deal.seats[seat].player for seat in pair)
        note = phrase(
            "Heads-up for {streets} of the later streets, they check through {checked}.",
            streets=streets,
            checked=checked,
        )
        yield HeadsUp((one, other), streets, checked, _hand(table, deal.number, deal.start.at_ms, note, words))


def _gains_by_undo(table: Table, staff: str, first: HandResult, last: HandResult, words: Words) -> Iterator[Gain]:
    present, had = tuple(seat.player for seat in last.seats), {seat.player: seat.net for seat in first.seats}
    for seat in last.seats:
        if (gain := seat.net - had.get(seat.player, seat.net)) > 0:
            note = phrase(
                "The award is undone, and {name} ends {spell} better off.",
                name=seat.name,
                spell=table.spell(gain, words.currency),
            )
            yield Gain(staff, seat.player, present, _hand(table, last.number, last.started_at_ms, note, words))


def _gains_by_count(
    table: Table, record: Record, event: StackRecounted | RulingMade, staff: str, words: Words
) -> Iterator[Gain]:
    assert table.deal is not None
    present = tuple(occupant.player for occupant in table.seats.values())
    ruled = isinstance(event, RulingMade)
    number = event.hand if isinstance(event, RulingMade) else table.deal.number
    for change in event.stacks if isinstance(event, RulingMade) else [event]:
        if change.after > change.before and change.player in present:
            gain, name = table.spell(change.after - change.before, words.currency), words.name("player", change.player)
            note = phrase(
                "A {which} adds {gain} to the stack of {name}.",
                which=phrase("ruling") if ruled else phrase("recount"),
                gain=gain,
                name=name,
            )
            yield Gain(staff, change.player, present, _hand(table, number, record.body.server_time_ms, note, words))
