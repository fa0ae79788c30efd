"""A shootout: each table plays to one winner, wild cards fill the gaps, and they all start again."""

from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from tournaments.rules import clock, seating
from tournaments.rules.chips import credit_winner
from tournaments.rules.commands import GiveWildCard, StartChampionship
from tournaments.rules.deciding import (
    Breaches,
    Decision,
    TournamentWithLuck,
    allowed,
    entry_in,
    require,
    require_no_hands,
)
from tournaments.rules.ending import require_everyone_decided
from tournaments.rules.events.desk import SaleMade
from tournaments.rules.events.night import ChampionshipSet
from tournaments.rules.events.play import EntryReturned, EntryStack, TournamentChipsChanged
from tournaments.rules.sales import paid_for
from tournaments.rules.setup import Championship
from tournaments.rules.state import Sale, Tournament


def tables_playing(t: Tournament) -> int:
    return sum(len(table.seats) > 1 for table in t.tables.values())


def wild_cards_given(t: Tournament) -> int:
    return sum(t.entries[number].wild_card for number in t.waiting)


def _hopefuls(t: Tournament) -> list[int]:
    """Out by play, and not by the floor's hand."""
    return [n for n, entry in t.entries.items() if entry.status == "out" and entry.bust and not entry.bust.removal]


def seats_to_fill(t: Tournament) -> int:
    assert t.setup.championship is not None
    coming = sum(bool(table.seats) for table in t.tables.values()) + len(t.waiting)
    return max(t.setup.championship.min_players - coming, 0)


def wild_cards_due(t: Tournament) -> int:
    return min(seats_to_fill(t), len(_hopefuls(t)))


def _championship(t: Tournament) -> Championship:
    require(t, "running")
    if t.setup.championship is None or t.championship:
        raise Refusal("no_championship", tournament=t.name)
    return t.setup.championship


def give_wild_card(live: TournamentWithLuck, command: GiveWildCard) -> Decision:
    t = live.t
    final = _championship(t)
    if command.number != wild_cards_given(t) + 1:
        raise Refusal("wrong_number.wild_card", given=wild_cards_given(t))
    if (command.entry is None) != (command.auction_cents is None):
        raise Refusal("bad_auction")
    hopefuls = _hopefuls(t)
    if not hopefuls or (command.entry and entry_in(t, command.entry) and command.entry not in hopefuls):
        raise Refusal("not_out")
    if not seats_to_fill(t):
        full = Refusal("round_full", min_players=final.min_players)
        yield from allowed([full], command.override)
    number = command.entry or live.random.choice(hopefuls)
    player = t.entries[number].player
    yield EntryReturned(number, player, "auction" if command.entry else "draw")
    if command.auction_cents is not None:
        sale = Sale(t.receipts + 1, "wild_card", 0, command.method, live.now_ms, fee_cents=command.auction_cents)
        if t.setup.cause:
            sale = replace(sale, fee_cents=0, auction_cents=command.auction_cents)
        [sale] = paid_for([sale], command.method, command.split)
        yield SaleMade(number, player, sale)


def _start_breaches(t: Tournament, final: Championship) -> Breaches:
    if playing := tables_playing(t):
        yield Refusal("tables_playing", playing=playing)
    if due := wild_cards_due(t):
        yield Refusal("too_few.championship", min_players=final.min_players, due=due)


def start_championship(live: TournamentWithLuck, command: StartChampionship) -> Decision:
    final = _championship(live.t)
    require_no_hands(live)
    require_everyone_decided(live.t)
    yield from allowed(_start_breaches(live.t, final), command.override)
    for id, table in live.t.tables.items():
        if len(seated := list(table.seats.values())) == 1:
            yield from credit_winner(live, seated[0], -live.felt(id).ledger.recounted)
    yield from seating.unseat(live, seating.seated_at(live.t, live.t.tables))
    finalists = live.t.waiting
    yield TournamentChipsChanged("collected", tuple(EntryStack(n, live.t.entries[n].held, 0) for n in finalists))
    yield ChampionshipSet(True)
    yield TournamentChipsChanged("championship", tuple(EntryStack(n, 0, final.starting_stack) for n in finalists))
    while seating.open_seat_count(live.t) < len(finalists):
        yield from seating.add_table(live)
    yield from seating.redraw(live, "draw", finalists)
    yield clock.set_clock(live, "started", 0, clock.length_ms(live.t, 0), running=True)
