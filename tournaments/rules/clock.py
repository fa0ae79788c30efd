"""The clock is kept as times, so it is right whenever it is read: after a restart, or on a tablet that slept."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from room.kernel.rules.messages import MAX_AMOUNT, Refusal
from tournaments.rules.commands import AdvanceLevelClock, PauseClock, ResumeClock, SetHardStop, SetLevelClock
from tournaments.rules.events.night import ClockCause, HardStopSet, LevelClockSet, RuleSetAside
from tournaments.rules.scene import Decision, Scene, require
from tournaments.rules.state import LevelClock, Tournament
from tournaments.rules.structures import Level, level_number

MINUTE_MS = 60_000


def level_in_row(t: Tournament, row: int) -> Level:
    """Past the structure's last row, the blinds double each level."""
    level = t.levels[min(row, len(t.levels) - 1)]
    extra = max(row - len(t.levels) + 1, 0)
    if level.is_break or not (extra or t.final_table):
        return level
    minutes = t.final_table * t.rules.final_table_minutes or bool(extra) * t.rules.extra_level_minutes or level.minutes
    times = min(2 ** min(extra, 40), MAX_AMOUNT // max(level.big_blind, level.ante))
    blinds = (level.small_blind * times, level.big_blind * times, level.ante * times)
    return Level(minutes, *blinds, colour_up_to=0 if extra else level.colour_up_to)


def number_of_row(t: Tournament, row: int) -> int:
    """A break has the number of the level before it."""
    return level_number(t.levels, row) + max(row - len(t.levels) + 1, 0)


def next_level_row(t: Tournament, row: int) -> int:
    """The first row from this one on that is played."""
    while level_in_row(t, row).is_break:
        row += 1
    return row


def length_ms(t: Tournament, row: int) -> int:
    return level_in_row(t, row).minutes * MINUTE_MS


def is_past_hard_stop(t: Tournament, now_ms: int) -> bool:
    return t.hard_stop_ms is not None and now_ms >= t.hard_stop_ms


def clock_at(t: Tournament, now_ms: int) -> LevelClock:
    row, ends_at_ms = t.clock.row, t.clock.ends_at_ms
    if t.phase == "registering":
        return LevelClock(left_ms=length_ms(t, 0))
    if ends_at_ms is None:
        return t.clock
    until_ms = min(now_ms, t.hard_stop_ms or now_ms)
    while ends_at_ms <= until_ms:
        row += 1
        ends_at_ms += length_ms(t, row)
    if is_past_hard_stop(t, now_ms):
        return LevelClock(row, None, ends_at_ms - until_ms)
    return LevelClock(row, ends_at_ms)


def next_change_ms(t: Tournament, clock: LevelClock) -> int | None:
    return None if clock.ends_at_ms is None else min(clock.ends_at_ms, t.hard_stop_ms or clock.ends_at_ms)


def current_row(scene: Scene) -> int:
    return clock_at(scene.t, scene.now_ms).row


def is_through_level(scene: Scene, level: int) -> bool:
    """Whether play has not yet gone beyond that level and a break that follows it."""
    t = scene.t
    return t.phase == "running" and not t.championship and number_of_row(t, current_row(scene)) <= level


def is_past_first_break(scene: Scene) -> bool:
    return any(level.is_break for level in scene.t.levels[: current_row(scene)])


def played_ms(t: Tournament, since_ms: int, now_ms: int) -> int:
    """The time since then, less breaks and pauses."""
    times = (*t.play_times_ms, now_ms)
    return sum(max(end - max(start, since_ms), 0) for start, end in zip(times[::2], times[1::2], strict=False))


def hard_stop_after(t: Tournament, now_ms: int) -> int | None:
    """The next time that the room's clocks show the house's hard stop, or jump over it."""
    if not t.rules.hard_stop:
        return None
    zone = ZoneInfo(t.time_zone)
    today = datetime.fromtimestamp(now_ms / 1000, zone).date()
    stop = time(*map(int, t.rules.hard_stop.split(":")))  # type: ignore[arg-type]
    times_ms = (int(datetime.combine(today + timedelta(days), stop, zone).timestamp()) * 1000 for days in range(3))
    return next(at_ms for at_ms in times_ms if at_ms > now_ms)


def left_ms(clock: LevelClock, now_ms: int) -> int:
    return clock.left_ms if clock.ends_at_ms is None else clock.ends_at_ms - now_ms


def set_clock(scene: Scene, cause: ClockCause, row: int, left: int, *, running: bool) -> LevelClockSet:
    clock = LevelClock(row, scene.now_ms + left) if running else LevelClock(row, None, left)
    return LevelClockSet(cause, clock, scene.now_ms)


def run_or_stop(scene: Scene, cause: ClockCause, *, running: bool) -> Decision:
    clock = clock_at(scene.t, scene.now_ms)
    if running != (clock.ends_at_ms is not None):
        yield set_clock(scene, cause, clock.row, left_ms(clock, scene.now_ms), running=running)


def catch_up(scene: Scene) -> Decision:
    """Records each row that has begun, at its own time, and the hard stop."""
    while scene.t.phase == "running" and (due_ms := next_change_ms(scene.t, scene.t.clock)) and due_ms <= scene.now_ms:
        cause: ClockCause = "hard_stop" if due_ms == scene.t.hard_stop_ms else "level"
        if cause == "level" and scene.t.clock.row >= len(scene.t.levels):
            # A clock that was left running for weeks costs one event.
            due_ms = max(due_ms, min(scene.now_ms, (scene.t.hard_stop_ms or scene.now_ms + 1) - 1))
        yield LevelClockSet(cause, clock_at(scene.t, due_ms), due_ms)


def advance(scene: Scene, command: AdvanceLevelClock) -> Decision:
    yield from catch_up(scene)


def pause(scene: Scene, command: PauseClock) -> Decision:
    require(scene.t, "running")
    if clock_at(scene.t, scene.now_ms).ends_at_ms is None:
        raise Refusal("clock_stopped", "The clock is already stopped.")
    yield from run_or_stop(scene, "paused", running=False)


def resume(scene: Scene, command: ResumeClock) -> Decision:
    require(scene.t, "running")
    if is_past_hard_stop(scene.t, scene.now_ms):
        raise Refusal("hard_stop", "The hard stop has come. Rank the players by chips, or move the hard stop.")
    if scene.t.clock.ends_at_ms is not None:
        raise Refusal("clock_running", "The clock is already running.")
    yield from run_or_stop(scene, "resumed", running=True)


def adjust(scene: Scene, command: SetLevelClock) -> Decision:
    require(scene.t, "running", "bagged")
    running = clock_at(scene.t, scene.now_ms).ends_at_ms is not None
    yield set_clock(scene, "adjusted", command.row, command.left_ms or length_ms(scene.t, command.row), running=running)


def move_hard_stop(scene: Scene, command: SetHardStop) -> Decision:
    require(scene.t, "running")
    if command.hard_stop_ms == scene.t.hard_stop_ms:
        raise Refusal("no_change", "Nothing was changed.")
    if command.hard_stop_ms is not None and command.hard_stop_ms <= scene.now_ms:
        raise Refusal("bad_time", "That time has passed. Choose a later one.")
    rule = f"The hard stop is at {scene.t.rules.hard_stop}." if scene.t.rules.hard_stop else "There is no hard stop."
    yield RuleSetAside("hard_stop", rule, command.reason)
    yield HardStopSet(command.hard_stop_ms)
