"""Taking small chips out of play: by a race, by rounding up, or at face value."""

from room.kernel.rules.messages import Refusal
from tournaments.rules.clock import current_row, level_in_row
from tournaments.rules.commands import ColourUp
from tournaments.rules.deciding import (
    Decision,
    LiveTournament,
    TournamentWithLuck,
    each_once,
    live_entry,
    require,
    require_no_hands,
    stack_of,
    table_in,
)
from tournaments.rules.events.play import ColourUpMethod, EntryStack, TableColouredUp


def unit_due(live: LiveTournament) -> int:
    """The smallest chip that the structure still wants in play."""
    return max(level.colour_up_to for level in live.t.levels[: current_row(live) + 1])


def method_now(live: LiveTournament) -> ColourUpMethod:
    t, row = live.t, current_row(live)
    while level_in_row(t, row).is_break:
        row -= 1
    if 0 < t.rules.face_value_above < level_in_row(t, row).big_blind:
        return "face_value"
    return "round_up" if t.rules.colour_up == "round_up" else "race"


def colour_up(live: TournamentWithLuck, command: ColourUp) -> Decision:
    t, unit = live.t, command.chip_unit
    require(t, "running")
    asked = {command.table: table_in(t, command.table)} if command.table else t.tables
    tables = [id for id, table in asked.items() if table.chip_unit < unit]
    if not tables:
        raise Refusal("no_change.colour_up", unit=unit)
    values = [chip.value for chip in t.setup.chips]
    if values and unit not in values:
        raise Refusal("no_such_chip", tournament=t.name, value=unit)
    require_no_hands(live, tables)
    each_once(each.entry for each in command.odd)
    each_once(command.winners or ())
    reported = {each.entry: each.chips for each in command.odd}
    for number in (*reported, *(command.winners or ())):
        if (entry := live_entry(t, number)).table not in tables or entry.bust:
            raise Refusal("not_at_table.colour_up", name=entry.name)
    for table in tables:
        yield _at_table(live, table, command, reported)


def _at_table(live: TournamentWithLuck, table: str, command: ColourUp, reported: dict[int, int]) -> TableColouredUp:
    t, unit, method = live.t, command.chip_unit, method_now(live)
    stacks = {number: stack_of(live, t.entries[number]) for _, number in sorted(t.tables[table].seats.items())}
    # A stack that is not tapped says nothing about its odd chips.
    tapped = live.felt(table).tapped
    odd = {number: over for number, stack in stacks.items() if (over := reported.get(number, stack * tapped) % unit)}
    if method == "face_value":
        return TableColouredUp(table, unit, method, odd, ())
    winners = set(odd) if method == "round_up" else _race(live, table, command, odd)
    changes = []
    for number, over in odd.items():
        after = max(stacks[number] - over, 0) + unit * (number in winners)
        # A race puts nobody out.
        changes.append(EntryStack(number, stacks[number], after or unit))
    return TableColouredUp(table, unit, method, odd, tuple(changes))


def _race(live: TournamentWithLuck, table: str, command: ColourUp, odd: dict[int, int]) -> set[int]:
    """A card for each odd chip; the highest cards win, one chip a player."""
    t, unit = live.t, command.chip_unit
    awarded = (sum(odd.values()) + (unit - 1 if t.rules.colour_up == "race_rounded_up" else unit // 2)) // unit
    if command.winners is None:
        cards = {number: max(over // t.tables[table].chip_unit, 1) for number, over in odd.items()}
        # The highest of n cards, drawn at once.
        highest = {number: live.random.random() ** (1 / count) for number, count in cards.items()}
        return set(sorted(odd, key=highest.__getitem__, reverse=True)[:awarded])
    winners = {number for number in command.winners if t.entries[number].table == table}
    if len(winners) != awarded or not winners <= odd.keys():
        raise Refusal("bad_race", table=t.tables[table].name, awarded=awarded)
    return winners
