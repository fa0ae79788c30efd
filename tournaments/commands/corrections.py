"""Corrections: each is followed by the result as it now works out, and by what that leaves owed."""

from room.kernel.features import on
from room.kernel.rules.messages import Event, Refusal
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Work
from room.players.streams import PLAYER
from tournaments import steps
from tournaments.commands.tournament import Decisions, entrant_at_desk
from tournaments.loading import TournamentWriter
from tournaments.rules import correcting, payouts, receipts, results, undo
from tournaments.rules.commands import TournamentCommand, UndoTournamentStep, VoidSale
from tournaments.rules.deciding import Decision
from tournaments.rules.entries import Entrant
from tournaments.rules.events.corrections import ResultCorrected
from tournaments.streams import TOURNAMENT

AT_THE_DESK: Decisions = {
    VoidSale: receipts.void,
    correcting.CorrectSale: receipts.correct_sale,
    correcting.CorrectPayout: receipts.correct_payout,
}
BY_THE_FLOOR: Decisions = {
    correcting.RecordMissedSale: receipts.record_missed,
    correcting.SwapPlaces: results.swap_places,
    correcting.CorrectPlace: results.correct_place,
    correcting.MoveBounty: results.move_bounty,
    correcting.CorrectPrize: results.correct_prize,
    correcting.CorrectCount: results.correct_count,
}
_RULE_OF = AT_THE_DESK | BY_THE_FLOOR


def conclude_correction(
    writer: TournamentWriter, events: Decision, reason: str, counts: dict[int, int] | None = None
) -> None:
    writer.conclude(events)
    if not any(isinstance(event, ResultCorrected) for event in writer.recorded):
        writer.record(results.refigure(writer, writer.found, reason, counts))
    recorded = writer.found.result
    if recorded and writer.t.result != recorded and writer.work.actor.role not in FLOOR | {"system"}:
        raise Refusal("forbidden.result")


def correct(work: Work, command: TournamentCommand) -> None:
    writer = TournamentWriter(work, command.tournament)
    conclude_correction(writer, _RULE_OF[type(command)](writer, command), getattr(command, "reason", ""))


def correct_entrant(work: Work, command: correcting.CorrectEntrant) -> None:
    """Someone who has already played is named whether or not they would be let in today."""
    writer, player = TournamentWriter(work, command.tournament), work.peek(PLAYER, command.player)
    entry = writer.t.entries.get(command.entry)
    entrant = Entrant(command.player, player.name, bool(player.league_id))
    if entry and entry.is_live and not writer.t.result:
        entrant = entrant_at_desk(work, writer.t, command.player)
    conclude_correction(writer, receipts.correct_entrant(writer, command, entrant), command.reason)


def undo_step(work: Work, command: UndoTournamentStep) -> None:
    records = steps.records_of_step(work, command.tournament, command.version)
    writer = TournamentWriter(work, command.tournament)
    step, before = steps.step_of(work, records)
    undoing = undo.undo(writer, command, step, before, dealt_on=steps.was_dealt_on(writer, records))
    # Whoever comes back into a finished result has the stack that they finished with.
    was, now = (result.stacks if result else {} for result in (before.result, writer.t.result))
    conclude_correction(
        writer, undoing, command.reason, {number: stack for number, stack in was.items() if number not in now}
    )


@on(*payouts.RENUMBERING)
def adjust_prizes(work: Work, id: str, event: Event) -> None:
    """Once the whole command has run, so that a ruling in several parts is adjusted for once."""
    t = work.state(TOURNAMENT, id)
    if t.slips and (before := work.state_at(TOURNAMENT, id, work.version(TOURNAMENT, id))):
        adjustments = payouts.adjustments(before, t)
        if adjustments and work.actor.role == "dealer":
            raise Refusal("already_paid.renumber", name=t.entries[adjustments[0].entry].name)
        work.append(TOURNAMENT, id, *adjustments)
