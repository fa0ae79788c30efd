"""Running out of chips, going out, and coming back."""

from collections.abc import Iterable, Mapping

from hands.rules.table.results import HandResult, SeatResult
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import chips
from tournaments.rules import commands, ending, hand_for_hand, seating
from tournaments.rules.absences import absence_of
from tournaments.rules.clock import is_past_first_break
from tournaments.rules.events import play
from tournaments.rules.events.night import TournamentReopened
from tournaments.rules.events.seats import EntriesSeated
from tournaments.rules.sales import may_buy
from tournaments.rules.scene import (
    Breaches,
    Decision,
    Scene,
    Turn,
    allowed,
    each_once,
    entry_in,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)
from tournaments.rules.standings import ranked_busts
from tournaments.rules.state import Bust, Entry, Removal, Tournament


def _seat_of(entry: Entry) -> tuple[str, int]:
    if not (entry.table and entry.seat):
        raise Refusal("not_seated", f"{entry.name} has no seat. Refund or void the entry instead.")
    return entry.table, entry.seat


def after_hand(scene: Scene, table: str, result: HandResult, strengths: Mapping[int, tuple[int, ...]]) -> Decision:
    """`strengths` holds, by seat, the hands that were shown down."""
    t = scene.t
    # A hand takes no lock on its tournament, so one can start in the instant that a chop ends it.
    if t.phase != "running":
        return
    same_hand = (e.bust for who in result.seats if (e := t.entries[int(who.entry)]).bust)
    earlier = next((bust for bust in same_hand if (bust.table, bust.hand) == (table, result.number)), None)
    order = earlier.order if earlier else t.busts + 1
    for who in result.busts:
        entry = t.entries[int(who.entry)]
        if entry.status == "playing" and not stack_of(scene, entry):
            bust = Bust(
                order,
                table,
                who.seat,
                scene.now_ms,
                hand=result.number,
                starting_stack=who.starting_stack - who.big_blind_ante,
                round=earlier.round if earlier else hand_for_hand.round_at(scene, table),
                strength=strengths.get(who.seat, ()),
                from_button=(who.seat - result.button - 1) % t.setup.seats,
                by=_knocked_out_by(result, who),
            )
            yield play.EntryBusted(int(who.entry), entry.player, bust)


def _knocked_out_by(result: HandResult, who: SeatResult) -> tuple[int, ...]:
    """Whoever won the last pot that the player had chips in."""
    pot = next((pot for pot in reversed(result.pots) if who.seat in pot.seats), result.pots[0] if result.pots else None)
    winners = {share.seat for share in pot.shares} if pot else set()
    return tuple(int(seat.entry) for seat in result.seats if seat.seat in winners)


def follow_stacks(scene: Scene, tables: Iterable[str]) -> Decision:
    """After a correction: whoever has chips again is back in, and whoever has none has busted."""
    for number in scene.t.felted:
        entry = scene.t.entries[number]
        if entry.bust and entry.table and entry.seat and not scene.felt(entry.table).out_of_chips(entry.seat):
            yield play.BustRetracted(number, entry.player, entry.bust, "A correction gave chips back.")
    for table in tables:
        for seat, number in scene.t.tables[table].seats.items() if table in scene.t.tables else ():
            entry = scene.t.entries[number]
            if not entry.bust and scene.felt(table).out_of_chips(seat):
                yield play.EntryBusted(number, entry.player, Bust(scene.t.busts + 1, table, seat, scene.now_ms))


def put_out(scene: Scene, number: int) -> Decision:
    yield from seating.unseat(scene, [number])
    yield play.EntryEliminated(number, scene.t.entries[number].player)


def put_out_those_who_cannot_rebuy(scene: Scene) -> Decision:
    for number in scene.t.felted:
        # Whoever is left when the last opponent is disqualified wins, even with no chips.
        if scene.t.remaining > 1 and (scene.t.deals or not may_buy(scene, scene.t.entries[number], "rebuy")):
            yield from put_out(scene, number)


def decline_rebuy(scene: Scene, command: commands.DeclineRebuy) -> Decision:
    require(scene.t, "running")
    entry = live_entry(scene.t, command.entry, command.table)
    if entry.status != "felted":
        raise Refusal("has_chips", f"{entry.name} still has chips.")
    yield from put_out(scene, command.entry)


def record(scene: Scene, command: commands.RecordBusts) -> Decision:
    t = scene.t
    require(t, "running")
    numbers = [reported.entry for reported in command.busts]
    each_once(numbers)
    for reported in command.busts:
        entry = live_entry(t, reported.entry, command.table)
        table, _ = _seat_of(entry)
        if entry.bust:
            raise Refusal("already_busted", f"{entry.name}'s bust is already recorded.")
        require_out_of_hand(scene, entry)
        each_once([reported.entry, *reported.by])
        for winner in reported.by:
            entry_in(t, winner)
        if all(number in numbers or t.entries[number].bust for number in t.tables[table].seats.values()):
            raise Refusal(
                "no_winner", f"That leaves nobody with chips at {t.tables[table].name}. Someone won the hand."
            )
    yield play.TournamentStacksCounted(tuple(play.EntryStack(n, stack_of(scene, t.entries[n]), 0) for n in numbers))
    for position, reported in enumerate(command.busts):
        table, seat = _seat_of(entry := t.entries[reported.entry])
        bust = Bust(
            t.busts + 1,
            table,
            seat,
            scene.now_ms,
            starting_stack=reported.starting_stack,
            round=t.hand_for_hand.round if t.hand_for_hand else None,
            from_button=position,
            by=reported.by,
        )
        yield play.EntryBusted(reported.entry, entry.player, bust)


