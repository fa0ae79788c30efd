"""The floor's penalties: given, lifted early, or withdrawn as a mistake."""

from typing import cast

from hands.models import PenaltyRow, TableRow
from hands.recording import record
from hands.rules.table import penalties
from hands.rules.table.commands import GivePenalty, LiftPenalty, WithdrawPenalty
from hands.rules.table.decide import decide
from hands.rules.table.settings import PenaltyKind
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work
from room.players.rules import admission
from room.players.rules.player import BanPlayer, PlayerBanLifted
from room.players.streams import PLAYER


def give_or_lift(work: Work, command: GivePenalty | LiftPenalty) -> None:
    table = work.state(TABLE, command.table)
    player = table.occupant(command.seat).player
    record(work, table.id, decide(table, command, work.moment()))
    if isinstance(command, GivePenalty) and command.kind == "ban":
        banning = BanPlayer(player, command.reason, command.count or None)
        work.append(PLAYER, player, admission.ban(work.state(PLAYER, player), banning, work.now_ms))


def withdraw(work: Work, command: WithdrawPenalty) -> None:
    table = work.state(TABLE, command.table)
    row = PenaltyRow.standing().filter(table=table.id, version=command.version).first()
    if row is None:
        raise Refusal("no_penalty.withdraw")
    later = PenaltyRow.standing().filter(player=row.player, logical_time__gt=row.logical_time)
    table = _where_now(work, table, row.player)
    work.append(TABLE, table.id, penalties.withdraw(table, command, _given(row), [*map(_given, later)], work.moment()))
    if row.kind == "ban":
        for number, ban in enumerate(work.state(PLAYER, row.player).bans, 1):
            if (ban.from_ms, ban.reason) == (row.at_ms, row.reason) and ban.holds_at(work.now_ms):
                work.append(PLAYER, row.player, PlayerBanLifted(number, command.reason))


def _given(row: PenaltyRow) -> penalties.Given:
    return penalties.Given(row.player, cast(PenaltyKind, row.kind), row.count, row.hands)


def _where_now(work: Work, given_at: Table, player: str) -> Table:
    """A penalty follows its player around one game. Once they have left it, the table where it was given."""
    for id in TableRow.objects.filter(host=given_at.host.id, closed=False).values_list("table", flat=True):
        if any(who.player == player for who in work.peek(TABLE, id).seats.values()):
            return work.state(TABLE, id)
    return given_at
