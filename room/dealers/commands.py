"""The floor's commands, and the downs that follow from sign-ins and pushes."""

from collections.abc import Callable

from msgspec.structs import replace

from hands.rules.table.events import TableClosed
from hands.streams import TABLE
from room.dealers.models import DownRow
from room.dealers.rules import downs, rotation
from room.dealers.rules.downs import Down, DownSource
from room.dealers.rules.rotation import Stop
from room.dealers.streams import DOWNS, ROTATION
from room.kernel.features import on
from room.kernel.rules.messages import Event, Refusal
from room.kernel.rules.room import DeviceMoved, DeviceRevoked, StaffChanged
from room.kernel.streams import ROOM
from room.kernel.work import Work
from room.staff.rules.access import SignedIn, SignedOut
from room.staff.rules.staff import member
from tournaments.rules.events.night import TournamentBagged, TournamentCancelled, TournamentFinished
from tournaments.streams import TOURNAMENT


def set_rotation(work: Work, command: rotation.SetRotation) -> None:
    arranged = rotation.arrange(work.state(ROTATION), command, work.now_ms)
    for stop in command.stops:
        if stop.dealer:
            member(work.peek(ROOM), stop.dealer)
        if stop.table and work.peek(TABLE, stop.table).closed:
            raise Refusal("table_closed.rotation", table=work.peek(TABLE, stop.table).name)
    work.append(ROTATION, "", arranged)


def push(work: Work, command: rotation.PushDealers) -> None:
    work.append(ROTATION, "", rotation.push(work.state(ROTATION), command, work.now_ms))


def add_down(work: Work, command: downs.AddDown) -> None:
    down = replace(_new_down(work, command.dealer, command.table, "floor"), began_ms=command.began_ms)
    _correct(work, None, down, command)


def correct_down(work: Work, command: downs.CorrectDown) -> None:
    work.state(DOWNS)
    row = DownRow.objects.filter(number=command.down).first()
    if row is None:
        raise Refusal("not_found.down")
    _correct(work, row.down(), replace(row.down(), dealer=command.dealer), command)


def _correct(work: Work, before: Down | None, down: Down, command: downs.AddDown | downs.CorrectDown) -> None:
    name, ended_ms = member(work.peek(ROOM), down.dealer).name, down.began_ms + command.minutes * 60_000
    if ended_ms > work.now_ms + 60_000:
        raise Refusal("not_yet.down")
    # To the minute, so two downs may touch.
    theirs = DownRow.objects.filter(dealer=down.dealer, began_ms__lt=ended_ms - 60_000, counts_as__gt=0)
    clash = theirs.filter(ended_ms__gt=down.began_ms + 60_000).exclude(number=down.number).first()
    if clash and command.minutes:
        table = work.peek(TABLE, clash.table).name
        raise work.words().refusal("overlapping_downs", name=name, table=table, at_ms=clash.began_ms)
    work.append(DOWNS, "", downs.DownCorrected(before, downs.ended(down, ended_ms), command.reason))


def share_tips(work: Work, command: downs.ShareTips) -> None:
    if work.peek(TOURNAMENT, command.tournament).phase in ("registering", "running"):
        raise Refusal("not_yet.tips")
    work.state(DOWNS)
    shares = downs.shares(command.amount_cents, DownRow.by_dealer(command.tournament))
    work.append(DOWNS, "", downs.TipsShared(command.tournament, command.amount_cents, shares))


def _new_down(work: Work, dealer: str, table: str, source: DownSource, device: str | None = None) -> Down:
    host = work.peek(TABLE, table).host
    tournament = host.id if host.kind == TOURNAMENT.name else None
    number = work.state(DOWNS).begun + 1
    return Down(number, dealer, table, tournament, source, work.now_ms, work.peek(ROTATION).minutes, device)


def _end_downs(work: Work, which: Callable[[Down], bool]) -> list[Down]:
    ending = [down for down in work.peek(DOWNS).running.values() if which(down)]
    work.append(DOWNS, "", *(downs.DownEnded(downs.ended(down, work.now_ms)) for down in ending))
    return ending


def _is_in_play(work: Work, id: str) -> bool:
    """A dealer is down at a tournament's table before it starts, but not once it has stopped."""
    table = work.peek(TABLE, id) if work.version(TABLE, id) else None
    if table is None or table.closed:
        return False
    return table.host.kind != TOURNAMENT.name or work.peek(TOURNAMENT, table.host.id).phase in (
        "registering",
        "running",
    )


def _begin_down(work: Work, dealer: str, table: str, source: DownSource, device: str | None = None) -> None:
    running = work.state(DOWNS).running.get(table)
    if running and running.dealer == dealer:
        return
    _end_downs(work, lambda down: down.table == table or down.dealer == dealer)
    if _is_in_play(work, table):
        work.append(DOWNS, "", downs.DownBegun(_new_down(work, dealer, table, source, device)))


@on(SignedIn, SignedOut)
def follow_sign_in(work: Work, id: str, event: SignedIn | SignedOut) -> None:
    if (device := work.actor.device) is None:
        return
    table = work.peek(ROOM).devices[device].table
    if isinstance(event, SignedOut):
        _end_downs(work, lambda down: (down.table, down.dealer) == (table, event.staff))
    # The floor signs in with a password to make a ruling, and the dealer stays in the box.
    elif event.way == "pin":
        _begin_down(work, event.staff, table, "tablet", device)


@on(DeviceMoved, DeviceRevoked)
def follow_tablet(work: Work, id: str, event: DeviceMoved | DeviceRevoked) -> None:
    for down in _end_downs(work, lambda down: down.device == event.device):
        if isinstance(event, DeviceMoved):
            _begin_down(work, down.dealer, event.table, "tablet", event.device)


@on(rotation.RotationSet, rotation.DealersPushed)
def follow_rotation(work: Work, id: str, event: rotation.RotationEvent) -> None:
    """Where a table has no tablet, the rotation is all that says who deals."""
    with_tablets = {device.table for device in work.peek(ROOM).devices.values() if not device.revoked}
    dealing = {stop.table: stop.dealer for stop in event.stops if stop.table and stop.dealer}
    _end_downs(work, lambda down: down.source == "rotation" and dealing.get(down.table) != down.dealer)
    for table, dealer in dealing.items():
        if table not in with_tablets:
            _begin_down(work, dealer, table, "rotation")


@on(TableClosed, TournamentFinished, TournamentCancelled, TournamentBagged)
def follow_end_of_play(work: Work, id: str, event: Event) -> None:
    """A table's stop becomes a break, so that nobody drops out of the rotation."""
    _end_downs(work, lambda down: id in (down.table, down.tournament))
    _restop(work, lambda stop: replace(stop, table=None) if stop.table and not _is_in_play(work, stop.table) else stop)


@on(StaffChanged)
def follow_staff(work: Work, id: str, event: StaffChanged) -> None:
    if not event.active:
        _end_downs(work, lambda down: down.dealer == event.staff)
        _restop(work, lambda stop: replace(stop, dealer=None) if stop.dealer == event.staff else stop)


def _restop(work: Work, change: Callable[[Stop], Stop]) -> None:
    was = work.peek(ROTATION)
    if (stops := tuple(map(change, was.stops))) != was.stops:
        arranged = rotation.arrange(was, rotation.SetRotation(was.revision, stops, was.minutes), work.now_ms)
        work.append(ROTATION, "", arranged)