def _removal_breaches(scene: Scene, entry: Entry, cause: Removal) -> Breaches:
    if cause == "forfeit":
        if not scene.t.rules.forfeit_and_re_enter:
            yield Refusal("no_forfeit", "In this house a player who leaves is blinded off.")
        elif is_past_first_break(scene):
            yield Refusal("too_late", "Chips may be forfeited only through the first break.")
    elif cause != "disqualified":
        absence = absence_of(scene, entry)
        if absence is None:
            yield Refusal("not_overdue", f"{entry.name} is not marked away, or this house blinds absent players off.")
        elif not absence.overdue:
            yield Refusal("not_overdue", f"{entry.name} still has time: chips are pulled {absence.limit}.")


def remove(scene: Scene, command: commands.RemoveEntry) -> Decision:
    require(scene.t, "running")
    number, entry = command.entry, live_entry(scene.t, command.entry)
    table, seat = _seat_of(entry)
    require_out_of_hand(scene, entry)
    yield from allowed(_removal_breaches(scene, entry, command.cause), command.override)
    if not entry.bust:
        stack = stack_of(scene, entry)
        if command.chips not in (None, stack):
            yield play.TournamentStacksCounted((play.EntryStack(number, stack, stack := command.chips or 0),))
        yield play.TournamentChipsChanged(command.cause, (play.EntryStack(number, stack, 0),), command.note)
        bust = Bust(scene.t.busts + 1, table, seat, scene.now_ms, removal=command.cause)
        yield play.EntryBusted(number, entry.player, bust)
    yield from put_out(scene, number)


def require_latest_entry(t: Tournament, number: int) -> None:
    entry = t.entries[number]
    later = t.entry_of.get(entry.player)
    while later and later != number:
        if t.entries[later].status != "withdrawn":
            raise Refusal("entered_again", f"{entry.name} has entered again. Void that entry first.")
        later = t.entries[later].previous


def seat_again(turn: Turn, number: int, reason: str, *, same_seat: bool = False) -> Decision:
    """Puts a player who is out back in a seat, with no chips: their own seat if it is free."""
    entry = turn.t.entries[number]
    if turn.t.result and turn.t.result.ending == "last_standing":
        yield from ending.reopen(turn, reason)
    require(turn.t, "running")
    if entry.table:
        return
    if entry.status != "out" or entry.bust is None:
        raise Refusal("not_in", f"{entry.name} has no seat to go back to: the entry was withdrawn, or is waiting.")
    require_latest_entry(turn.t, number)
    table, seat = entry.bust.table, entry.bust.seat
    is_free = table in seating.standing_tables(turn.t) and seat in seating.free_seats(turn.t, table)
    if same_seat and not is_free:
        raise Refusal("seat_gone", f"{entry.name}'s seat has been given up. The floor can correct the hand's result.")
    yield play.EntryReturned(number, entry.player)
    if is_free:
        yield EntriesSeated("return", (seating.seating_for(turn, number, table, seat),), turn.now_ms)
        return
    yield from seating.seat(turn, "return", [number])
    if turn.t.entries[number].table is None:
        yield from seating.add_table(turn)
        yield from seating.seat(turn, "return", [number])


def take_back_hand(turn: Turn, table: str, result: HandResult) -> Decision:
    for who in result.busts:
        number, entry = int(who.entry), turn.t.entries[int(who.entry)]
        if (bust := entry.bust) and (bust.table, bust.hand) == (table, result.number):
            reason = f"Hand {result.number} was taken back."
            yield from seat_again(turn, number, reason, same_seat=True)
            yield play.BustRetracted(number, entry.player, bust, reason)
            yield from hand_for_hand.go_back_to(turn, bust.round)
    require(turn.t, "running")


def reinstate(turn: Turn, command: commands.ReinstateEntry) -> Decision:
    entry = entry_in(turn.t, command.entry)
    if entry.bust is None:
        raise Refusal("has_chips", f"{entry.name} has not busted.")
    each_once([command.entry, *(each.entry for each in command.taken_from)])
    if not command.chips or sum(each.chips for each in command.taken_from) > command.chips:
        raise Refusal("bad_amount", "Give the player some chips, and no fewer than are taken from others.")
    yield from seat_again(turn, command.entry, command.reason)
    stacks = [play.EntryStack(command.entry, 0, command.chips)]
    for each in command.taken_from:
        giver = live_entry(turn.t, each.entry)
        _seat_of(giver)
        if each.chips > (stack := stack_of(turn, giver)):
            raise Refusal("stack_below_zero", f"{giver.name} has {chips(stack)}, less than {chips(each.chips)}.")
        stacks.append(play.EntryStack(each.entry, stack, stack - each.chips))
    yield play.BustRetracted(command.entry, entry.player, entry.bust, command.reason)
    yield play.TournamentChipsChanged("ruling", tuple(stacks), command.reason)


def break_tie(turn: Turn, command: commands.BreakTie) -> Decision:
    t, result = turn.t, turn.t.result
    require(t, "running", "bagged", "finished")
    if len(command.entries) < 2 or sorted(command.entries) not in map(sorted, ranked_busts(t)):
        raise Refusal("no_tie", "List all the players who tie for one place, the best first.")
    order = turn.random.sample(command.entries, len(command.entries)) if command.by == "draw" else command.entries
    if result:
        yield TournamentReopened("A tie was broken.")
    yield play.TieBroken(tuple(order), command.by)
    if result:
        yield from ending.finish(turn, result.ending, result.stacks)
