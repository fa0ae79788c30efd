"""How a tournament ends, and how an ending is taken back."""

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words
from tournaments.rules import clock, commands
from tournaments.rules.chips import count_breaches
from tournaments.rules.events.night import TournamentCancelled, TournamentFinished, TournamentReopened
from tournaments.rules.events.play import EntryStack, TournamentChipsChanged
from tournaments.rules.events.seats import TournamentTablesClosed
from tournaments.rules.sales import withdraw
from tournaments.rules.scene import Breaches, Decision, Scene, allowed, require, require_no_hands, stack_of
from tournaments.rules.seating import seated_at, unseat
from tournaments.rules.standings import placings_with, pool_cents
from tournaments.rules.state import Ending, Tournament, TournamentResult


def live_stacks(scene: Scene) -> dict[int, int]:
    t = scene.t
    return {number: stack_of(scene, t.entries[number]) for number in (*seated_at(t, t.tables), *t.waiting)}


def finish(scene: Scene, ending: Ending, stacks: dict[int, int] | None = None) -> Decision:
    yield from clock.run_or_stop(scene, "ended", running=False)
    t, stacks = scene.t, stacks or live_stacks(scene)
    yield TournamentFinished(
        TournamentResult(ending, scene.now_ms, pool_cents(t), stacks, tuple(placings_with(t, stacks)))
    )


def require_tables(t: Tournament) -> None:
    if t.tables_closed:
        raise Refusal("tables_closed", f"The tables of {t.name} are closed, so play cannot be taken up again.")


def reopen(scene: Scene, reason: str) -> Decision:
    require_tables(scene.t)
    yield TournamentReopened(reason)
    if not clock.is_past_hard_stop(scene.t, scene.now_ms):
        yield from clock.run_or_stop(scene, "resumed", running=True)


def require_everyone_decided(t: Tournament) -> None:
    if t.felted:
        raise Refusal("rebuy_undecided", f"{t.entries[t.felted[0]].name} has no chips, and must first rebuy or go out.")


def _end_breaches(scene: Scene) -> Breaches:
    if not (clock.is_past_hard_stop(scene.t, scene.now_ms) or scene.t.rules.floor_may_end):
        stop_ms, words = scene.t.hard_stop_ms, Words(time_zone=scene.t.time_zone)
        until = f"the hard stop at {words.time(stop_ms)}" if stop_ms else "one player is left"
        yield Refusal("too_early", f"Play goes on until {until}, unless the players agree a chop.")
    yield from count_breaches(scene)


def end_by_chips(scene: Scene, command: commands.EndByChips) -> Decision:
    require(scene.t, "running")
    require_no_hands(scene)
    require_everyone_decided(scene.t)
    yield from allowed(_end_breaches(scene), command.override)
    yield from finish(scene, "hard_stop" if clock.is_past_hard_stop(scene.t, scene.now_ms) else "floor")


def cancel(scene: Scene, command: commands.CancelTournament) -> Decision:
    """Everyone gets back all that they paid."""
    require(scene.t, "registering", "running", "bagged")
    require_no_hands(scene)
    yield from clock.run_or_stop(scene, "ended", running=False)
    for table in scene.t.tables:
        seated = seated_at(scene.t, [table])
        yield from unseat(scene, seated)
        for number in seated:
            yield from withdraw(scene, number, "cancelled")
    for number, entry in scene.t.entries.items():
        if entry.status != "withdrawn":
            yield from withdraw(scene, number, "cancelled")
    yield TournamentCancelled(command.reason)


def close_tables(scene: Scene, command: commands.CloseTournamentTables) -> Decision:
    require(scene.t, "finished", "cancelled")
    if scene.t.tables_closed:
        raise Refusal("tables_closed", "The tables are already closed.")
    yield from unseat(scene, seated_at(scene.t, scene.t.tables))
    if stacks := tuple(EntryStack(number, scene.t.entries[number].held, 0) for number in scene.t.waiting):
        yield TournamentChipsChanged("collected", stacks)
    yield TournamentTablesClosed()
