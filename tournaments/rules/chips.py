"""The chips in play: counting them, forfeiting them, and reconciling what was issued with what is there."""

from room.kernel.rules.messages import Frozen, Refusal
from tournaments.rules import commands
from tournaments.rules.clock import MINUTE_MS, played_ms
from tournaments.rules.deciding import (
    Breaches,
    Decision,
    LiveTournament,
    allowed,
    each_once,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)
from tournaments.rules.events.play import (
    ChipInventoryCounted,
    EntryStack,
    TournamentChipsChanged,
    TournamentStacksCounted,
)
from tournaments.rules.state import Entry, Removal, Tournament

# Of play. After that, a count no longer says what a stack is.
COUNT_HOLDS_MS = 30 * MINUTE_MS


class ChipReconciliation(Frozen):
    """In play = issued - removed + rounding. Counted - in play = the difference, which counts and recounts leave."""

    issued: int
    removed: int
    rounding: int
    in_play: int
    counted: int
    difference: int
    # False while some table is not tapped: its stacks are only as fresh as its last count.
    all_tapped: bool


def reconcile(live: LiveTournament) -> ChipReconciliation:
    t = live.t
    felts = [live.felt(table) for table in (*t.tables, *t.broken)]
    issued, rounding = t.chips.get("issued", 0) + t.chips.get("championship", 0), t.chips.get("colour_up", 0)
    issued += max(t.chips.get("carried", 0), 0)
    in_play = sum(t.chips.values()) - sum(felt.ledger.relinquished for felt in felts)
    counted = t.chips_held + sum(felt.chips for felt in felts)
    all_tapped = all(felt.tapped for felt in felts[: len(t.tables)])
    return ChipReconciliation(
        issued, issued + rounding - in_play, rounding, in_play, counted, counted - in_play, all_tapped
    )


def _rests_on_counts(live: LiveTournament) -> bool:
    """A bust that was not tapped leaves its chips with nobody until they are counted."""
    busts = (entry.bust for entry in live.t.entries.values() if entry.bust and not entry.bust.removal)
    return any(bust.hand is None for bust in busts) or not all(live.felt(table).tapped for table in live.t.tables)


def count_breaches(live: LiveTournament) -> Breaches:
    """Before stacks decide money or go into bags."""
    found = reconcile(live)
    if found.difference and _rests_on_counts(live):
        yield Refusal("count_first.total", counted=found.counted, in_play=found.in_play)


def uncounted_breaches(live: LiveTournament) -> Breaches:
    """Stacks that nobody has counted can add up and still be wrong, as the starting stacks do."""
    t = live.t
    for id, table in t.tables.items():
        if not live.felt(id).tapped:
            players = (t.entries[number] for number in table.seats.values())
            if names := [entry.name for entry in players if not _is_freshly_counted(live, entry)]:
                yield Refusal("count_first.table", table=table.name, names=names)


def _is_freshly_counted(live: LiveTournament, entry: Entry) -> bool:
    return entry.counted_at_ms > 0 and played_ms(live.t, entry.counted_at_ms, live.now_ms) <= COUNT_HOLDS_MS


def _too_many(t: Tournament, entry: Entry, chips: int) -> Breaches:
    if chips > (in_play := sum(t.chips.values())):
        yield Refusal("unlikely_count.in_play", name=entry.name, chips=chips, in_play=in_play)


def pick_up_breaches(live: LiveTournament, entry: Entry, chips: int, cause: Removal) -> Breaches:
    if cause == "no_show" and chips > (stack := stack_of(live, entry)):
        yield Refusal("unlikely_count.no_show", name=entry.name, chips=chips, stack=stack)
    else:
        yield from _too_many(live.t, entry, chips)


def credit_winner(live: LiveTournament, number: int, uncounted: int) -> Decision:
    """Where hands were not tapped, the last player left has the chips that nobody counted."""
    entry = live.t.entries[number]
    stack = stack_of(live, entry)
    busts = (each.bust for each in live.t.entries.values() if each.bust and each.bust.table == entry.table)
    last = max(busts, key=lambda bust: bust.order, default=None)
    # After a tapped hand the stacks stay as it left them, so that its last tap can still be undone.
    if uncounted and stack + uncounted > 0 and entry.table and last and last.hand is None and _rests_on_counts(live):
        yield TournamentStacksCounted((EntryStack(number, stack, stack + uncounted),), assumed=True)


def count(live: LiveTournament, command: commands.CountTournamentStacks) -> Decision:
    require(live.t, "running")
    each_once(counted.entry for counted in command.stacks)
    stacks = []
    for counted in command.stacks:
        entry = live_entry(live.t, counted.entry, command.table)
        require_out_of_hand(live, entry)
        if entry.status != "playing":
            raise Refusal("no_stack.count", name=entry.name)
        if not counted.chips:
            raise Refusal("no_stack.bust", name=entry.name)
        yield from allowed(_too_many(live.t, entry, counted.chips), command.override)
        stacks.append(EntryStack(counted.entry, stack_of(live, entry), counted.chips))
    if not stacks:
        raise Refusal("no_change.counts")
    yield TournamentStacksCounted(tuple(stacks), live.now_ms)


def forfeit(live: LiveTournament, command: commands.ForfeitChips) -> Decision:
    require(live.t, "running")
    entry = live_entry(live.t, command.entry)
    require_out_of_hand(live, entry)
    if not entry.table:
        raise Refusal("no_stack.forfeit", name=entry.name)
    stack, unit = stack_of(live, entry), live.t.tables[entry.table].chip_unit
    if stack != command.stack_before:
        raise Refusal("stale.stack", name=entry.name, stack=stack)
    lost = command.chips % unit if command.cause == "small_chips" else command.chips
    if not lost:
        raise Refusal("nothing_forfeited", unit=unit)
    if lost > stack:
        raise Refusal("stack_below_zero.forfeit", name=entry.name, stack=stack, lost=lost)
    yield TournamentChipsChanged(command.cause, (EntryStack(command.entry, stack, stack - lost),))


def count_inventory(live: LiveTournament, command: commands.CountChipInventory) -> Decision:
    counts = {each.value: each.count for each in command.counts}
    values = [chip.value for chip in live.t.setup.chips]
    if len(counts) < len(command.counts):
        raise Refusal("listed_twice.chip")
    for value in counts:
        if not value or (values and value not in values):
            raise Refusal("no_such_chip", tournament=live.t.name, value=value)
    if counts == live.t.inventory.get(command.when):
        raise Refusal("no_change.inventory")
    yield ChipInventoryCounted(command.when, counts)
