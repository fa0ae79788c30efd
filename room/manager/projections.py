"""Those that a hand or a change of seats reaches are in SQL: the ORM would cost more than the rest of the tap."""

from hands.cash.rules import game, patron
from hands.cash.rules.sitters import CashTable
from hands.cash.rules.table_events import CashShiftTurned
from hands.rules.hand.events import HandStarted, MisdealDeclared
from hands.rules.table import events as e
from hands.rules.table.state import Table
from room.kernel.features import on
from room.kernel.log import store
from room.kernel.rules.record import Record
from room.manager.models import ShiftRake, Wait
from tournaments.reports.prizes import kept_by_the_house
from tournaments.rules.events import corrections, desk, night, play
from tournaments.rules.state import Tournament
from tournaments.streams import TOURNAMENT

HOUR_MS = 3_600_000
# A longer gap between two hands is a break.
LONGEST_HAND_MS = 15 * 60_000
# Seats that nothing changed for longer were left on the record by mistake.
LONGEST_SEATING_MS = 24 * HOUR_MS

_PHASES = (
    night.TournamentStarted,
    night.TournamentStartRetracted,
    night.TournamentBagged,
    night.TournamentResumed,
    night.TournamentFinished,
    night.TournamentReopened,
    night.TournamentCancelled,
)


@on(CashShiftTurned)
def note_rake(record: Record, table: CashTable) -> None:
    event, body = record.event, record.body
    assert isinstance(event, CashShiftTurned)
    ShiftRake.objects.create(
        stream=body.stream,
        table_name=table.name,
        shift=event.shift,
        at_ms=body.server_time_ms,
        cents=event.books.rake_cents,
    )


@on(
    *_PHASES,
    *(night.TournamentEdited, desk.SaleMade, desk.SaleRefunded, desk.SaleVoided, desk.EntryWithdrawn),
    *(corrections.SaleCorrected, corrections.ResultCorrected),
)
def note_fees(record: Record, t: Tournament) -> None:
    kept = kept_by_the_house(t) if t.result else 0
    row = (t.name, t.started_at_ms or t.starts_at_ms, t.field, t.takings.fees_cents, max(kept, 0), max(-kept, 0))
    if not store.write(
        "UPDATE manager_tournamentmoney SET name = %s, at_ms = %s, entries = %s, fees_cents = %s, kept_cents = %s,"
        " overlay_cents = %s WHERE stream = %s",
        *(*row, record.body.stream),
    ):
        store.write(
            "INSERT INTO manager_tournamentmoney (name, at_ms, entries, fees_cents, kept_cents, overlay_cents, stream)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s)",
            *(*row, record.body.stream),
        )


@on(e.SeatTaken, e.SeatLeft, e.ChairsArranged, e.TableClosed)
def note_cash_seats(record: Record, table: Table) -> None:
    if table.host.kind != TOURNAMENT.name:
        running = len(table.seats) >= 2 and not table.closed
        now = (1, table.size - len(table.unusable), len(table.seats)) if running else (0, 0, 0)
        _reseat(record, table.name, now)


@on(*_PHASES, night.LevelClockSet, desk.SaleMade, play.EntryEliminated, play.EntryReturned)
def note_tournament_seats(record: Record, t: Tournament) -> None:
    tables = len(t.tables) * (t.phase == "running")
    seats = tables * t.setup.seats
    _reseat(record, t.name, (tables, seats, min(t.remaining, seats)))


def _reseat(record: Record, name: str, now: tuple[int, int, int]) -> None:
    """Books the time since the last change, hour by hour."""
    stream, now_ms = record.body.stream, record.body.server_time_ms
    for from_ms, *was in store.query(
        "SELECT since_ms, tables, seats, filled FROM manager_seating WHERE stream = %s", stream
    ):
        store.write("DELETE FROM manager_seating WHERE stream = %s", stream)
        until_ms = min(now_ms, from_ms + LONGEST_SEATING_MS)
        for hour_ms in range(from_ms - from_ms % HOUR_MS, until_ms, HOUR_MS) if until_ms > from_ms else ():
            length_ms = min(until_ms, hour_ms + HOUR_MS) - max(from_ms, hour_ms)
            store.write(
                "INSERT INTO manager_tablehour AS it (stream, name, at_ms, table_ms, seat_ms, filled_ms)"
                " VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT (stream, at_ms) DO UPDATE SET"
                " table_ms = it.table_ms + excluded.table_ms, seat_ms = it.seat_ms + excluded.seat_ms,"
                " filled_ms = it.filled_ms + excluded.filled_ms",
                *(stream, name, hour_ms, *(count * length_ms for count in was)),
            )
    if any(now):
        store.write(
            "INSERT INTO manager_seating (stream, since_ms, tables, seats, filled) VALUES (%s, %s, %s, %s, %s)",
            *(stream, now_ms, *now),
        )


