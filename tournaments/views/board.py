"""What the whole room may see of a tournament: its clock, its field and its prizes."""

from itertools import groupby
from typing import Literal

from hands.streams import TABLE
from room.kernel import timers
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader
from tournaments.flighted import flights_of
from tournaments.loading import TournamentReader
from tournaments.rules import clock
from tournaments.rules.advance import draw_at_ms
from tournaments.rules.deciding import LiveTournament
from tournaments.rules.deductions import staff_share_cents
from tournaments.rules.entries import entry_is_open
from tournaments.rules.flight_play import bags_due
from tournaments.rules.prizes import prize_pool
from tournaments.rules.seat_prizes import at_milestone, seats
from tournaments.rules.setup import Satellite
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
    # The prize is a satellite's seat.
    won_seat: bool = False


class PodiumPlace(Frozen):
    place: int
    tied: int
    name: str
    prize_cents: int
    non_cash: tuple[str, ...]
    won_seat: bool = False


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
    stage: Literal["flight", "day_two", "first_round", "championship"] | None
    # The event of a flight or a day two. The pool above is that whole event's.
    flights: str | None
    # How many will bag, in a flight that stops at a share of its field.
    bags_due: int
    has_bags: bool
    # While entries are taken in advance.
    seats_drawn_at_ms: int | None
    satellite: Satellite | None
    # Those that a satellite's pool pays for, and those of them that were won at its milestone.
    seats: int
    seats_won: int
    has_bounties: bool
    # Empty unless it is a charity night.
    cause: str
    # Taken from the pool before `pool_cents`.
    staff_share_cents: int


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
        game=phrase("Mixed games") if by_table else game_at(live, None, clock.next_level_row(t, now.row)).name,
        ends_at_ms=now.ends_at_ms,
        left_ms=now.left_ms,
        until_break_ms=break_row and sum(clock.length_ms(t, row) for row in range(now.row + 1, break_row)),
    )


def _whole_pool_cents(live: TournamentReader) -> int:
    t = live.t
    if t.flight:
        return prize_pool(
            t.prize_rules, sum(it.takings.revenue_cents for it in flights_of(live.reader, t.flight.event))
        )
    return pool_cents(t) + (t.day_two.cashed_cents if t.day_two else 0)


def board_of(live: TournamentReader) -> TournamentBoard:
    t = live.t
    part = t.flight or t.day_two
    return TournamentBoard(
        name=t.name,
        house=t.table_rules.house,
        house_name=t.table_rules.name,
        cause=t.setup.cause or "",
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
        waiting=0 if t.is_put_away or t.advance else sum(not t.entries[number].wild_card for number in t.waiting),
        rebuys=t.sold.get("rebuy", 0),
        add_ons=t.sold.get("add_on", 0),
        average_stack=sum(t.chips.values()) // t.remaining if t.remaining else t.setup.starting_stack,
        pool_cents=_whole_pool_cents(live),
        stage="flight"
        if t.flight
        else "day_two"
        if t.day_two
        else "first_round"
        if t.is_qualifying
        else "championship"
        if t.championship
        else None,
        flights=part.event if part else None,
        bags_due=bags_due(t),
        has_bags=bool(t.bags) and not t.result and not (t.flight and t.phase == "running"),
        seats_drawn_at_ms=draw_at_ms(t),
        staff_share_cents=staff_share_cents(t),
        prizes=_prize_lines(t),
        dealt_cents=sum(sum(deal.shares_cents.values()) for deal in t.deals),
        satellite=t.setup.satellite,
        seats=seats(t),
        seats_won=len(at_milestone(t)),
        has_bounties=t.setup.bounty_cents > 0,
        podium=tuple(
            PodiumPlace(
                each.place,
                each.tied,
                each.name,
                each.prize_cents,
                tuple(prize.name for prize in each.non_cash),
                any(payout.ticket for payout in t.entries[each.entry].payouts),
            )
            for each in (t.result.placings[:PODIUM] if t.result else ())
        ),
    )


def _prize_lines(t: Tournament) -> tuple[PrizeLine, ...]:
    won = {place: (cents, tuple[str, ...]()) for place, cents in enumerate(prizes_cents(t), 1) if cents}
    if t.flight:
        # The places above are played for on day two.
        won = {place: prize for place, prize in won.items() if place > (t.remaining if t.is_put_away else bags_due(t))}
    for prize in () if t.flight else t.setup.non_cash_prizes:
        cents, names = won.get(prize.place, (0, ()))
        won[prize.place] = (cents, (*names, prize.name))
    lines = []
    # A place less its position is the same all along an unbroken run of places.
    for (_, (cents, names)), alike in groupby(enumerate(sorted(won)), lambda at: (at[1] - at[0], won[at[1]])):
        places = [place for _, place in alike]
        lines.append(
            PrizeLine(
                places[0], places[-1], cents, names, bool(t.setup.satellite and cents >= t.setup.satellite.seat_cents)
            )
        )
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
