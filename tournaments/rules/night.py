"""Setting a tournament up, starting it, and bagging it for another day."""

from msgspec.structs import replace

from hands.rules.table.events import RulesAtTable
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import counted
from tournaments.rules import clock, commands, seating
from tournaments.rules.chips import count_breaches
from tournaments.rules.ending import require_everyone_decided
from tournaments.rules.events import night as events
from tournaments.rules.events.seats import TournamentGameChosen
from tournaments.rules.scene import Breaches, Decision, Scene, Turn, allowed, require, require_no_hands, table_in
from tournaments.rules.settings import TournamentRules
from tournaments.rules.setup import TournamentSetup, check_setup
from tournaments.rules.state import Tournament

# What players have paid for, and so cannot change under them.
_FIXED_BY_AN_ENTRY = {
    "starting_stack": "starting stack",
    "buy_in_cents": "buy-in",
    "bounty_cents": "bounty",
    "on_time_bonus_percent": "on-time bonus",
}


def create(
    id: str,
    command: commands.CreateTournament,
    rules: TournamentRules,
    at_table: RulesAtTable,
    time_zone: str,
    now_ms: int,
) -> events.TournamentCreated:
    setup = command.setup or next(iter(rules.events), None)
    if setup is None:
        raise Refusal("bad_setup", f"{at_table.name} lists no events. Give the tournament a set-up of its own.")
    check_setup(setup)
    if command.max_tables and command.tables > command.max_tables:
        raise Refusal("bad_setup", f"At most {counted(command.max_tables, 'table')} may open, so open no more.")
    return events.TournamentCreated(
        id,
        replace(rules, events=()),
        at_table,
        replace(setup, prizes=setup.prizes or rules.prizes),
        time_zone,
        command.starts_at_ms or now_ms,
        bool(command.starts_at_ms),
        command.league,
        command.max_tables,
    )


def open_tables(turn: Turn, command: commands.CreateTournament) -> Decision:
    for _ in range(command.tables):
        yield from seating.add_table(turn, command.tapped)


def check_edit(t: Tournament, setup: TournamentSetup) -> None:
    check_setup(setup)
    for field, name in _FIXED_BY_AN_ENTRY.items():
        if t.field and getattr(setup, field) != getattr(t.setup, field):
            raise Refusal("entries_made", f"The {name} cannot change while there are entries. Refund them first.")
    if setup.seats != t.setup.seats and (t.field or any(table.unusable for table in (t.tables | t.broken).values())):
        raise Refusal("entries_made", "The seats a table cannot change once seats are drawn or marked unusable.")
    if t.phase != "registering" and (setup.championship is None) != (t.setup.championship is None):
        raise Refusal("tournament_running", "Whether it is a shootout cannot change once it has started.")


def edit(scene: Scene, command: commands.EditTournament) -> Decision:
    t = scene.t
    require(t, "registering", "running", "bagged")
    check_edit(t, command.setup)
    edited = events.TournamentEdited(
        replace(command.setup, prizes=command.setup.prizes or t.rules.prizes),
        command.starts_at_ms or (min(t.starts_at_ms, scene.now_ms) if t.is_scheduled else t.starts_at_ms),
        bool(command.starts_at_ms),
        command.league,
        command.max_tables,
    )
    if edited == as_edited(t):
        raise Refusal("no_change", "Nothing was changed.")
    yield edited


def as_edited(t: Tournament) -> events.TournamentEdited:
    return events.TournamentEdited(t.setup, t.starts_at_ms, t.is_scheduled, t.league, t.max_tables)


def start_breaches(t: Tournament) -> Breaches:
    if t.field < t.setup.min_entries:
        yield Refusal(
            "too_few",
            f"{t.name} needs {t.setup.min_entries:,} entries and has {t.field:,}. Wait for more, or cancel and refund.",
        )


def start(turn: Turn, command: commands.StartTournament) -> Decision:
    require(turn.t, "registering")
    if turn.t.field < 2:
        raise Refusal("too_few", f"{turn.t.name} needs {max(turn.t.setup.min_entries, 2):,} entries to start.")
    yield from allowed(start_breaches(turn.t), command.override)
    yield from seating.even_out(turn, keep_tables=command.keep_tables)
    yield events.TournamentStarted(turn.now_ms)
    yield from _set_hard_stop(turn)
    yield clock.set_clock(turn, "started", 0, clock.length_ms(turn.t, 0), running=True)


def _set_hard_stop(scene: Scene) -> Decision:
    if (hard_stop_ms := clock.hard_stop_after(scene.t, scene.now_ms)) != scene.t.hard_stop_ms:
        yield events.HardStopSet(hard_stop_ms)


def announce(scene: Scene, command: commands.Announce) -> Decision:
    if command.text.strip() == scene.t.announcement:
        raise Refusal("no_change", "Nothing was changed.")
    yield events.AnnouncementMade(command.text.strip())


def choose_game(scene: Scene, command: commands.ChooseTournamentGame) -> Decision:
    t = scene.t
    require(t, "registering", "running")
    table = table_in(t, command.table)
    if t.setup.rotation != "dealers_choice" or command.game >= len(t.setup.games):
        raise Refusal("no_such_game", f"That is not a game that a table may choose in {t.name}.")
    if command.game == table.game:
        raise Refusal("no_change", f"{t.setup.games[command.game].name} is already the game.")
    yield TournamentGameChosen(command.table, command.game)


def bag(scene: Scene, command: commands.BagChips) -> Decision:
    t = scene.t
    require(t, "running")
    if t.is_qualifying:
        raise Refusal("shootout", "A shootout's first round cannot be bagged. Pause the clock instead.")
    require_no_hands(scene)
    require_everyone_decided(t)
    yield from allowed(count_breaches(scene), command.override)
    yield from clock.run_or_stop(scene, "paused", running=False)
    yield from seating.unseat(scene, seating.seated_at(t, t.tables))
    yield events.TournamentBagged()


def resume(turn: Turn, command: commands.ResumeTournament) -> Decision:
    """Everyone draws a new seat. The clock waits for the director."""
    require(turn.t, "bagged")
    yield events.TournamentResumed()
    yield from _set_hard_stop(turn)
    t = turn.t
    line = sorted(t.waiting, key=lambda number: not t.entries[number].has_sat)
    yield from seating.redraw(turn, "draw", line[: seating.open_seat_count(t)])
