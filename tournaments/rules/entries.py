"""Who may enter, and what becomes of an entry before it plays."""

from itertools import chain

from msgspec.structs import replace

from room.kernel.rules.messages import Frozen, Refusal, Text
from room.kernel.rules.words import Words
from tournaments.rules import commands, seating
from tournaments.rules.clock import MINUTE_MS, is_through_level
from tournaments.rules.concessions import conceded
from tournaments.rules.deciding import (
    Breaches,
    Decision,
    LiveTournament,
    TournamentWithLuck,
    allowed,
    entry_in,
    live_entry,
    require,
)
from tournaments.rules.events.desk import EntryMade, EntryMarked, EntryTransferred, SaleMade
from tournaments.rules.prizes import MAX_ENTRIES
from tournaments.rules.sales import offer_sale, paid_by_ticket, paid_for, withdraw
from tournaments.rules.state import Sale, Tournament


class Entrant(Frozen):
    """What the room knows of the player at the desk."""

    player: str
    name: str
    has_league_id: bool = False
    hospitality_paid: bool = False
    # Their seat in another game. Looked for only once this one is under way.
    other_seat: Text | None = None
    # In a league's final, the stack that each qualifier has earned.
    final_stacks: dict[str, int] | None = None


def entry_is_open(live: LiveTournament) -> bool:
    if live.t.day_two:
        return False
    return live.t.phase == "registering" or is_through_level(live, live.t.setup.late_entry_level)


def opens_at_ms(t: Tournament) -> int | None:
    return t.starts_at_ms - t.rules.entry_opens_minutes * MINUTE_MS if t.rules.entry_opens_minutes else None


def month_of(t: Tournament) -> str:
    """The month that a hospitality fee paid here covers."""
    return Words(time_zone=t.time_zone).time(t.starts_at_ms, "%Y-%m")


def times_entered(t: Tournament, player: str) -> int:
    times, number = 0, t.entry_of.get(player)
    while number:
        times += t.entries[number].status != "withdrawn"
        number = t.entries[number].previous
    return times


def _closed(t: Tournament) -> Refusal:
    level = t.setup.late_entry_level
    return Refusal("entry_closed.level" if level else "entry_closed.start", level=level)


def entry_breaches(live: LiveTournament, player: str, *, prepaid: bool = False) -> Breaches:
    t, setup, words = live.t, live.t.setup, Words(time_zone=live.t.time_zone)
    if not entry_is_open(live):
        yield _closed(t)
    if t.phase == "registering" and live.now_ms < (opens_ms := opens_at_ms(t) or 0):
        minutes = t.rules.entry_opens_minutes
        yield words.refusal("entry_not_open", minutes=minutes, opens_ms=opens_ms)
    prepay_by_ms = t.starts_at_ms - t.rules.prepay_closes_minutes * MINUTE_MS
    if prepaid and t.is_scheduled and t.rules.prepay_closes_minutes and live.now_ms >= prepay_by_ms:
        yield words.refusal("prepay_closed", prepay_by_ms=prepay_by_ms)
    if 0 < setup.max_entries <= t.field:
        yield Refusal("field_full", tournament=t.name, max_entries=setup.max_entries)
    if times_entered(t, player) > setup.re_entries:
        yield Refusal(
            "no_re_entry.more" if setup.re_entries else "no_re_entry.any", tournament=t.name, count=setup.re_entries
        )
    if not setup.alternates and not _has_seat_for_one_more(t):
        yield Refusal("no_seat.full")


def _has_seat_for_one_more(t: Tournament) -> bool:
    if t.advance and t.max_tables:
        return t.remaining < t.max_tables * t.setup.seats
    return (t.phase == "registering" and seating.may_add_table(t)) or seating.open_seat_count(t) > len(t.waiting)


def _second_seat(t: Tournament, entrant: Entrant) -> Breaches:
    """Someone who waits for the start, or for an alternate's seat, may play on meanwhile."""
    if entrant.other_seat and _has_seat_for_one_more(t):
        yield Refusal("in_another_game", name=entrant.name, seat=entrant.other_seat)


def _require_not_in(t: Tournament, entrant: Entrant) -> None:
    if (number := t.entry_of.get(entrant.player)) and t.entries[number].is_live:
        raise Refusal("already_entered.tournament", entrant=entrant.name, entry=number)


