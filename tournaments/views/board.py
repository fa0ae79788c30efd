"""What the whole room may see of a tournament: its clock, its field and its prizes."""

from itertools import groupby

from hands.streams import TABLE
from room.kernel import timers
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader
from tournaments.loading import TournamentReader
from tournaments.rules import clock
from tournaments.rules.deciding import LiveTournament
from tournaments.rules.entries import entry_is_open
from tournaments.rules.standings import pool_cents, prizes_cents
from tournaments.rules.state import Phase, Tournament
from tournaments.rules.structures import Level
from tournaments.rules.terms import game_at

MOST_PRIZE_LINES = 200
PODIUM = 10
MOST_CLOCKS_CALLED = 3


class OneTournament(Strict):
    tournament: Id


class ClockFace(Frozen):
    row: int
    # A break has the number of the level before it.
    number: int
    level: Level
    # The next level that is played.
    next: Level
    game: str
    # None while the clock is stopped, with `left_ms` on it.
    ends_at_ms: int | None
    left_ms: int
    # From the end of this row to the next break, if there is one to come.
    until_break_ms: int | None


class PrizeLine(Frozen):
    """Places in a row that pay alike."""

    place: int
    last_place: int
    prize_cents: int
    non_cash: tuple[str, ...]


class PodiumPlace(Frozen):
    place: int
    tied: int
    name: str
    prize_cents: int
    non_cash: tuple[str, ...]


class TournamentBoard(Frozen):
    name: str
    house_name: str
    phase: Phase
    league: str | None
    # Only if a time was announced.
    starts_at_ms: int | None
    clock: ClockFace
    hard_stop_ms: int | None
    past_hard_stop: bool
    entry_open: bool
    hand_for_hand: bool
    announcement: str
    field: int
    remaining: int
    # Alternates.
    waiting: int
    rebuys: int
    add_ons: int
    average_stack: int
    pool_cents: int
    prizes: tuple[PrizeLine, ...]
    # What a deal gave players, whatever their places.
    dealt_cents: int
    podium: tuple[PodiumPlace, ...]
    house: str


class CalledClock(Frozen):
    table_name: str
    seat: int
    ends_at_ms: int


def _clock_face(live: LiveTournament) -> ClockFace:
    t = live.t
    now = clock.clock_at(t, live.now_ms)
    break_row = next((row for row in range(now.row + 1, len(t.levels)) if t.levels[row].is_break), None)
    by_table = t.setup.rotation != "level" and len(t.setup.games) > 1
    return ClockFace(
        row=now.row,
        number=clock.number_of_row(t, now.row),
        level=clock.level_in_row(t, now.row),
        next=clock.level_in_row(t, clock.next_level_row(t, now.row + 1)),
        game="Mixed games" if by_table else game_at(live, None, clock.next_level_row(t, now.row)).name,
        ends_at_ms=now.ends_at_ms,
        left_ms=now.left_ms,
        until_break_ms=break_row and sum(clock.length_ms(t, row) for row in range(now.row + 1, break_row)),
    )


def board_of(live: LiveTournament) -> TournamentBoard:
    t = live.t
    return TournamentBoard(
        name=t.name,
        house_name=t.table_rules.name,
        house=t.table_rules.house,
        phase=t.phase,
        league=t.league,
        starts_at_ms=t.starts_at_ms if t.is_scheduled else None,
        clock=_clock_face(live),
        hard_stop_ms=t.hard_stop_ms,
        past_hard_stop=clock.is_past_hard_stop(t, live.now_ms),
        entry_open=entry_is_open(live),
        hand_for_hand=t.hand_for_hand is not None,
        announcement=t.announcement,
        field=t.field,
        remaining=t.remaining,
        waiting=0 if t.phase == "bagged" else sum(not t.entries[number].wild_card for number in t.waiting),
        rebuys=t.sold.get("rebuy", 0),
        add_ons=t.sold.get("add_on", 0),
        average_stack=sum(t.chips.values()) // t.remaining if t.remaining else t.setup.starting_stack,
        pool_cents=pool_cents(t),
        prizes=_prize_lines(t),
        dealt_cents=sum(sum(deal.shares_cents.values()) for deal in t.deals),
        podium=tuple(
            PodiumPlace(
                each.place, each.tied, each.name, each.prize_cents, tuple(prize.name for prize in each.non_cash)
            )
            for each in (t.result.placings[:PODIUM] if t.result else ())
        ),
    )


def _prize_lines(t: Tournament) -> tuple[PrizeLine, ...]:
    won = {place: (cents, tuple[str, ...]()) for place, cents in enumerate(prizes_cents(t), 1) if cents}
    for prize in t.setup.non_cash_prizes:
        cents, names = won.get(prize.place, (0, ()))
        won[prize.place] = (cents, (*names, prize.name))
    lines = []
    # A place less its position is the same all along an unbroken run of places.
    for (_, (cents, names)), alike in groupby(enumerate(sorted(won)), lambda at: (at[1] - at[0], won[at[1]])):
        places = [place for _, place in alike]
        lines.append(PrizeLine(places[0], places[-1], cents, names))
    return tuple(lines[:MOST_PRIZE_LINES])


def tournament_board(reader: Reader, params: OneTournament) -> TournamentBoard:
    return board_of(TournamentReader(reader, params.tournament))


def called_clocks(reader: Reader, params: OneTournament) -> list[CalledClock]:
    live = TournamentReader(reader, params.tournament)
    reader.watch_all(TABLE)
    counting_down = [id for id in timers.pending_in(TABLE) if id in live.t.tables]
    called = [
        CalledClock(table.name, clocked.seat, clocked.ends_at_ms)
        for table in map(live.felt, counting_down)
        if table.running and (clocked := table.running.hand.clock)
    ]
    return sorted(called, key=lambda each: each.ends_at_ms)[:MOST_CLOCKS_CALLED]
