"""The chips in play: counting them, forfeiting them, and reconciling what was issued with what is there."""

from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.rules.words import chips
from tournaments.rules import commands
from tournaments.rules.events.play import (
    ChipInventoryCounted,
    EntryStack,
    TournamentChipsChanged,
    TournamentStacksCounted,
)
from tournaments.rules.scene import (
    Breaches,
    Decision,
    Scene,
    each_once,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)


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


def reconcile(scene: Scene) -> ChipReconciliation:
    t = scene.t
    felts = [scene.felt(table) for table in (*t.tables, *t.broken)]
    issued, rounding = t.chips.get("issued", 0) + t.chips.get("championship", 0), t.chips.get("colour_up", 0)
    in_play = sum(t.chips.values()) - sum(felt.ledger.relinquished for felt in felts)
    counted = t.chips_held + sum(felt.chips for felt in felts)
    all_tapped = all(felt.tapped for felt in felts[: len(t.tables)])
    return ChipReconciliation(
        issued, issued + rounding - in_play, rounding, in_play, counted, counted - in_play, all_tapped
    )


def _rests_on_counts(scene: Scene) -> bool:
    """A bust that was not tapped leaves its chips with nobody until they are counted."""
    busts = (entry.bust for entry in scene.t.entries.values() if entry.bust and not entry.bust.removal)
    return any(bust.hand is None for bust in busts) or not all(scene.felt(table).tapped for table in scene.t.tables)


def count_breaches(scene: Scene) -> Breaches:
    """Before stacks decide money or go into bags."""
    found = reconcile(scene)
    if found.difference and _rests_on_counts(scene):
        yield Refusal(
            "count_first",
            f"The stacks add up to {chips(found.counted)}, and {chips(found.in_play)} are in play. Count the stacks.",
        )


def credit_winner(scene: Scene, number: int, uncounted: int) -> Decision:
    """Where hands were not tapped, the last player left has the chips that nobody counted."""
    entry = scene.t.entries[number]
    stack = stack_of(scene, entry)
    busts = (each.bust for each in scene.t.entries.values() if each.bust and each.bust.table == entry.table)
    last = max(busts, key=lambda bust: bust.order, default=None)
    # After a tapped hand the stacks stay as it left them, so that its last tap can still be undone.
    if uncounted and stack + uncounted > 0 and entry.table and last and last.hand is None and _rests_on_counts(scene):
        yield TournamentStacksCounted((EntryStack(number, stack, stack + uncounted),))


def count(scene: Scene, command: commands.CountTournamentStacks) -> Decision:
    require(scene.t, "running")
    each_once(counted.entry for counted in command.stacks)
    stacks = []
    for counted in command.stacks:
        entry = live_entry(scene.t, counted.entry, command.table)
        require_out_of_hand(scene, entry)
        if entry.status != "playing":
            raise Refusal("no_stack", f"{entry.name} has no stack on a table to count.")
        if not counted.chips:
            raise Refusal("no_stack", f"If {entry.name} has no chips, record the bust instead.")
        stacks.append(EntryStack(counted.entry, stack_of(scene, entry), counted.chips))
    if not stacks:
        raise Refusal("no_change", "Give at least one count.")
    yield TournamentStacksCounted(tuple(stacks))


def forfeit(scene: Scene, command: commands.ForfeitChips) -> Decision:
    require(scene.t, "running")
    entry = live_entry(scene.t, command.entry)
    require_out_of_hand(scene, entry)
    if not entry.table:
        raise Refusal("no_stack", f"{entry.name} has no stack on a table.")
    stack, unit = stack_of(scene, entry), scene.t.tables[entry.table].chip_unit
    if stack != command.stack_before:
        raise Refusal("stale", f"{entry.name}'s stack is now {chips(stack)}. Look again, then repeat it.")
    lost = command.chips % unit if command.cause == "small_chips" else command.chips
    if not lost:
        raise Refusal("nothing_forfeited", f"Those change evenly into {chips(unit)}s, so nothing is forfeited.")
    if lost > stack:
        raise Refusal("stack_below_zero", f"{entry.name} has {chips(stack)}, which is less than {chips(lost)}.")
    yield TournamentChipsChanged(command.cause, (EntryStack(command.entry, stack, stack - lost),))


def count_inventory(scene: Scene, command: commands.CountChipInventory) -> Decision:
    counts = {each.value: each.count for each in command.counts}
    values = [chip.value for chip in scene.t.setup.chips]
    if len(counts) < len(command.counts):
        raise Refusal("listed_twice", "List each chip's value once.")
    for value in counts:
        if not value or (values and value not in values):
            raise Refusal("no_such_chip", f"{scene.t.name} has no chip worth {chips(value)}.")
    if counts == scene.t.inventory.get(command.when):
        raise Refusal("no_change", "That count is already recorded.")
    yield ChipInventoryCounted(command.when, counts)
