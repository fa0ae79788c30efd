"""The clock is kept as times, so it is right whenever it is read: after a restart, or on a tablet that slept."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from room.kernel.rules.messages import MAX_AMOUNT, Refusal, message
from tournaments.rules.commands import AdvanceLevelClock, PauseClock, ResumeClock, SetHardStop, SetLevelClock
from tournaments.rules.deciding import Decision, LiveTournament, require
from tournaments.rules.events.night import ClockCause, HardStopSet, LevelClockSet, RuleSetAside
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
        return LevelClock(t.day_two.row, None, t.day_two.left_ms) if t.day_two else LevelClock(left_ms=length_ms(t, 0))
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


def current_row(live: LiveTournament) -> int:
    return clock_at(live.t, live.now_ms).row


def is_through_level(live: LiveTournament, level: int) -> bool:
    """Whether play has not yet gone beyond that level and a break that follows it."""
    t = live.t
    return t.phase == "running" and not t.championship and number_of_row(t, current_row(live)) <= level


def is_past_first_break(live: LiveTournament) -> bool:
    return any(level.is_break for level in live.t.levels[: current_row(live)])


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


def set_clock(live: LiveTournament, cause: ClockCause, row: int, left: int, *, running: bool) -> LevelClockSet:
    clock = LevelClock(row, live.now_ms + left) if running else LevelClock(row, None, left)
    return LevelClockSet(cause, clock, live.now_ms)


def run_or_stop(live: LiveTournament, cause: ClockCause, *, running: bool) -> Decision:
    clock = clock_at(live.t, live.now_ms)
    if running != (clock.ends_at_ms is not None):
        yield set_clock(live, cause, clock.row, left_ms(clock, live.now_ms), running=running)


def catch_up(live: LiveTournament) -> Decision:
    """Records each row that has begun, at its own time, and the hard stop."""
    while live.t.phase == "running" and (due_ms := next_change_ms(live.t, live.t.clock)) and due_ms <= live.now_ms:
        cause: ClockCause = "hard_stop" if due_ms == live.t.hard_stop_ms else "level"
        if cause == "level" and live.t.clock.row >= len(live.t.levels):
            # A clock that was left running for weeks costs one event.
            due_ms = max(due_ms, min(live.now_ms, (live.t.hard_stop_ms or live.now_ms + 1) - 1))
        yield LevelClockSet(cause, clock_at(live.t, due_ms), due_ms)


def advance(live: LiveTournament, command: AdvanceLevelClock) -> Decision:
    yield from catch_up(live)


def pause(live: LiveTournament, command: PauseClock) -> Decision:
    require(live.t, "running")
    if clock_at(live.t, live.now_ms).ends_at_ms is None:
        raise Refusal("clock_stopped")
    yield from run_or_stop(live, "paused", running=False)


def resume(live: LiveTournament, command: ResumeClock) -> Decision:
    require(live.t, "running")
    if is_past_hard_stop(live.t, live.now_ms):
        raise Refusal("hard_stop")
    if live.t.clock.ends_at_ms is not None:
        raise Refusal("clock_running.level")
    yield from run_or_stop(live, "resumed", running=True)


def adjust(live: LiveTournament, command: SetLevelClock) -> Decision:
    require(live.t, "running", "bagged")
    running = clock_at(live.t, live.now_ms).ends_at_ms is not None
    yield set_clock(live, "adjusted", command.row, command.left_ms or length_ms(live.t, command.row), running=running)


def move_hard_stop(live: LiveTournament, command: SetHardStop) -> Decision:
    require(live.t, "running")
    if command.hard_stop_ms == live.t.hard_stop_ms:
        raise Refusal("no_change.nothing")
    if command.hard_stop_ms is not None and command.hard_stop_ms <= live.now_ms:
        raise Refusal("bad_time")
    rule = (
        message("step.hard_stop", time=live.t.rules.hard_stop)
        if live.t.rules.hard_stop
        else message("night.no_hard_stop")
    )
    yield RuleSetAside("hard_stop", rule, command.reason)
    yield HardStopSet(command.hard_stop_ms)
