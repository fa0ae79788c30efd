"""Taking a step back: each of its events is answered by one that reverses it, the last first."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from room.kernel.rules.messages import Frozen, Refusal, Text
from tournaments.rules import seating
from tournaments.rules.busts import require_latest_entry
from tournaments.rules.commands import UndoTournamentStep
from tournaments.rules.deciding import Decision, LiveTournament, require_no_hands, require_out_of_hand, stack_of
from tournaments.rules.ending import require_tables
from tournaments.rules.entries import marks_of
from tournaments.rules.events import TournamentEvent, desk, night, play, seats
from tournaments.rules.evolve import evolve
from tournaments.rules.night import as_edited, check_edit
from tournaments.rules.state import Entry, Seating, Tournament

# A step can be undone only while whichever of these it changed are as it left them.
_FACETS = (
    "setup",
    "phase",
    "clock",
    "hard_stop_ms",
    "announcement",
    "orders",
    "apart",
    "final_table",
    "hand_for_hand",
    "inventory",
    "deals",
)
_FOR_GOOD = (night.TournamentCreated, night.TournamentStepUndone, seats.TournamentTablesClosed)
_RULINGS = (night.TournamentReopened, play.BustRetracted, desk.PrizeTakenBack)


class Step(Frozen):
    """The events that one command added to the tournament."""

    first_version: int
    events: tuple[TournamentEvent, ...]
    sentence: Text
    # Sent to a table, or by the clock, and not to the tournament.
    from_elsewhere: bool


def why_it_stands(t: Tournament, step: Step) -> Refusal | None:
    """What can be told without going back through the log."""
    if step.first_version in t.undone:
        return Refusal("already_undone")
    if any(isinstance(event, _FOR_GOOD + _RULINGS) for event in step.events):
        return Refusal("no_undo.step")
    if step.from_elsewhere:
        return Refusal("no_undo.elsewhere")
    return None


def undo(
    live: LiveTournament, command: UndoTournamentStep, step: Step, before: Tournament, *, dealt_on: bool
) -> Decision:
    if refusal := why_it_stands(live.t, step):
        raise refusal
    states = [before]
    for event in step.events:
        states.append(evolve(states[-1], event))
    _require_nothing_rests_on(before, states.pop(), live.t)
    if dealt_on and not command.by_ruling:
        raise Refusal("needs_ruling")
    last_version = step.first_version + len(step.events) - 1
    yield night.TournamentStepUndone(step.first_version, last_version, step.sentence, command.reason, command.by_ruling)
    for event, was in zip(reversed(step.events), reversed(states), strict=True):
        if isinstance(event, desk.DeskEvent):
            yield from _at_the_desk(live, event, was, command.reason)
        elif isinstance(event, seats.SeatEvent):
            yield from _in_the_seats(live, event, was)
        elif isinstance(event, play.PlayEvent):
            yield from _in_play(live, event, was, command.reason)
        else:
            yield from _through_the_night(live, event, was, command.reason)


def _require_nothing_rests_on(before: Tournament, after: Tournament, now: Tournament) -> None:
    def core(entry: Entry) -> object:
        return entry.player, entry.status, entry.table, entry.seat, set(entry.sales), entry.bust

    changed = [facet for facet in _FACETS if getattr(before, facet) != getattr(after, facet)]
    only_paid = before.takings != after.takings and before.sold == after.sold
    if not only_paid:
        require_tables(now)
        if (now.phase, now.championship) != (after.phase, after.championship) and (
            (after.phase, now.phase, now.championship) != ("registering", "running", False)
        ):
            raise Refusal("later_step.moved_on")
    if any(getattr(now, facet) != getattr(after, facet) for facet in changed):
        raise Refusal("later_step.changed")
    if before.phase == "registering" != after.phase and any(entry.bust for entry in now.entries.values()):
        raise Refusal("later_step.bust")
    for number, entry in after.entries.items():
        if entry is not before.entries.get(number) and core(entry) != core(now.entries[number]):
            raise Refusal("later_step.entry", name=entry.name)


def _through_the_night(live: LiveTournament, event: night.NightEvent, was: Tournament, reason: str) -> Decision:
    match event:
        case night.TournamentEdited():
            check_edit(live.t, was.setup)
            yield as_edited(was)
        case night.TournamentStarted():
            require_no_hands(live)
            yield night.TournamentStartRetracted()
        case night.LevelClockSet():
            if event.cause not in ("level", "hard_stop"):
                yield night.LevelClockSet("undone", was.clock, live.now_ms)
        case night.HardStopSet():
            yield night.HardStopSet(was.hard_stop_ms)
        case night.AnnouncementMade():
            yield night.AnnouncementMade(was.announcement)
        case night.TournamentBagged():
            yield night.TournamentResumed()
        case night.TournamentResumed():
            yield night.TournamentBagged()
        case night.ChampionshipSet():
            yield night.ChampionshipSet(was.championship)
        case night.PrizeDealAgreed():
            yield night.PrizeDealVoided(event.deal, reason)
        case night.PrizeDealVoided():
            if (live.t.field, live.t.takings.revenue_cents) != (was.field, was.takings.revenue_cents):
                raise Refusal("later_step.pool")
            yield night.PrizeDealAgreed(event.before)
        case night.TournamentFinished() | night.TournamentCancelled():
            yield night.TournamentReopened(reason)
        case night.RuleSetAside():
            pass
        case (
            night.TournamentCreated()
            | night.TournamentStepUndone()
            | night.TournamentStartRetracted()
            | night.TournamentReopened()
        ):
            raise Refusal("no_undo.step")
        case _:
            assert_never(event)


def _at_the_desk(live: LiveTournament, event: desk.DeskEvent, was: Tournament, reason: str) -> Decision:
    number, entry = event.entry, live.t.entries[event.entry]
    match event:
        case desk.EntryMade():
            if entry.held:
                yield play.TournamentChipsChanged("refund", (play.EntryStack(number, entry.held, 0),))
            yield desk.EntryWithdrawn(number, entry.player, "void")
        case desk.EntryWithdrawn():
            require_latest_entry(live.t, number)
            yield desk.EntryRestored(number, entry.player)
            if was.entries[number].status == "out":
                yield play.EntryEliminated(number, entry.player)
        case desk.EntryTransferred():
            first = was.entries[number]
            if (other := live.t.entry_of.get(first.player)) and live.t.entries[other].is_live:
                raise Refusal("later_step.entered_again", name=first.name)
            yield desk.EntryTransferred(number, entry.player, first.player, first.name, first.has_league_id)
        case desk.EntryMarked():
            yield marks_of(was, number)
        case desk.SaleMade():
            require_out_of_hand(live, entry)
            if (stack := stack_of(live, entry)) < event.sale.chips:
                yield play.TournamentChipsChanged("refund", (play.EntryStack(number, stack, event.sale.chips),))
            yield desk.SaleVoided(number, entry.player, event.sale, reason)
        case desk.SaleRefunded() | desk.SaleVoided():
            yield desk.SaleMade(number, entry.player, event.sale)
        case desk.PrizePaid():
            if event.payout not in entry.payouts:
                raise Refusal("later_step.payment")
            yield desk.PrizeTakenBack(number, entry.player, event.payout, reason)
        case desk.EntryRenamed() | desk.EntryRestored() | desk.PrizeTakenBack():
            raise Refusal("no_undo.step")
        case _:
            assert_never(event)


def _in_the_seats(live: LiveTournament, event: seats.SeatEvent, was: Tournament) -> Decision:
    t = live.t
    match event:
        case seats.TournamentTableAdded():
            if event.table not in t.tables or t.tables[event.table].seats or len(t.tables) == 1:
                raise Refusal("later_step.table_used", name=event.name)
            yield seats.TournamentTableBroken(event.table)
        case seats.TournamentTableBroken() if event.table in t.broken:
            table = t.broken[event.table]
            yield seats.TournamentTableAdded(event.table, table.name, table.chip_unit, live.felt(event.table).tapped)
        case seats.TournamentTableArranged() if event.table in t.tables:
            table = was.tables[event.table]
            yield seats.TournamentTableArranged(event.table, table.unusable, table.accessible, table.may_halt)
        case seats.TournamentGameChosen() if event.table in t.tables:
            yield seats.TournamentGameChosen(event.table, was.tables[event.table].game)
        case seats.EntriesSeated():
            yield from seating.unseat(live, [each.entry for each in event.seatings if each.from_table is None])
            moves = [each for each in event.seatings if each.from_table]
            yield from _seat_back(live, [replace(each, table=each.from_table, seat=each.from_seat) for each in moves])
        case seats.EntriesUnseated():
            yield from _seat_back(live, event.seatings)
        case seats.PlayersKeptApart():
            yield seats.PlayersKeptApart(event.players, not event.apart)
        case seats.SeatingOrdered():
            yield seats.SeatingOrderEnded(event.order, carried_out=False)
        case seats.FinalTableSet():
            yield seats.FinalTableSet(was.final_table)
        case seats.TournamentTableBroken() | seats.TournamentTableArranged() | seats.TournamentGameChosen():
            # The table has since been opened again, or broken.
            pass
        case seats.SeatingOrderEnded():
            # The move is taken back by its own events, and is not ordered again.
            pass
        case seats.TournamentTablesClosed():
            raise Refusal("no_undo.step")
        case _:
            assert_never(event)


def _seat_back(live: LiveTournament, places: Sequence[Seating]) -> Decision:
    t, moving = live.t, {place.entry for place in places}
    for place in places:
        table = t.tables.get(place.table)
        taken = table.seats | seating.reserved(t, place.table) if table else {}
        if table is None or place.seat in table.unusable or taken.get(place.seat, place.entry) not in moving:
            raise Refusal("later_step.seat", name=t.entries[place.entry].name)
    if places:
        seatings = tuple(seating.seating_for(live, place.entry, place.table, place.seat) for place in places)
        yield seats.EntriesSeated("return", seatings, live.now_ms)


def _in_play(live: LiveTournament, event: play.PlayEvent, was: Tournament, reason: str) -> Decision:
    match event:
        case play.EntryBusted():
            yield play.BustRetracted(event.entry, event.player, event.bust, reason)
        case play.EntryRebought() | play.EntryReturned():
            entry = was.entries[event.entry]
            assert entry.bust is not None
            yield play.EntryBusted(event.entry, entry.player, entry.bust)
            if entry.status == "out":
                yield play.EntryEliminated(event.entry, entry.player)
        case play.EntryEliminated():
            require_latest_entry(live.t, event.entry)
            yield play.EntryReturned(event.entry, event.player)
        case play.TieBroken():
            yield play.TieBroken(event.entries, "undone")
        case play.TournamentChipsChanged():
            yield play.TournamentChipsChanged(event.cause, _reversed(live, event.stacks), reason)
        case play.TournamentStacksCounted():
            yield play.TournamentStacksCounted(_reversed(live, event.stacks, seated=True))
        case play.TableColouredUp():
            if event.table not in live.t.tables or live.t.tables[event.table].chip_unit != event.chip_unit:
                raise Refusal("later_step.table")
            unit = was.tables[event.table].chip_unit
            yield play.TableColouredUp(event.table, unit, "undone", {}, _reversed(live, event.stacks, seated=True))
        case play.ChipInventoryCounted():
            yield play.ChipInventoryCounted(event.when, was.inventory.get(event.when, {}))
        case play.HandForHandSet():
            yield play.HandForHandSet(was.hand_for_hand, was.hand_for_hand_waived)
        case play.BustRetracted():
            raise Refusal("no_undo.step")
        case _:
            assert_never(event)


def _reversed(
    live: LiveTournament, stacks: Iterable[play.EntryStack], *, seated: bool = False
) -> tuple[play.EntryStack, ...]:
    """The same differences the other way, from the stacks as they are now."""
    found = []
    for change in stacks:
        entry = live.t.entries[change.entry]
        stack = stack_of(live, entry)
        after = stack + change.before - change.after
        if after < 0 or (after and not entry.is_live) or (seated and not entry.table):
            raise Refusal("later_step.chips", name=entry.name)
        found.append(play.EntryStack(change.entry, stack, after))
    return tuple(found)
