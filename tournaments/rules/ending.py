"""How a tournament ends, and how an ending is taken back."""

from room.kernel.rules.messages import Refusal, Text
from room.kernel.rules.words import Words
from tournaments.rules import clock, commands
from tournaments.rules.chips import count_breaches, uncounted_breaches
from tournaments.rules.deciding import Breaches, Decision, LiveTournament, allowed, require, require_no_hands, stack_of
from tournaments.rules.events.night import TournamentCancelled, TournamentFinished, TournamentReopened
from tournaments.rules.events.play import EntryStack, TournamentChipsChanged
from tournaments.rules.events.seats import TournamentTablesClosed
from tournaments.rules.sales import withdraw
from tournaments.rules.seating import seated_at, unseat
from tournaments.rules.standings import placings_with, pool_cents
from tournaments.rules.state import Ending, Tournament, TournamentResult


def live_stacks(live: LiveTournament) -> dict[int, int]:
    t = live.t
    return {number: stack_of(live, t.entries[number]) for number in (*seated_at(t, t.tables), *t.waiting)}


def finish(live: LiveTournament, ending: Ending, stacks: dict[int, int] | None = None) -> Decision:
    yield from clock.run_or_stop(live, "ended", running=False)
    t, stacks = live.t, stacks or live_stacks(live)
    yield TournamentFinished(
        TournamentResult(ending, live.now_ms, pool_cents(t), stacks, tuple(placings_with(t, stacks)))
    )


def require_tables(t: Tournament) -> None:
    if t.tables_closed:
        raise Refusal("tables_closed.reopen", tournament=t.name)


def reopen(live: LiveTournament, reason: Text) -> Decision:
    require_tables(live.t)
    yield TournamentReopened(reason)
    if not clock.is_past_hard_stop(live.t, live.now_ms):
        yield from clock.run_or_stop(live, "resumed", running=True)


def require_everyone_decided(t: Tournament) -> None:
    if t.felted:
        raise Refusal("rebuy_undecided", name=t.entries[t.felted[0]].name)


def _end_breaches(live: LiveTournament) -> Breaches:
    if not (clock.is_past_hard_stop(live.t, live.now_ms) or live.t.rules.floor_may_end):
        stop_ms, words = live.t.hard_stop_ms, Words(time_zone=live.t.time_zone)
        yield words.refusal("too_early.hard_stop" if stop_ms else "too_early.last_player", stop_ms=stop_ms)
    yield from count_breaches(live)
    yield from uncounted_breaches(live)


def end_by_chips(live: LiveTournament, command: commands.EndByChips) -> Decision:
    require(live.t, "running")
    require_no_hands(live)
    require_everyone_decided(live.t)
    yield from allowed(_end_breaches(live), command.override)
    yield from finish(live, "hard_stop" if clock.is_past_hard_stop(live.t, live.now_ms) else "floor")


def cancel(live: LiveTournament, command: commands.CancelTournament) -> Decision:
    """Everyone gets back all that they paid."""
    require(live.t, "registering", "running", "bagged")
    require_no_hands(live)
    yield from clock.run_or_stop(live, "ended", running=False)
    for table in live.t.tables:
        seated = seated_at(live.t, [table])
        yield from unseat(live, seated)
        for number in seated:
            yield from withdraw(live, number, "cancelled")
    for number, entry in live.t.entries.items():
        if entry.status != "withdrawn":
            yield from withdraw(live, number, "cancelled")
    yield TournamentCancelled(command.reason)


def close_tables(live: LiveTournament, command: commands.CloseTournamentTables) -> Decision:
    is_bagged_flight = live.t.flight and live.t.phase == "bagged"
    if not is_bagged_flight:
        require(live.t, "finished", "cancelled")
    if live.t.tables_closed:
        raise Refusal("tables_closed.already")
    yield from unseat(live, seated_at(live.t, live.t.tables))
    stacks = tuple(EntryStack(number, live.t.entries[number].held, 0) for number in live.t.waiting)
    if stacks and not is_bagged_flight:
        yield TournamentChipsChanged("collected", stacks)
    yield TournamentTablesClosed()
