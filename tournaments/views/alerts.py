"""What comes to the top of the director's screen."""

from collections.abc import Iterable

from room.kernel.rules.messages import Frozen, say
from room.kernel.work import Reader
from tournaments.loading import TournamentReader
from tournaments.rules.alerts import TournamentAlert, alerts, next_alert_ms
from tournaments.rules.sentences import moves_made
from tournaments.rules.standings import placings, ties_to_break
from tournaments.rules.state import Tournament
from tournaments.views.board import OneTournament

BUSTS_SHOWN = 2
MOVES_SHOWN = 30
IS_NEWS_FOR_MS = 180_000


class NamedEntry(Frozen):
    entry: int
    name: str


class FreshBust(Frozen):
    entry: int
    name: str
    place: int
    tied: int
    prize_cents: int
    table: str
    # None where the hand was not tapped.
    hand: int | None


class NightAlerts(Frozen):
    alerts: list[TournamentAlert]
    busts: list[FreshBust]
    # Who has just been given another seat, for the floor to call out.
    moves: list[str]
    # Who is in each tie that an alert speaks of, in the alerts' order.
    ties: list[tuple[NamedEntry, ...]]


def named(t: Tournament, numbers: Iterable[int]) -> tuple[NamedEntry, ...]:
    return tuple(NamedEntry(number, t.entries[number].name) for number in numbers)


def tournament_alerts(reader: Reader, params: OneTournament) -> NightAlerts:
    live = TournamentReader(reader, params.tournament)
    t, busts = live.t, []
    if due_ms := next_alert_ms(live):
        reader.stale_at(due_ms)
    for out in placings(t)[:BUSTS_SHOWN] if t.phase == "running" else ():
        if (bust := t.entries[out.entry].bust) and bust.table and reader.now_ms < bust.at_ms + IS_NEWS_FOR_MS:
            reader.stale_at(bust.at_ms + IS_NEWS_FOR_MS)
            busts.append(FreshBust(out.entry, out.name, out.place, out.tied, out.prize_cents, bust.table, bust.hand))
    return NightAlerts(alerts(live), busts, _moves(reader, t), [named(t, tie) for tie in ties_to_break(t)])


def _moves(reader: Reader, t: Tournament) -> list[str]:
    moves: list[str] = []
    latest_first = sorted(t.tables.items(), key=lambda item: -item[1].moved_at_ms)
    for id, table in latest_first if t.phase == "running" else ():
        if reader.now_ms < table.moved_at_ms + IS_NEWS_FOR_MS:
            reader.stale_at(table.moved_at_ms + IS_NEWS_FOR_MS)
            arrivals = (move for move in table.moves if move.table == id and table.seats.get(move.seat) == move.entry)
            moves += [say(moves_made(t, [move])) for move in sorted(arrivals, key=lambda move: move.seat)]
    return moves[:MOVES_SHOWN]