def enter(
    live: TournamentWithLuck, command: commands.EnterTournament, entrant: Entrant, ticket_cents: int = 0
) -> Decision:
    """`ticket_cents` is what is left on the ticket that the command names."""
    t, setup = live.t, live.t.setup
    require(t, "registering", "running")
    _require_not_in(t, entrant)
    if len(t.entries) >= MAX_ENTRIES:
        raise Refusal("too_many.entries", most=MAX_ENTRIES)
    if command.bonus and not setup.bonus.limit:
        raise Refusal("not_offered.bonus_chips", tournament=t.name)
    breaches = chain(entry_breaches(live, entrant.player, prepaid=command.prepaid), _second_seat(t, entrant))
    earned = (entrant.final_stacks or {}).get(entrant.player)
    if entrant.final_stacks and not earned:
        breaches = chain(breaches, [Refusal("not_qualified", name=entrant.name, tournament=t.name)])
    yield from allowed(breaches, command.override)

    number = len(t.entries) + 1
    shown = entrant.has_league_id if command.league_id_shown is None else command.league_id_shown
    yield EntryMade(number, entrant.player, entrant.name, shown, command.prepaid, command.needs_access)
    on_time = live.now_ms < t.starts_at_ms if t.is_scheduled else t.phase == "registering"
    sale = Sale(
        receipt=t.receipts + 1,
        item="entry",
        chips=earned or setup.starting_stack + on_time * (setup.starting_stack * setup.on_time_bonus_percent // 100),
        method=command.method,
        at_ms=live.now_ms,
        price_cents=setup.buy_in_cents,
        fee_cents=setup.fee_cents,
        bounty_cents=setup.bounty_cents,
        hospitality_cents=0 if entrant.hospitality_paid else setup.hospitality_cents,
        paid_by=None if command.paid_by == entrant.player else command.paid_by,
    )
    sales = [conceded(t, sale, command.concession)]
    if command.bonus:
        sales.append(replace(offer_sale(live, "bonus", command.method, sale.paid_by), receipt=sale.receipt + 1))
    if command.ticket and (on_ticket := min(ticket_cents, sales[0].amount_cents)):
        sales = paid_by_ticket(sales, command.ticket, on_ticket, command.method, command.split)
    else:
        sales = paid_for(sales, command.method, command.split)
    for each in sales:
        yield SaleMade(number, entrant.player, each)
    if t.phase == "registering":
        yield from seat_the_line(live)
    elif not t.waiting and _free_seat_count(t):
        yield from seating.seat(live, "entry", [number])


def _free_seat_count(t: Tournament) -> int:
    """Less the seats that a table which is about to break will need."""
    breaking = sum(seating.capacity(t, order.table) for order in t.orders if order.kind == "break" and order.table)
    return max(seating.open_seat_count(t) - breaking, 0)


def seat_the_line(live: TournamentWithLuck) -> Decision:
    """Before the start nobody waits while there is a seat, or a table to open."""
    while live.t.waiting and not live.t.advance:
        if room := seating.open_seat_count(live.t):
            yield from seating.seat(live, "entry", live.t.waiting[:room])
        elif seating.may_add_table(live.t):
            yield from seating.add_table(live)
        else:
            return


def next_alternate(t: Tournament) -> int | None:
    """The first in line, once there is a seat. A shootout's wild cards wait for the championship."""
    line = (number for number in t.waiting if not (t.is_qualifying and t.entries[number].wild_card))
    first = next(line, None)
    return first if first and t.phase == "running" and _free_seat_count(t) else None


def seat_alternate(live: TournamentWithLuck, command: commands.SeatAlternate) -> Decision:
    t = live.t
    require(t, "running")
    entry = live_entry(t, command.entry)
    if entry.status != "waiting":
        raise Refusal("already_seated.alternate", name=entry.name)
    if (first := next_alternate(t)) is None:
        raise Refusal("no_seat.not_yet")
    if first != command.entry:
        yield from allowed([Refusal("not_next.alternate", name=t.entries[first].name)], command.override)
    yield from seating.seat(live, "entry", [command.entry])
    if live.t.entries[command.entry].table is None:
        raise Refusal("no_seat.kept")


def lapse_alternates(live: LiveTournament) -> Decision:
    t = live.t
    if t.waiting and t.rules.alternates_lapse and t.phase == "running" and not entry_is_open(live):
        for number in t.waiting:
            if not t.entries[number].has_sat:
                yield from withdraw(live, number, "lapsed")


def transfer(live: LiveTournament, command: commands.TransferEntry, entrant: Entrant) -> Decision:
    t = live.t
    require(t, "registering", "running")
    entry = live_entry(t, command.entry)
    _require_not_in(t, entrant)
    if not command.signed:
        raise Refusal("not_signed.ticket", name=entry.name, entrant=entrant.name)
    yield from allowed(_transfer_breaches(t), command.override)
    yield from seating.around(live, command.entry, _transferred(command.entry, entry.player, entrant))


def _transferred(number: int, player_before: str, entrant: Entrant) -> EntryTransferred:
    return EntryTransferred(number, player_before, entrant.player, entrant.name, entrant.has_league_id)


def _transfer_breaches(t: Tournament) -> Breaches:
    if not t.rules.transfers:
        yield Refusal("no_transfers")
    elif t.phase != "registering":
        yield Refusal("too_late.transfer")


def mark(live: LiveTournament, command: commands.MarkEntry) -> Decision:
    t = live.t
    require(t, "registering", "running", "bagged")
    entry = entry_in(t, command.entry)

    def either(asked: bool | None, standing: bool) -> bool:
        return standing if asked is None else asked

    marked = EntryMarked(
        command.entry,
        expected=not either(command.arrived, not entry.expected),
        locked=either(command.locked, entry.locked),
        needs_access=either(command.needs_access, entry.needs_access),
        has_league_id=either(command.league_id_shown, entry.has_league_id),
    )
    if marked == marks_of(t, command.entry):
        raise Refusal("no_change.nothing")
    if marked.has_league_id != entry.has_league_id and t.phase != "registering":
        late = Refusal("too_late.league_id")
        yield from allowed([late], command.override)
    yield marked


def marks_of(t: Tournament, number: int) -> EntryMarked:
    entry = t.entries[number]
    return EntryMarked(number, entry.expected, entry.locked, entry.needs_access, entry.has_league_id)