@on(game.ListJoined, game.ListLeft, game.NamePutBack)
def note_wait(record: Record, state: game.CashGame) -> None:
    event, stream, now_ms = record.event, record.body.stream, record.body.server_time_ms
    assert isinstance(event, game.ListJoined | game.ListLeft | game.NamePutBack)
    theirs = Wait.objects.filter(stream=stream, player=event.player).order_by("at_ms", "id")
    if isinstance(event, game.ListJoined):
        Wait.objects.create(stream=stream, game_name=state.name, player=event.player, at_ms=now_ms)
    elif wait := theirs.last():
        left = (event.why, max(now_ms - wait.at_ms, 0)) if isinstance(event, game.ListLeft) else ("", 0)
        wait.outcome, wait.waited_ms = left
        wait.save()


def _visit(record: Record, number: int, player: str) -> None:
    store.write(
        'INSERT INTO manager_visit (stream, "key", player, at_ms) VALUES (%s, %s, %s, %s)'
        ' ON CONFLICT ("key") DO UPDATE SET player = excluded.player',
        *(record.body.stream, f"{record.body.stream}/{number}", player, record.body.server_time_ms),
    )


@on(patron.PatronSat)
def note_session(record: Record, state: patron.Patron) -> None:
    _visit(record, state.sessions[-1].number, record.id)


@on(desk.EntryMade, desk.EntryWithdrawn, desk.EntryRestored, desk.EntryTransferred, corrections.EntrantCorrected)
def note_entry(record: Record, t: Tournament) -> None:
    number = record.event.entry  # type: ignore[attr-defined]
    _visit(record, number, "" if t.entries[number].status == "withdrawn" else t.entries[number].player)


@on(HandStarted)
def note_hand(record: Record, table: Table) -> None:
    body = record.body
    # A tap that a tablet kept was made when the tablet says.
    at_ms = min(body.device_time_ms or body.server_time_ms, body.server_time_ms)
    at_ms = body.server_time_ms if body.source == "live" else at_ms
    gap = f"excluded.last_ms - it.last_ms BETWEEN 1 AND {LONGEST_HAND_MS}"
    store.write(
        "INSERT INTO manager_dealerhour AS it (stream, dealer, at_ms, last_ms, hands, timed, timed_ms, corrections)"
        " VALUES (%s, %s, %s, %s, 1, 0, 0, 0) ON CONFLICT (stream, at_ms, dealer) DO UPDATE SET"
        f" hands = it.hands + 1, last_ms = excluded.last_ms, timed = it.timed + CASE WHEN {gap} THEN 1 ELSE 0 END,"
        f" timed_ms = it.timed_ms + CASE WHEN {gap} THEN excluded.last_ms - it.last_ms ELSE 0 END",
        *(body.stream, body.by.staff or "", at_ms - at_ms % HOUR_MS, at_ms),
    )


@on(e.TapUndone, e.HandMended, e.RulingMade, MisdealDeclared)
def note_correction(record: Record, table: Table) -> None:
    """It counts for whoever started the table's latest hand. A misdeal by a ruling counts once."""
    event = record.event
    if not (isinstance(event, MisdealDeclared) and record.body.position):
        store.write(
            "UPDATE manager_dealerhour SET corrections = corrections + 1, hands = hands - %s WHERE id ="
            " (SELECT id FROM manager_dealerhour WHERE stream = %s ORDER BY at_ms DESC, last_ms DESC, dealer LIMIT 1)",
            *(int(isinstance(event, e.TapUndone) and event.hand > table.hands_begun), record.body.stream),
        )
