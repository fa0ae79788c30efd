"""How each event of a bounty or a milestone changes a tournament, is told, and is undone."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from room.kernel.rules.messages import Message, Refusal, message
from tournaments.rules.envelopes import EnvelopeBatch, Mystery, total_cents
from tournaments.rules.events import awards as events
from tournaments.rules.state import Entry, Tournament


def evolve(t: Tournament, event: events.AwardEvent) -> tuple[Tournament, dict[int, Entry]]:
    """With the entries that change."""
    match event:
        case events.KnockoutNamed():
            entry = t.entries[event.entry]
            return t, {event.entry: replace(entry, bust=entry.bust and replace(entry.bust, by=event.by))}
        case events.MilestoneReached():
            t = replace(t, milestones=(*t.milestones, event.entry))
            return t, {event.entry: replace(t.entries[event.entry], status="out")}
        case events.MilestoneRetracted():
            t = replace(t, milestones=tuple(number for number in t.milestones if number != event.entry))
            return t, {event.entry: replace(t.entries[event.entry], status="waiting")}
        case events.EnvelopesSealed():
            was = t.mystery or Mystery(0, ())
            batches = (*was.batches, EnvelopeBatch(event.counts, event.commitment))
            return replace(t, mystery=Mystery(event.players, batches, was.opened)), {}
        case events.EnvelopesPutAway():
            return replace(t, mystery=None), {}
    mystery = t.mystery
    assert mystery is not None
    match event:
        case events.EnvelopeDrawn():
            if t.result:
                placings = tuple(
                    replace(each, bounty_cents=each.bounty_cents + event.shares_cents.get(each.entry, 0))
                    for each in t.result.placings
                )
                t = replace(t, result=replace(t.result, placings=placings))
            mystery = replace(mystery, opened={**mystery.opened, event.entry: event.envelope})
        case events.EnvelopeTakenBack():
            mystery = replace(mystery, opened={n: each for n, each in mystery.opened.items() if n != event.entry})
        case events.EnvelopesRevealed():
            revealed = replace(mystery.batches[-1], salt=event.salt, order=event.order)
            mystery = replace(mystery, batches=(*mystery.batches[:-1], revealed))
        case _:
            assert_never(event)
    return replace(t, mystery=mystery), {}


def told(t: Tournament, event: events.AwardEvent) -> Message:
    match event:
        case events.EnvelopesSealed():
            return message(
                "envelopes.committed" if event.commitment else "envelopes.sealed",
                count=sum(event.counts.values()),
                cents=total_cents(event.counts),
                hash=event.commitment,
            )
        case events.EnvelopesPutAway():
            return message("envelopes.put_away")
        case events.EnvelopesRevealed():
            # Not the salt: a preview shows this sentence, and records nothing.
            return message("envelopes.revealed")
    name = t.entries[event.entry].name
    match event:
        case events.KnockoutNamed():
            by = [t.entries[number].name for number in event.by]
            return message("knockout.named" if by else "knockout.unnamed", name=name, by=by)
        case events.EnvelopeDrawn():
            takers = [t.entries[number].name for number in event.shares_cents]
            return message("envelopes.drawn", name=name, cents=event.envelope.cents, takers=takers)
        case events.EnvelopeTakenBack():
            return message("envelopes.taken_back", name=name, cents=event.envelope.cents, reason=event.reason)
        case events.MilestoneReached():
            return message("milestone.reached", name=name)
        case events.MilestoneRetracted():
            return message("milestone.retracted", name=name, reason=event.reason)
    assert_never(event)


def reverse(t: Tournament, event: events.AwardEvent, reason: str) -> Iterator[events.AwardEvent]:
    match event:
        case events.KnockoutNamed():
            yield events.KnockoutNamed(event.entry, ())
        case events.EnvelopeDrawn():
            if not t.mystery or t.mystery.opened.get(event.entry) != event.envelope:
                raise Refusal("later_step.changed")
            yield events.EnvelopeTakenBack(event.entry, event.envelope, reason)
        case events.MilestoneReached():
            if t.entry_of.get(event.player) != event.entry and t.entries[t.entry_of[event.player]].is_live:
                raise Refusal("entered_again", name=t.entries[event.entry].name)
            yield events.MilestoneRetracted(event.entry, event.player, reason)
        case events.EnvelopeTakenBack() | events.MilestoneRetracted():
            raise Refusal("no_undo.step")
        case events.EnvelopesSealed() | events.EnvelopesPutAway() | events.EnvelopesRevealed():
            # The envelopes follow the pool and the field by themselves.
            pass
        case _:
            assert_never(event)
