"""Running out of chips, going out, and coming back."""

from collections.abc import Iterable, Mapping

from hands.rules.table.results import HandResult, SeatResult
from room.kernel.rules.messages import Refusal, Text, message
from tournaments.rules import commands, ending, hand_for_hand, seating
from tournaments.rules.absences import absence_of
from tournaments.rules.chips import pick_up_breaches
from tournaments.rules.clock import is_past_first_break
from tournaments.rules.deciding import (
    Breaches,
    Decision,
    LiveTournament,
    TournamentWithLuck,
    allowed,
    each_once,
    entry_in,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)
from tournaments.rules.events import play
from tournaments.rules.events.night import TournamentReopened
from tournaments.rules.events.seats import EntriesSeated
from tournaments.rules.sales import may_buy
from tournaments.rules.standings import ranked_busts
from tournaments.rules.state import Bust, Entry, Removal, Tournament


def _seat_of(entry: Entry) -> tuple[str, int]:
    if not (entry.table and entry.seat):
        raise Refusal("not_seated.entry", name=entry.name)
    return entry.table, entry.seat


def after_hand(
    live: LiveTournament, table: str, result: HandResult, strengths: Mapping[int, tuple[int, ...]]
) -> Decision:
    """`strengths` holds, by seat, the hands that were shown down."""
    t = live.t
    # A hand takes no lock on its tournament, so one can start in the instant that a chop ends it.
    if t.phase != "running":
        return
    same_hand = (e.bust for who in result.seats if (e := t.entries[int(who.entry)]).bust)
    earlier = next((bust for bust in same_hand if (bust.table, bust.hand) == (table, result.number)), None)
    order = earlier.order if earlier else t.busts + 1
    for who in result.busts:
        entry = t.entries[int(who.entry)]
        if entry.status == "playing" and not stack_of(live, entry):
            bust = Bust(
                order,
                table,
                who.seat,
                live.now_ms,
                hand=result.number,
                starting_stack=who.starting_stack - who.big_blind_ante,
                round=earlier.round if earlier else hand_for_hand.round_at(live, table),
                strength=strengths.get(who.seat, ()),
                from_button=(who.seat - result.button - 1) % t.setup.seats,
                by=knocked_out_by(result, who),
            )
            yield play.EntryBusted(int(who.entry), entry.player, bust)


def knocked_out_by(result: HandResult, who: SeatResult) -> tuple[int, ...]:
    """Whoever won the last pot that the player had chips in."""
    pot = next((pot for pot in reversed(result.pots) if who.seat in pot.seats), result.pots[0] if result.pots else None)
    winners = {share.seat for share in pot.shares} if pot else set()
    return tuple(int(seat.entry) for seat in result.seats if seat.seat in winners)


def follow_stacks(live: LiveTournament, tables: Iterable[str]) -> Decision:
    """After a correction: whoever has chips again is back in, and whoever has none has busted."""
    for number in live.t.felted:
        entry = live.t.entries[number]
        if entry.bust and entry.table and entry.seat and not live.felt(entry.table).out_of_chips(entry.seat):
            yield play.BustRetracted(number, entry.player, entry.bust, message("step.chips_back"))
    for table in tables:
        for seat, number in live.t.tables[table].seats.items() if table in live.t.tables else ():
            entry = live.t.entries[number]
            if not entry.bust and live.felt(table).out_of_chips(seat):
                yield play.EntryBusted(number, entry.player, Bust(live.t.busts + 1, table, seat, live.now_ms))


def put_out(live: LiveTournament, number: int) -> Decision:
    yield from seating.unseat(live, [number])
    yield play.EntryEliminated(number, live.t.entries[number].player)


def put_out_those_who_cannot_rebuy(live: LiveTournament) -> Decision:
    for number in live.t.felted:
        # Whoever is left when the last opponent is disqualified wins, even with no chips.
        if live.t.remaining > 1 and (live.t.deals or not may_buy(live, live.t.entries[number], "rebuy")):
            yield from put_out(live, number)


def decline_rebuy(live: LiveTournament, command: commands.DeclineRebuy) -> Decision:
    require(live.t, "running")
    entry = live_entry(live.t, command.entry, command.table)
    if entry.status != "felted":
        raise Refusal("has_chips.decline", name=entry.name)
    yield from put_out(live, command.entry)


def record(live: LiveTournament, command: commands.RecordBusts) -> Decision:
    t = live.t
    require(t, "running")
    numbers = [reported.entry for reported in command.busts]
    each_once(numbers)
    for reported in command.busts:
        entry = live_entry(t, reported.entry, command.table)
        table, _ = _seat_of(entry)
        if entry.bust:
            raise Refusal("already_busted", name=entry.name)
        require_out_of_hand(live, entry)
        each_once([reported.entry, *reported.by])
        for winner in reported.by:
            entry_in(t, winner)
        if all(number in numbers or t.entries[number].bust for number in t.tables[table].seats.values()):
            raise Refusal("no_winner.busts", table=t.tables[table].name)
        if (reported.starting_stack or 0) > (in_play := sum(t.chips.values())):
            raise Refusal("unlikely_count.in_play", name=entry.name, chips=reported.starting_stack, in_play=in_play)

    tables = {t.entries[number].table for number in numbers}
    yield from hand_for_hand.move_on_for_bust(live, tables)
    round = hand_for_hand.round_for_bust(live.t, tables)
    yield play.TournamentStacksCounted(tuple(play.EntryStack(n, stack_of(live, t.entries[n]), 0) for n in numbers))
    for position, reported in enumerate(command.busts):
        table, seat = _seat_of(entry := t.entries[reported.entry])
        bust = Bust(
            t.busts + 1,
            table,
            seat,
            live.now_ms,
            starting_stack=reported.starting_stack,
            round=round,
            from_button=position,
            by=reported.by,
        )
        yield play.EntryBusted(reported.entry, entry.player, bust)


