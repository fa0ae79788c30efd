"""When a flight stops, and what happens to a bag that is opened."""

from room.kernel.rules.messages import Chips, Message, Refusal, message
from tournaments.rules import clock
from tournaments.rules.commands import EntryNumber, TournamentCommand
from tournaments.rules.deciding import Decision, LiveTournament, live_entry, require, require_out_of_hand, stack_of
from tournaments.rules.entries import entry_is_open
from tournaments.rules.events.play import EntryStack, TournamentChipsChanged
from tournaments.rules.events.stages import BagOpened
from tournaments.rules.stage import share_of
from tournaments.rules.state import Tournament


class OpenBag(TournamentCommand, tag="tournament.open_bag"):
    entry: EntryNumber
    # What the sender saw on record, and what the bag held.
    tag: Chips
    chips: Chips


def bags_due(t: Tournament) -> int:
    """0 for a flight that does not stop at a share of its field."""
    return share_of(t.field, t.flight.rule.stop_percent) if t.flight else 0


def why_it_stops(live: LiveTournament) -> Message | None:
    t, flight = live.t, live.t.flight
    if flight is None or t.phase != "running":
        return None
    if flight.stop_at_ms and live.now_ms >= flight.stop_at_ms:
        return message("flight_stop.time")
    level = flight.rule.stop_level
    if level and clock.number_of_row(t, clock.next_level_row(t, clock.current_row(live))) > level:
        return message("flight_stop.level", level=level)
    if t.remaining == 1 or (t.remaining <= bags_due(t) and not entry_is_open(live)):
        return message("flight_stop.share", count=t.remaining)
    return None


def stop_when_due(live: LiveTournament) -> Decision:
    if why_it_stops(live):
        yield from clock.run_or_stop(live, "paused", running=False)


def open_bag(live: LiveTournament, command: OpenBag) -> Decision:
    """The difference from the tag goes on the stack as it is now, since blinds may have been posted from it."""
    t, number = live.t, command.entry
    require(t, "registering", "running")
    entry = live_entry(t, number)
    if number not in t.bags:
        raise Refusal("no_bag", name=entry.name)
    if command.tag != t.bags[number]:
        raise Refusal("stale.bag", name=entry.name, chips=t.bags[number])
    if command.chips == command.tag:
        raise Refusal("no_change.bag", name=entry.name)
    require_out_of_hand(live, entry)
    stack, over = stack_of(live, entry), command.chips - command.tag
    if stack + over <= 0 or command.chips > sum(t.chips.values()):
        raise Refusal("unlikely_count.bag", name=entry.name, chips=command.chips, tag=command.tag)
    yield BagOpened(number, entry.player, command.tag, command.chips)
    yield TournamentChipsChanged("bag", (EntryStack(number, stack, stack + over),))
