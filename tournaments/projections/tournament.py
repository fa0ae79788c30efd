from collections.abc import Iterable

from hands.rules.hand.events import HandSettled
from hands.rules.table import events as at_table
from hands.rules.table.state import Table
from room.registry import projects
from room.rules.record import Record
from tournaments.mirror import HOST
from tournaments.models import HospitalityPaid, StackSample, TableWithAbsence, TournamentRow
from tournaments.rules.entries import month_of
from tournaments.rules.events import desk, night
from tournaments.rules.state import Tournament


@projects(
    night.TournamentCreated,
    night.TournamentEdited,
    night.TournamentStarted,
    night.TournamentStartRetracted,
    night.TournamentBagged,
    night.TournamentResumed,
    night.TournamentFinished,
    night.TournamentReopened,
    night.TournamentCancelled,
)
def list_tournament(record: Record, t: Tournament) -> None:
    TournamentRow(record.body.stream, t.id, t.name, t.phase, t.starts_at_ms, t.league).save()


@projects(desk.SaleMade, desk.SaleRefunded, desk.SaleVoided)
def note_hospitality(record: Record, t: Tournament) -> None:
    event, stream = record.event, record.body.stream
    assert isinstance(event, desk.SaleMade | desk.SaleRefunded | desk.SaleVoided)
    if event.sale.hospitality_cents and isinstance(event, desk.SaleMade):
        HospitalityPaid.objects.create(
            stream=stream, receipt=event.sale.receipt, player=event.player, month=month_of(t)
        )
    elif event.sale.hospitality_cents:
        HospitalityPaid.objects.filter(stream=stream, receipt=event.sale.receipt).delete()


@projects(night.TournamentEdited)
def move_hospitality(record: Record, t: Tournament) -> None:
    """A night that is put off until next month takes its fees with it."""
    HospitalityPaid.objects.filter(stream=record.body.stream).update(month=month_of(t))


@projects(
    at_table.PlayerWentAway,
    at_table.PlayerCameBack,
    at_table.PenaltyGiven,
    at_table.PenaltyLifted,
    at_table.SeatTaken,
    at_table.SeatLeft,
)
def note_absences(record: Record, table: Table) -> None:
    if table.host.kind != HOST:
        return
    if any(who.standing.away_since_ms is not None or who.standing.minutes_out for who in table.seats.values()):
        TableWithAbsence(record.body.stream, table.id, table.host.id).save()
    elif not isinstance(record.event, at_table.SeatTaken):
        TableWithAbsence.objects.filter(table=table.id).delete()


@projects(
    HandSettled,
    at_table.SeatTaken,
    at_table.ChipsAdded,
    at_table.ChipsRemoved,
    at_table.ChipsRestored,
    at_table.StackRecounted,
    at_table.StacksCounted,
    at_table.HandCorrected,
)
def sample_stacks(record: Record, table: Table) -> None:
    if table.host.kind != HOST:
        return
    event, body = record.event, record.body
    seats: Iterable[int] = table.seats
    if isinstance(event, HandSettled) and table.deal and table.deal.result:
        seats = [who.seat for who in table.deal.result.seats if who.net]
    elif seat := getattr(event, "seat", None):
        seats = [seat]
    StackSample.objects.bulk_create(
        StackSample(
            stream=body.stream,
            tournament=table.host.id,
            entry=int(table.seats[seat].entry),
            at_ms=body.server_time_ms,
            logical_time=body.logical_time,
            stack=table.seats[seat].stack,
        )
        for seat in seats
        if seat in table.seats
    )
