"""A shootout: each table plays to one winner, wild cards fill the gaps, and they all start again."""

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import counted
from tournaments.rules import clock, seating
from tournaments.rules.chips import credit_winner
from tournaments.rules.commands import GiveWildCard, StartChampionship
from tournaments.rules.ending import require_everyone_decided
from tournaments.rules.events.desk import SaleMade
from tournaments.rules.events.night import ChampionshipSet
from tournaments.rules.events.play import EntryReturned, EntryStack, TournamentChipsChanged
from tournaments.rules.scene import Breaches, Decision, Turn, allowed, entry_in, require, require_no_hands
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
        raise Refusal("no_championship", f"{t.name} has no championship round still to start.")
    return t.setup.championship


def give_wild_card(turn: Turn, command: GiveWildCard) -> Decision:
    t = turn.t
    final = _championship(t)
    if command.number != wild_cards_given(t) + 1:
        raise Refusal("wrong_number", f"{counted(wild_cards_given(t), 'wild card')} given so far. Look again.")
    if (command.entry is None) != (command.auction_cents is None):
        raise Refusal("bad_auction", "For a seat sold at auction, name both the buyer and the price.")
    hopefuls = _hopefuls(t)
    if not hopefuls or (command.entry and entry_in(t, command.entry) and command.entry not in hopefuls):
        raise Refusal("not_out", "A wild card goes to a player who has lost their chips in the first round.")
    if not seats_to_fill(t):
        full = Refusal("round_full", f"Wild cards only fill the championship round up to {final.min_players} players.")
        yield from allowed([full], command.override)
    number = command.entry or turn.random.choice(hopefuls)
    player = t.entries[number].player
    yield EntryReturned(number, player, "auction" if command.entry else "draw")
    if command.auction_cents is not None:
        sale = Sale(t.receipts + 1, "wild_card", 0, command.method, turn.now_ms, fee_cents=command.auction_cents)
        yield SaleMade(number, player, sale)


def _start_breaches(t: Tournament, final: Championship) -> Breaches:
    if playing := tables_playing(t):
        yield Refusal("tables_playing", f"There is no winner yet at {counted(playing, 'table')}.")
    if due := wild_cards_due(t):
        yield Refusal(
            "too_few", f"The championship needs {final.min_players} players. Give {counted(due, 'more wild card')}."
        )


def start_championship(turn: Turn, command: StartChampionship) -> Decision:
    final = _championship(turn.t)
    require_no_hands(turn)
    require_everyone_decided(turn.t)
    yield from allowed(_start_breaches(turn.t, final), command.override)
    for id, table in turn.t.tables.items():
        if len(seated := list(table.seats.values())) == 1:
            yield from credit_winner(turn, seated[0], -turn.felt(id).ledger.recounted)
    yield from seating.unseat(turn, seating.seated_at(turn.t, turn.t.tables))
    finalists = turn.t.waiting
    yield TournamentChipsChanged("collected", tuple(EntryStack(n, turn.t.entries[n].held, 0) for n in finalists))
    yield ChampionshipSet(True)
    yield TournamentChipsChanged("championship", tuple(EntryStack(n, 0, final.starting_stack) for n in finalists))
    while seating.open_seat_count(turn.t) < len(finalists):
        yield from seating.add_table(turn)
    yield from seating.redraw(turn, "draw", finalists)
    yield clock.set_clock(turn, "started", 0, clock.length_ms(turn.t, 0), running=True)