def _removal_breaches(live: LiveTournament, entry: Entry, cause: Removal) -> Breaches:
    if cause == "forfeit":
        if not live.t.rules.forfeit_and_re_enter:
            yield Refusal("no_forfeit")
        elif is_past_first_break(live):
            yield Refusal("too_late.forfeit")
    elif cause != "disqualified":
        absence = absence_of(live, entry)
        if absence is None:
            yield Refusal("not_overdue.not_away", name=entry.name)
        elif not absence.overdue:
            yield Refusal("not_overdue.time_left", name=entry.name, limit=absence.limit)


def remove(live: LiveTournament, command: commands.RemoveEntry) -> Decision:
    require(live.t, "running")
    number, entry = command.entry, live_entry(live.t, command.entry)
    table, seat = _seat_of(entry)
    require_out_of_hand(live, entry)
    yield from allowed(_removal_breaches(live, entry, command.cause), command.override)
    if command.chips:
        yield from allowed(pick_up_breaches(live, entry, command.chips, command.cause), command.override)
    if not entry.bust:
        stack = stack_of(live, entry)
        if command.chips not in (None, stack):
            counted = play.EntryStack(number, stack, stack := command.chips or 0)
            yield play.TournamentStacksCounted((counted,), live.now_ms)
        yield play.TournamentChipsChanged(command.cause, (play.EntryStack(number, stack, 0),), command.note)
        bust = Bust(live.t.busts + 1, table, seat, live.now_ms, removal=command.cause)
        yield play.EntryBusted(number, entry.player, bust)
    yield from put_out(live, number)


def require_latest_entry(t: Tournament, number: int) -> None:
    entry = t.entries[number]
    later = t.entry_of.get(entry.player)
    while later and later != number:
        if t.entries[later].status != "withdrawn":
            raise Refusal("entered_again", name=entry.name)
        later = t.entries[later].previous


def seat_again(live: TournamentWithLuck, number: int, reason: Text, *, same_seat: bool = False) -> Decision:
    """Puts a player who is out back in a seat, with no chips: their own seat if it is free."""
    entry = live.t.entries[number]
    if live.t.result and live.t.result.ending in ("last_standing", "seats"):
        yield from ending.reopen(live, reason)
    require(live.t, "running")
    if entry.table:
        return
    if entry.status != "out" or entry.bust is None:
        raise Refusal("not_in.no_seat", name=entry.name)
    require_latest_entry(live.t, number)
    table, seat = entry.bust.table, entry.bust.seat
    if same_seat and not _is_free(live.t, table, seat):
        raise Refusal("seat_gone", name=entry.name)
    yield play.EntryReturned(number, entry.player)
    yield from seat_back(live, number, table, seat)


def _is_free(t: Tournament, table: str, seat: int) -> bool:
    return table in seating.standing_tables(t) and seat in seating.free_seats(t, table)


def seat_back(live: TournamentWithLuck, number: int, table: str, seat: int) -> Decision:
    """In that seat if it is free, or else in any."""
    if _is_free(live.t, table, seat):
        yield EntriesSeated("return", (seating.seating_for(live, number, table, seat),), live.now_ms)
        return
    yield from seating.seat(live, "return", [number])
    if live.t.entries[number].table is None:
        yield from seating.add_table(live)
        yield from seating.seat(live, "return", [number])


def take_back_hand(live: TournamentWithLuck, table: str, result: HandResult) -> Decision:
    for who in result.busts:
        number, entry = int(who.entry), live.t.entries[int(who.entry)]
        if (bust := entry.bust) and (bust.table, bust.hand) == (table, result.number):
            reason = message("step.hand_taken_back", hand=result.number)
            yield from seat_again(live, number, reason, same_seat=True)
            yield play.BustRetracted(number, entry.player, bust, reason)
            yield from hand_for_hand.go_back_to(live, bust.round)
    require(live.t, "running")


def reinstate(live: TournamentWithLuck, command: commands.ReinstateEntry) -> Decision:
    entry = entry_in(live.t, command.entry)
    if entry.bust is None:
        raise Refusal("has_chips.not_busted", name=entry.name)
    each_once([command.entry, *(each.entry for each in command.taken_from)])
    if not command.chips or sum(each.chips for each in command.taken_from) > command.chips:
        raise Refusal("bad_amount.reinstate")
    yield from seat_again(live, command.entry, command.reason)
    stacks = [play.EntryStack(command.entry, 0, command.chips)]
    for each in command.taken_from:
        giver = live_entry(live.t, each.entry)
        _seat_of(giver)
        if each.chips > (stack := stack_of(live, giver)):
            raise Refusal("stack_below_zero.giver", name=giver.name, stack=stack, chips=each.chips)
        stacks.append(play.EntryStack(each.entry, stack, stack - each.chips))
    yield play.BustRetracted(command.entry, entry.player, entry.bust, command.reason)
    yield play.TournamentChipsChanged("ruling", tuple(stacks), command.reason)


def break_tie(live: TournamentWithLuck, command: commands.BreakTie) -> Decision:
    t, result = live.t, live.t.result
    require(t, "running", "bagged", "finished")
    if len(command.entries) < 2 or sorted(command.entries) not in map(sorted, ranked_busts(t)):
        raise Refusal("no_tie")
    order = live.random.sample(command.entries, len(command.entries)) if command.by == "draw" else command.entries
    if result:
        yield TournamentReopened(message("step.tie_broken"))
    yield play.TieBroken(tuple(order), command.by)
    if result:
        yield from ending.finish(live, result.ending, result.stacks)
